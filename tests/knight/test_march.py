"""Pawns, skulls and Allies on the beat, and the claim rule."""

import pytest

from tests.knight.boards import Drawn, tuned
from tickwright.games.knight.rules.damage import launch


def test_pawns_march_together_and_each_escape_costs_a_life():
    board = Drawn(
        """
        N 1 .
        . 2 1
    """,
        top=6,
    )
    assert (board.beats().rows(), board.state.lives) == (["N . .", ". 1 ."], 1)
    assert (board.beats().run.over, board.run.state.outcome()) == (True, "a pawn got past")


def test_pawns_queue_behind_one_that_is_held():
    board = Drawn("""
        . . 1
        . . 3
        N . .
    """)
    assert board.strike(2, 1).beats().rows() == [". . 1", ". . 2", "N . ."]


def test_a_skull_leaves_for_nothing():
    board = Drawn("N x", top=7).beats()
    assert (board.row(7), board.state.lives) == ("N .", 3)


def test_landing_on_a_skull_destroys_it_and_costs_a_life():
    board = Drawn(
        """
        . . x
        N . .
    """,
        dials={"knight.lives": 1},
    )
    assert (board.move(2, 0).row(0), board.state.score) == (". . N", 0)
    assert board.run.state.outcome() == "landed on a skull"


def test_a_skull_that_meets_the_knight_only_waits():
    board = Drawn("""
        x
        N
    """)
    assert (board.beats(2).rows(), board.state.lives) == (["x", "N"], 3)
    assert "strike" not in board.run.actions()


def test_an_ally_climbs_and_leaves_at_the_top():
    board = Drawn("N A", top=1)
    assert (board.beats().row(0), board.beats().row(0)) == (". A", ". .")


def test_an_ally_trades_itself_for_a_pawn_a_skull_or_one_health():
    board = Drawn("""
        N 1 x 3
        . . . .
        . A A A
    """)
    assert (board.beats().rows(), board.state.score) == (["N . . .", ". . . 2", ". . . ."], 1)


def test_an_ally_exchanges_once_a_beat():
    board = Drawn("""
        N 5
        . A
    """)
    board.at(1, 1).health = 3
    assert (board.beats(2).rows(), board.at(1, 1).health) == (["N 3", ". A"], 1)


@pytest.mark.parametrize(("health", "after"), [(3, ". . N 3 ."), (4, ". . N 3 1")])
def test_a_pawn_doomed_by_a_hit_in_flight_is_not_chosen_again(health, after):
    dials = tuned("comet", every=1, power=3, falls=1) | tuned("dagger", every=1, power=1)
    board = Drawn(
        f"""
        . . 1 {health} 1
        . . . . .
        N . . . .
    """,
        "comet",
        "dagger",
        dials=dials,
    )
    assert board.beats().move(2, 1).row(1) == after


def test_a_chain_passes_over_a_doomed_pawn():
    board = Drawn(
        """
        . . 1 . .
        N . . . 1
    """,
        "link",
    )
    launch(board.state, board.at(4, 1), board.state.catalogue["comet"], beats=1)
    assert board.move(2, 0).knight == (2, 0)


def test_effects_act_in_the_order_in_which_their_items_were_taken():
    for items in (["dagger", "bow"], ["bow", "dagger"]):
        board = Drawn(
            """
            . . 1 9
            N . . .
        """,
            *items,
            dials=tuned("dagger", every=1) | tuned("bow", every=1),
        )
        assert board.move(2, 0).fired() == items


def test_a_capture_made_as_the_knight_dies_scores_and_sets_nothing_off():
    board = Drawn(
        """
        N . .
        . 1 1
    """,
        "volcano",
        top=6,
        dials={"knight.lives": 2},
    )
    board.put("c", 2, 0)
    assert (board.beats().run.over, board.state.score, board.state.held) == (True, 1, ["volcano"])
