"""Lantern Guild's four kinds of ghost riddle, as a player meets them."""

import pytest
from playwright.sync_api import expect

from tests.browser.guild.player import Master
from tests.browser.guild.states import haunted_by, until
from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.rules import clues

LAYOUT = "(all) => all.map((each) => [each.offsetLeft, each.offsetTop, each.offsetHeight])"


def open_page(master, ghost):
    master.open("journal")
    master.press(master.window("journal").locator(".page-tab", has_text=CONTENT.hauntings[ghost.kind].name))


@pytest.mark.parametrize(
    ("form", "hand"), [("wish", "touch"), ("number", "touch"), ("hiding", "keys"), ("word", "mouse")]
)
def test_a_wrong_try_puts_its_clue_on_its_choice_and_rules_out_no_other(visit, form, hand):
    run, ghost = haunted_by(form, {"riddles.deduced_boons": 2, "riddles.most_boons": 3})
    master, choices = Master(visit, hand, reduced_motion="reduce").load(run), clues.choices(ghost.kind, form)
    open_page(master, ghost)
    guesses, wrong = master.page.locator(".guess"), next(at for at in choices if at != ghost.answer)
    laid_out = guesses.evaluate_all(LAYOUT)
    master.press(guesses.nth(choices.index(wrong)))
    master.push("Honour", ".journal")

    run.act({"type": "answer", "riddle": ghost.id, "choice": wrong})
    shown = next(each for each in run.view()["riddles"] if each["id"] == ghost.id)
    expect(guesses.nth(choices.index(wrong))).to_contain_text(shown["tries"][0]["gist"])
    expect(master.page.locator(".guess[aria-disabled=true]")).to_have_count(1)
    expect(master.page.locator(".guess[aria-pressed=true]")).to_have_count(0)
    assert guesses.evaluate_all(LAYOUT) == laid_out
    for words in (shown["story"], shown["question"], shown["hint"], *shown["curse"]):
        master.sees(words, ".journal")
    master.sees(f"If the heroes do: {' '.join(shown['later_boon'])}", ".boons")
    assert master.can_reach(master.button("Banish"))
    master.player.is_accessible(".journal")

    master.press(guesses.nth(choices.index(ghost.answer)))
    master.push("Honour", ".journal")
    expect(guesses).to_have_count(0)
    master.push("Boons", ".journal")
    master.sees(" ".join(shown["boon"]), ".journal")


def test_a_number_is_called_too_high_only_if_it_is():
    run, ghost = haunted_by("number")
    choices = clues.choices(ghost.kind, "number")
    right = choices.index(ghost.answer)
    for choice in choices[:right] + choices[right + 1 :]:
        run.act({"type": "answer", "riddle": ghost.id, "choice": choice})
    shown = next(each for each in run.view()["riddles"] if each["id"] == ghost.id)
    gists = [each["gist"] for each in shown["tries"]]
    assert gists == ["too low"] * right + ["too high"] * (len(choices) - right - 1)


def test_an_answer_that_the_heroes_found_is_chosen_and_has_no_risk(visit):
    run, ghost = haunted_by("hiding", {"riddles.trial": 20})
    master = Master(visit).load(until(run, lambda _: ghost.is_known))
    open_page(master, ghost)
    expect(master.page.locator(".guess[aria-pressed=true] .guess-name")).to_have_text(ghost.answer)
    expect(master.button("Honour", ".journal")).to_contain_text("No risk")
    expect(master.page.locator(".boons")).not_to_contain_text("If the heroes do")
