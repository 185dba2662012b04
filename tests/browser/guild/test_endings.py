"""How a game of Lantern Guild is won, lost, and given up."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.guild.player import Master


@pytest.mark.parametrize(
    ("dials", "words", "fallen"),
    [
        ({"dungeon.levels": 1}, "The last lamp was lit.*1 level cleared.*0 lives lost", False),
        ({"party.health": 0.1, "horde.health": 999.0}, "was lost.*At the last, .* falls to.*4 lives", True),
    ],
)
def test_an_ending_tells_what_happened_and_covers_no_window_on_a_phone(visit, dials, words, fallen):
    master = Master(visit, "touch", reduced_motion="reduce").start(ticks=1000, dials=dials)
    master.sees(re.compile(words), ".ending")
    assert bool(master.page.locator(".company .is-fallen").count()) == fallen
    ending = master.box(master.page.locator(".ending"))
    assert ending["y"] + ending["height"] <= master.box(master.window("party"))["y"]
    master.player.is_accessible()


def test_a_party_that_loses_heart_pauses_the_game_and_counts_down(visit):
    master = Master(visit).start(dials={"travel.search": 99, "moods.doubt": 5, "moods.despair": 60})
    master.hurry()
    master.push("Play")
    master.sees("will go home in 60 ticks", ".card")
    master.sees("Losing heart: home within 60 ticks", ".decisions")
    expect(master.button("Play")).to_be_visible()
    master.push("Carry on")
    master.sees("The party lost heart", ".ending")
