"""Dawn and the draft. What a boon does to growth, noise, strength or speed is tested with that rule."""

from collections import Counter

import pytest

from tests.warren import reference
from tests.warren.boards import NO_HUNTERS, drawn, spot
from tests.warren.players import started
from tickwright.games.warren.rules.base import names

FIELD = "D@ . . . . . . . . ."


def at_dawn(picture=FIELD, dials=None, **options):
    board = drawn(picture, {"growth.base": 0} | (dials or {}), tick=53, **options)
    board.wait()
    return board


def offers(board):
    return [action.removeprefix("take ") for action in board.actions()]


def test_dawn_comes_at_tick_fifty_four():
    board = drawn(FIELD)
    assert [tick for tick in range(1, 55) if "dawn" in board.wait()] == [54]


@pytest.mark.parametrize(("size", "waking"), [(100, 33), (20, 7), (9, 4), (3, 3)])
def test_a_third_wake_and_the_rest_join_the_reserve(size, waking):
    board = at_dawn(size=size, reserve=5)
    assert (board.troop.size, board.troop.reserve) == (waking, 5 + size - waking)


def test_a_troop_in_the_open_goes_to_the_nearest_warren():
    board = at_dawn("C . . @ . D")
    assert (board.at, board.troop.stance) == ((5, 0), names.SHELTERED)


def test_decoys_rearguards_and_scouts_end_at_dawn():
    board = drawn(FIELD, size=40, tick=51)
    board.play("decoy", "rearguard", "scout")
    view = board.view()
    assert (view["decoy"], view["rearguard"], view["troop"]["scouting"]) == (None, None, 0)


def test_three_of_the_eight_boons_are_offered_evenly():
    drafts = [offers(started_at_dawn(seed)) for seed in range(200)]
    counts = Counter(boon for draft in drafts for boon in draft)
    assert {len(draft) for draft in drafts} == {3}
    assert {boon: count / 200 for boon, count in counts.items()} == pytest.approx(
        dict.fromkeys(names.BOONS, 3 / 8), abs=0.1
    )


def started_at_dawn(seed):
    state = started(seed, NO_HUNTERS).state
    state.world.tick = 53
    for warren in state.world.warrens:
        warren.depth = names.MID
    state.apply("stay")
    return state


def test_only_deepen_and_dig_repeat():
    board = drawn(FIELD, tick=53)
    for boon in names.BOON_NUMBERS:
        board.troop.boons[boon] = 1
    board.wait()
    assert offers(board) == ["deepen", "dig"]


def test_with_no_boon_of_any_use_the_next_night_falls_at_once():
    board = at_dawn("D@", depth="deep", boons=["hush", "brood", "walls", "teeth", "legs", "scatter"])
    assert (board.world.phase, board.world.night) == (names.NIGHT, 2)


def test_taking_a_boon_costs_no_time_and_brings_dusk():
    board = at_dawn()
    assert board.play(board.actions()[0]) == ["boon", "dusk"]
    assert (board.time, board.world.night, board.world.tick) == (1, 2, 0)


def test_deepen_makes_this_warren_deep():
    board = at_dawn("C . D@", {"dawn.offers": 8})
    board.play("take deepen")
    assert [warren["depth"] for warren in board.view()["warrens"]] == ["shallow", "deep"]


def test_dig_opens_a_warren_four_to_seven_away():
    gaps = set()
    for seed in range(40):
        state = started(seed, setup={"boons": ["dig"]}).state
        world = state.world
        assert world.warren_count == started(seed).state.world.warren_count + 1
        gaps.add(reference.apart(spot(world.troop.cell), spot(world.warrens[world.warren_count - 1].cell)))
    assert gaps == {4, 5, 6, 7}


@pytest.mark.parametrize(("night", "phase"), [(7, names.DAWN), (8, names.OUTLASTED)])
def test_the_eighth_dawn_ends_the_run_well(night, phase):
    assert at_dawn(night=night).world.phase == phase
