"""Lantern Guild's stairs: the next boss, and the detour."""

from playwright.sync_api import expect

from tests.browser.guild.player import Master, new_game
from tests.browser.guild.states import OPEN, until
from tickwright.games.guild.content import CONTENT

DETOURS = OPEN | {"detours.toll": 1, "detours.linger": 50}


def test_the_next_boss_is_told_with_what_helps_and_the_relics_that_answer_it(visit):
    run = new_game(DETOURS, relics=list(CONTENT.relics))
    boss, master = run.view()["stairs"]["boss"], Master(visit).load(run)
    master.open("stairs")
    master.sees(CONTENT.monsters[boss["kind"]].name, ".next-boss")
    master.sees(f"On level {boss['depth']} · {boss['health']} health", ".next-boss")
    expect(master.page.locator(".boss-warning")).to_have_text(
        [f"Beware: {each['does']}Helps: {each['helps']}" for each in boss["warnings"]]
    )
    rows = master.window("stairs").locator("[data-relic]").all()
    assert sorted(row.get_attribute("data-relic") for row in rows) == boss["relics"] != []


def test_a_detour_is_ordered_once_by_a_double_click_and_can_be_called_off(visit):
    run = new_game(DETOURS | {"opens.needs": 1})
    food, master = run.view()["stores"]["food"], Master(visit).load(run)
    count = master.page.locator(".count").first
    master.open("stairs")
    master.sees("1 each of food, water and oil", ".detour-terms")
    expect(master.button("Go down now", "#guild-stairs")).to_be_disabled()
    master.button("Take a detour", "#guild-stairs").dblclick(delay=300)
    expect(master.button("Detour ordered", "#guild-stairs")).to_be_disabled()
    expect(count).to_have_text(str(food - 1))
    master.push("Call it off", "#guild-stairs")
    expect(count).to_have_text(str(food))
    expect(master.button("Take a detour", "#guild-stairs")).to_be_enabled()


def test_while_they_linger_the_window_counts_down_and_can_send_them_on(visit):
    run = until(new_game(DETOURS), lambda view: view["stairs"]["leaves_in"])
    left, master = run.view()["stairs"]["leaves_in"], Master(visit, "touch").load(run)
    master.open("stairs")
    onward = master.button("Go down now", "#guild-stairs")
    expect(onward).to_contain_text(f"They go in {left} ticks")
    assert master.can_reach(onward)
    master.press(onward)
    expect(onward).to_be_disabled()
    expect(master.page.locator(".decision", has_text="detour")).to_have_count(0)


def test_a_detour_that_cannot_be_had_says_why(visit):
    master = Master(visit).start(dials={"detours.toll": 999})
    master.open("stairs")
    master.sees("A detour takes 999 each", ".detour-terms")
    expect(master.button("Take a detour", "#guild-stairs")).to_be_disabled()
