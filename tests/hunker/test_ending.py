"""The ending names the true cause, and the idea that mattered."""

import pytest

from tests.hunker.boards import SURE, attempt, cabin, do, drawn, night
from tickwright.games.hunker.content.effects import EFFECTS
from tickwright.games.hunker.view import ideas, story


def test_a_death_by_the_hearth_is_not_told_as_one_in_the_snow():
    run = cabin(health=1, fire=0, wood=5)
    night(run)
    ending = run.view()["ending"]
    assert "the fire went out" in ending["story"][-1]
    assert ending["cause"] == "The fire dies, 3 fuel short."
    assert ending["missed"].startswith("You had 5 wood in store.")


def test_what_wore_the_player_down_is_named_beside_the_last_blow():
    run = drawn("@ B", health=9, warmth=0, dials={"season.cold": 4})
    while not run.over:
        do(run, "wait")
    assert run.view()["ending"]["cause"].endswith("Of your last 9 health, wounds took 8 and cold took 1.")


@pytest.mark.parametrize(("things", "idea"), [([], "vest"), ([{"armour": 1, "durability": 2}], "sling")])
def test_it_names_an_idea_that_the_player_did_not_have(things, idea):
    run = drawn("@ B", health=2, things=things)
    do(run, "wait", "wait")
    assert idea in run.view()["ending"]["missed"]


def test_it_names_the_idea_that_did_most_in_the_players_own_words():
    run = cabin(SURE, day=10, fire=14, food=3, hide=2, bone=2)
    attempt(run, "forge", {"bone": 2}, makes={"damage": 1}, name="Unused knife")
    attempt(run, "forge", {"hide": 2}, makes={"insulation": 1}, name="Wolf cape", text="wear the wolf")
    night(run)
    saviour = {"name": "Wolf cape", "words": "wear the wolf", "did": "It kept the cold off for 1 night."}
    assert run.view()["ending"]["saviour"] == saviour


def test_every_death_has_remedies_that_exist():
    assert set(story.DEATHS) < set(ideas.REMEDIES)
    assert {name for remedies in ideas.REMEDIES.values() for name in remedies} <= {*EFFECTS, ""}


def test_the_ending_does_not_advise_an_idea_that_was_tried_and_wore_out():
    winter = cabin().state.winter
    winter.ending = "a breach"
    assert "ward by the wall" in ideas.missed(winter)
    winter.picks["ward"] = (1, 1)
    assert "ward by the wall" not in ideas.missed(winter)
