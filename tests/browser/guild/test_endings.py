"""How a game of Lantern Guild is won, lost, and given up."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.guild.player import Master, new_game
from tickwright.core.bots.playing import play
from tickwright.core.replay import Replay
from tickwright.core.rules import Rules
from tickwright.core.run import Run
from tickwright.games.guild.actions import fullest_parcel
from tickwright.games.guild.game import GAME
from tickwright.games.guild.setup import COLLECTABLE

FIRST_REVISION = Path(__file__).parents[2] / "guild/golden/first_idle.json"
DOOMED = {"party.health": 0.1, "horde.health": 999.0}
COURIERS = {"opens.couriers": 1, "finds.rooms_a_curio": 1, "couriers.ambush": 1.0}


@pytest.mark.parametrize(("screen", "large_text"), [("small", False), ("small", True), ("sideways", True)])
def test_a_loss_says_what_went_wrong_and_fits_a_phone(visit, screen, large_text):
    master = Master(visit, "touch", screen=screen, large_text=large_text, reduced_motion="reduce")
    run = new_game(DOOMED)
    master.load(run).hurry()
    master.page.get_by_label("Pause to decide").uncheck()
    master.push("Play")
    run.advance(10_000)
    view = run.view()
    master.sees(re.compile("was lost.*At the last, .* falls to.*4 lives"), ".ending")
    for words in (view["post_mortem"]["cause"], *view["post_mortem"]["advice"]):
        master.sees(words, ".post-mortem")
    expect(master.page.locator(".tale", has_text="Fell on level 1")).to_have_count(4)
    assert master.faults() == []
    assert master.can_reach(master.button("Next game"))
    master.player.is_accessible()
    master.push("Hide")
    assert master.box(master.page.locator(".ending"))["height"] < 100
    master.push("Read")
    expect(master.button("Next game")).to_be_visible()


def test_a_win_tells_what_the_collection_has_opened(visit):
    first, *_ = unlocks = new_game().view()["manual"]["unlocks"]
    closed = next(each for each in unlocks if each["opens_at"] > first["opens_at"])
    master = Master(visit).start(1000, {"dungeon.levels": 1}, collection=COLLECTABLE[: first["opens_at"]])
    master.sees(re.compile("The last lamp was lit.*1 level cleared.*0 lives lost"), ".ending")
    expect(master.page.locator(".post-mortem")).to_have_count(0)
    expect(master.page.locator(".tale", has_text="Came home")).to_have_count(4)
    master.sees(f"that it has opened: {first['name']}", ".legacy")
    master.sees(re.compile(rf"{closed['opens_at'] - first['opens_at']} more finds? will open"), ".legacy")


def test_the_ending_tells_the_whole_story_of_the_living_and_the_dead(visit):
    games = (play(new_game(seed=seed, bot="idle")) for seed in range(40))
    run = next(each for each in games if each.view()["departed"])
    master, view = Master(visit), run.view()
    master.load(run)
    heroes = [*view["sheets"], *view["departed"]]
    expect(master.page.locator(".tale")).to_have_count(len(heroes))
    for hero, tale in zip(heroes, master.page.locator(".tale").all_inner_texts(), strict=True):
        story = hero["story"]
        lines = [line["text"] for line in story["history"]]
        assert all(words in tale for words in (hero["name"], hero["title"], story["nickname"], *lines))


@pytest.mark.parametrize(
    ("is_old", "warning", "outcome"),
    [
        (False, "will arrive safely", "still on the road. The parcel arrived"),
        (True, "will be lost", "still on the road, and is lost"),
    ],
)
def test_retiring_asks_first_and_is_true_about_a_parcel_on_the_road(visit, is_old, warning, outcome):
    old = Replay.read(FIRST_REVISION)
    rules = Rules.recorded(GAME, 1, old.dials | COURIERS) if is_old else Rules.choose(GAME, None, COURIERS)
    run = Run(rules, 3, {})
    while not (parcel := fullest_parcel(run.state.delve)):
        run.act({"type": "wait", "ticks": 20})
    run.act(parcel)
    master = Master(visit).load(run)
    master.push("Guide")
    master.push("Retire")
    master.sees(warning, "dialog")
    master.push("Stay")
    expect(master.button("Play")).to_be_enabled()
    master.push("Guide")
    master.push("Retire")
    master.push("Call them home")
    master.sees(outcome, ".legacy")


def test_a_party_that_loses_heart_pauses_the_game_and_counts_down(visit):
    master = Master(visit).start(dials={"travel.search": 99, "moods.doubt": 5, "moods.despair": 60})
    master.hurry()
    master.push("Play")
    master.sees("will go home in 60 ticks", ".card")
    master.sees("Losing heart: home within 60 ticks", ".decisions")
    expect(master.button("Play")).to_be_visible()
    master.push("Carry on")
    master.sees("The party lost heart", ".ending")
