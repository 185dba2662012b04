"""Lantern Guild's relics, as a player weighs and swaps them."""

import pytest
from playwright.sync_api import expect

from tests.browser.guild.player import Master, new_game
from tests.browser.guild.states import OPEN, until
from tickwright.games.guild.content import CONTENT

TIERS = {"finds.build_first": 2, "finds.build_second": 3}
HEDGE, TANTRUM = (
    [name for name, relic in CONTENT.relics.items() if relic.build == build]
    for build in ("thornhedge", "tantrum")
)


def holding(worn, stowed, slots):
    run = new_game(TIERS | {"finds.relic_slots": slots}, relics=[*worn, *stowed])
    for name in stowed:
        run.act({"type": "stow", "relic": name})
    return run


def row(master, relic):
    return master.window("relics").locator(f"[data-relic={relic}]")


def test_a_relic_says_what_it_does_to_its_build_and_the_totals_follow(visit):
    run = holding(HEDGE[:1], [HEDGE[1], TANTRUM[0]], slots=3)
    master = Master(visit).load(run)
    master.open("relics")
    expect(row(master, HEDGE[0])).to_contain_text("No bonus needs it")
    expect(row(master, HEDGE[1])).to_contain_text("Would win the bonus at 2")
    expect(row(master, TANTRUM[0])).to_contain_text("Would make 1 of 2")
    expect(master.page.locator(".tier.is-won")).to_have_count(0)

    button = row(master, HEDGE[1]).get_by_role("button")
    button.scroll_into_view_if_needed()
    before = master.box(button)
    button.click()
    expect(row(master, HEDGE[0])).to_contain_text("The bonus at 2 needs it")
    assert master.box(button) == before

    run.act({"type": "wear", "relic": HEDGE[1]})
    view = run.view()
    master.sees(view["manual"]["builds"]["thornhedge"]["tiers"][0]["changes"][0], ".tier.is-won")
    master.push("Totals", ".relics")
    totals = view["relics"]["totals"]
    expect(master.page.locator(".totals li")).to_have_text([*totals["gifts"], *totals["prices"]])


@pytest.mark.parametrize("hand", ["mouse", "keys", "touch"])
def test_with_full_slots_two_presses_swap_one_relic_for_another(visit, hand):
    master = Master(visit, hand, reduced_motion="reduce")
    master.load(holding([*HEDGE[:2], TANTRUM[0]], [TANTRUM[1]], slots=3)).open("relics")
    master.push("Swap in", ".relics")
    master.sees("Would win the bonus at 2", ".coming")
    hedge, tantrum = (master.button(CONTENT.relics[each[0]].name, "dialog") for each in (HEDGE, TANTRUM))
    expect(hedge).to_contain_text("Loses the bonus at 2")
    expect(tantrum).to_contain_text("no bonus comes or goes")
    assert master.faults() == []
    master.player.is_accessible()
    master.press(hedge)
    expect(row(master, TANTRUM[1])).to_contain_text("Worn.")
    expect(row(master, HEDGE[0])).to_contain_text("Swap in")
    master.sees("3 of 3 slots", ".relics")


def test_a_double_click_that_opens_the_swap_puts_nothing_away(visit):
    master = Master(visit).load(holding(HEDGE[:1], TANTRUM[:1], slots=1))
    master.open("relics")
    master.push("Swap in", ".relics")
    master.page.mouse.move(*master.middle(master.page.locator("dialog button.relic")))
    master.page.mouse.down(click_count=2)
    master.page.mouse.up(click_count=2)
    expect(master.page.locator("dialog")).to_be_visible()
    expect(row(master, HEDGE[0])).to_contain_text("Worn.")


def test_the_window_opens_at_the_finds_and_marks_those_that_answer_the_boss(visit):
    run = new_game(OPEN | {"finds.relics": 6})
    until(run, lambda view: view["depth"] > 3 and view["relics"]["recent"])
    view, master = run.view(), Master(visit).load(run)
    held = [each["id"] for each in view["relics"]["held"]]
    recent, answers = view["relics"]["recent"], view["stairs"]["boss"]["relics"]
    assert 0 < len(recent) < len(held)
    assert answers

    def shown(selector="[data-relic]"):
        return sorted(each.get_attribute("data-relic") for each in master.page.locator(selector).all())

    master.open("relics")
    assert shown() == sorted(recent)
    master.push("Boss", ".relics")
    assert shown() == sorted(answers)
    master.push("Builds", ".relics")
    master.push(f"Show {CONTENT.relics[held[-1]].name}", ".relics")
    assert master.can_reach(row(master, held[-1]).get_by_role("button"))
    assert shown() == sorted(held)
    assert shown("[data-relic]:has(.is-new)") == sorted(recent)
    assert shown("[data-relic]:has-text('Answers the next')") == sorted(answers)
