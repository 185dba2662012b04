"""Heirlooms, the family line and the setup."""

import pytest

from tests.warren.boards import COMBAT, NO_HUNTERS, drawn
from tests.warren.players import started
from tickwright import BadInput
from tickwright.games.warren.rules.base import names
from tickwright.games.warren.setup import Setup


def fallen_after(dawns, boons=()):
    board = drawn("N@ . h", size=1, night=dawns + 1, boons=boons)
    board.world.tally.dawns = dawns
    board.play("attack 0")
    return board


def test_a_death_on_night_one_ends_the_line():
    assert fallen_after(0).sequel() is None


def test_outlasting_the_hunt_completes_the_line():
    board = drawn("N@", night=8, tick=53)
    board.wait()
    assert (board.over, board.sequel()) == (True, None)


@pytest.mark.parametrize(("dawns", "picks"), [(1, 1), (2, 2), (3, 3), (6, 3)])
def test_one_heirloom_for_each_night_survived_up_to_three(dawns, picks):
    assert fallen_after(dawns, ["hush"]).sequel()["lineage"]["picks"] == picks


def test_the_heir_chooses_among_the_boons_held_and_three_attunements():
    heir = started(1, setup=fallen_after(2, ["hush", "legs"]).sequel())
    assert heir.actions() == ["take hush", "take legs", "take combat", "take defense", "take scout"]


def test_night_falls_after_the_last_pick():
    heir = started(1, setup=fallen_after(2, ["hush"]).sequel())
    heir.act("take hush")
    assert (heir.view()["phase"], "take hush" in heir.actions()) == ("inheriting", False)
    heir.act("take scout")
    view = heir.view()
    assert (view["phase"], view["night"], heir.time) == ("night", 1, 0)
    assert (view["troop"]["boons"], view["troop"]["heirlooms"]) == (["hush"], ["hush", "scout"])


def test_the_heir_keeps_the_family_name_one_generation_on():
    parent = fallen_after(1)
    heir = started(99, setup=parent.sequel()).state.summary()
    assert (heir["family"], heir["generation"]) == (parent.summary()["family"], 2)


def test_the_familys_habits_add_up_over_generations():
    board = fallen_after(1)
    board.setup = Setup(lineage={"habits": {"nursery": 5, "scout": 7}})
    board.world.warrens[0].ticks = 30
    assert board.sequel()["lineage"]["habits"] == {"combat": 0, "defense": 0, "scout": 7, "nursery": 35}


def test_hunters_expect_the_heir_in_the_familys_favourite_kind():
    world = started(1, setup={"lineage": {"habits": {"scout": 50}}}).state.world
    mass = {warren.kind: world.belief[warren.cell] for warren in world.warrens[: world.warren_count]}
    assert mass[names.SCOUT] == pytest.approx(3 * mass[COMBAT])


def test_a_born_attunement_never_fades():
    run = started(1, NO_HUNTERS, {"heirlooms": ["combat", "defense", "scout"]})
    for _ in range(30):
        run.act("stay")
    assert min(run.state.world.troop.attunement[: names.NURSERY]) == 0.6


def test_a_designer_can_start_anywhere():
    view = started(1, setup={"night": 4, "size": 30, "reserve": 9, "frame": "fen", "boons": ["teeth"]}).view()
    assert (view["night"], view["names"]["frame"]) == (4, "fen")
    assert [view["troop"][field] for field in ("size", "reserve", "boons")] == [30, 9, ["teeth"]]


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ({"night": 9}, "past the last night"),
        ({"boons": ["hsuh"]}, "hush"),
        ({"boons": ["hush"], "heirlooms": ["hush"]}, "given twice"),
        ({"frame": "moon"}, "moon"),
        ({"size": 0}, "size"),
    ],
)
def test_an_impossible_setup_says_why(setup, message):
    with pytest.raises(BadInput, match=message):
        started(1, setup=setup)


def test_deepen_is_no_heirloom_for_a_troop_that_is_born_in_a_deep_warren():
    offers = {}
    for seed in range(40):
        view = started(seed, setup={"lineage": {"choices": ["deepen", "hush"], "picks": 2}}).view()
        offers[view["warrens"][view["troop"]["warren"]]["depth"]] = view["offers"], view["picks"]
    assert offers == {
        "deep": (["hush"], 1),
        "mid": (["hush", "deepen"], 2),
        "shallow": (["hush", "deepen"], 2),
    }
