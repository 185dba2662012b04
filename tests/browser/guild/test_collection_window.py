"""Lantern Guild's collection: what it opens, and the choice of a start."""

import pytest
from playwright.sync_api import expect

from tests.browser.guild.player import Master
from tickwright.games.guild.content import CONTENT

OPENS = {
    "classes.sweep.opens_at": 1,
    "houses.draughty_house.opens_at": 2,
    "classes.medium.opens_at": 5,
}
RELIC = CONTENT.relics["post_horn"].name


def collector(visit, hand="mouse"):
    master = Master(visit, hand).start(dials=OPENS, collection=["Glass Eye", RELIC])
    master.open("collection")
    return master


@pytest.mark.parametrize("hand", ["mouse", "keys", "touch"])
def test_a_class_a_house_and_a_relic_are_chosen_before_the_first_tick(visit, hand):
    master = collector(visit, hand)
    expect(master.button("Medium", ".collection")).to_have_count(0)
    for name in ("Chimney Sweep", "The Draughty House", RELIC):
        master.push(name, ".collection")
        expect(master.button(name, ".collection")).to_have_attribute("aria-pressed", "true")
    master.open("party")
    expect(master.page.locator(".member").last).to_contain_text("Chimney Sweep 1")
    master.open("relics")
    master.sees(RELIC, ".relic.is-worn")
    master.open("collection")
    master.push("Play")
    expect(master.button("Start", ".collection")).to_have_count(0)


def test_the_collection_says_what_is_open_and_what_opens_next(visit):
    master = collector(visit)
    master.push("Opens", ".collection")
    expect(master.page.locator(".unlock.is-open")).to_contain_text(["Chimney Sweep", "The Draughty House"])
    expect(master.page.locator(".unlock", has_text="Medium")).to_contain_text("Next: 3 more finds")
