"""A journey is a commitment, and what can befall a troop or a decoy on one."""

import pytest

from tests.warren.boards import DEAF, NO_LUCK, drawn
from tests.warren.players import started
from tickwright import IllegalAction
from tickwright.games.warren.rules.base.grid import cell_at, distance
from tickwright.games.warren.rules.troop import fights


def test_until_it_arrives_a_troop_can_only_go_on_or_send_a_decoy_or_a_rearguard():
    board = drawn("N@ . . . . . . . C\n. s . . . . . . .", size=50).rooted()
    board.play("go 8 0")
    assert board.actions() == ["continue", "decoy", "rearguard"]
    for action in ("go 0 0", "hold", "attack 0"):
        with pytest.raises(IllegalAction, match="Until it arrives"):
            board.apply(action)


@pytest.mark.parametrize(("size", "pack", "fights_it"), [(7, "s", True), (8, "s", False), (15, "ss", True)])
def test_hunters_fall_on_a_moving_troop_only_if_they_are_as_strong(size, pack, fights_it):
    board = drawn(f"N@ ={pack} = = = S", NO_LUCK, size=size).rooted()
    events = board.play("go 5 0")
    assert (("fall" in events), board.at) == (fights_it, (1, 0) if fights_it else (3, 0))


def test_a_holding_troop_is_fought_at_any_odds():
    assert "defence" in drawn("N .@ s", size=100).rooted().wait()


def test_a_decoy_is_caught_from_the_next_square_and_clears_its_own_of_suspicion():
    board = drawn("N@ . . . . s").believing({(4, 0): 0.5, (0, 0): 0.5})
    board.world.decoy.ticks_left, board.world.decoy.cell = 5, cell_at(3, 0)
    fights.resolve_contact(board.world, board.dials, fights.AFTER_TROOP)
    assert board.world.decoy.ticks_left == 5
    board.world.decoy.cell = cell_at(4, 0)
    fights.resolve_contact(board.world, board.dials, fights.AFTER_TROOP)
    assert (board.view()["decoy"], board.view()["log"][-1]["type"]) == (None, "decoy_caught")
    assert board.belief(4, 0) == pytest.approx(0.02 / 1.02)


def route_after_a_hunter_steps_in(size):
    rows = ["N@" + " ." * 9 + " C . . . . . s", *[". " * 11] * 4]
    board = drawn("\n".join(rows), DEAF, size=size).rooted()
    board.play("go 10 0")
    board.hunters[0].cell = cell_at(5, 0)
    board.wait()
    return {(step["x"], step["y"]) for step in board.view()["troop"]["route"]}


def test_a_troop_goes_far_round_a_pack_that_would_fight_and_not_round_a_weak_one():
    assert (5, 0) not in route_after_a_hunter_steps_in(4)
    assert (5, 0) in route_after_a_hunter_steps_in(40)


def nearest_at_dusk(seed, dials):
    world = started(seed, dials, {"night": 5}).state.world
    return min(distance(hunter.cell, world.troop.cell) for hunter in world.hunters[: world.hunter_count])


def test_no_hunter_arrives_within_the_gap():
    assert min(nearest_at_dusk(seed, {"hunter.entry_gap": 0}) for seed in range(100)) < 4
    assert min(nearest_at_dusk(seed, {}) for seed in range(100)) == 5


def test_hunters_still_come_when_every_edge_is_within_the_gap():
    board = drawn("S@ . . .", {"hunter.entry_gap": 12, "hunter.reinforce_every": 5}, size=100)
    assert "arrival" in board.wait(5)


@pytest.mark.slow
@pytest.mark.parametrize("night", [1, 5])
def test_no_fight_can_come_on_a_nights_first_tick(night):
    assert [
        seed for seed in range(300) if started(seed, setup={"night": night}).view()["next"]["fight"]
    ] == []
