"""The rules that released replays and unfinished runs keep."""

from functools import partial

import pytest

from tests.knight import boards
from tests.knight.boards import tuned
from tickwright import IllegalAction

Drawn = partial(boards.Drawn, revision=1, dials={"strike.pull_back_ms": 0})
TANK = """
    . . 3 .
    N . . .
    . . 1 .
"""
FACING = """
    3 . .
    N . .
"""


def test_a_struck_tank_bounces_the_knight_and_misses_one_step():
    board = Drawn(TANK).move(2, 0)
    assert board.rows() == [". . 2 .", "N . . .", ". . 1 ."]
    assert (board.beats().row(0), board.beats().row(1)) == (". . 2 .", "N . 2 .")


def test_a_press_during_the_bounce_waits_for_its_end():
    board = Drawn(TANK).move(2, 0).wait(50).move(2, 2)
    assert (board.wait(79).knight, board.run.state.next_change()) == ((0, 1), 130)
    assert board.wait(500).knight == (2, 2)
    assert board.told("capture")[0]["t"] == 130


def test_only_the_last_press_of_a_bounce_is_kept():
    board = Drawn(TANK).move(2, 0).move(2, 2).move(1, 3).wait(500)
    assert (board.knight, board.state.score) == ((1, 3), 0)


@pytest.mark.parametrize(("pressed", "struck"), [(900, 1000), (999, 1000), (1000, 1000), (1200, 1200)])
def test_a_press_around_the_beat_strikes_the_blocked_pawn(pressed, struck):
    board = Drawn(FACING).wait(pressed).act("strike").wait(500)
    assert ([event["t"] for event in board.told("strike")], board.row(0)) == ([struck], "2 . .")


@pytest.mark.parametrize("pressed", [0, 899, 1201])
def test_a_press_outside_the_window_is_refused(pressed):
    with pytest.raises(IllegalAction):
        Drawn(FACING).wait(pressed).act("strike")


@pytest.mark.parametrize(("first", "second"), [(900, 950), (900, 1100), (1050, 1100)])
def test_a_beat_gives_one_strike(first, second):
    board = Drawn(FACING).wait(first).act("strike").wait(second - first)
    assert "strike" not in board.run.actions()


def test_a_tank_is_rallied_beat_after_beat():
    board = Drawn(FACING)
    for _ in range(3):
        board.beats().act("strike")
    assert (board.rows(), board.state.score) == ([". . .", "N . ."], 3)


def test_a_pawn_that_has_only_just_arrived_cannot_be_rallied():
    board = Drawn("N", top=2)
    board.put("3", 0, 0)
    assert "strike" not in board.beats().run.actions()


def test_a_fast_pawn_is_blocked_in_mid_stride():
    board = Drawn("N", top=2)
    board.put("3", 0, 0).is_fast = True
    assert board.beats().act("strike").row(1) == "2"


def test_moving_away_gives_up_an_early_press():
    assert Drawn(FACING).wait(950).act("strike").move(2, 0).beats().told("strike") == []


def test_a_chain_follows_a_capture_in_a_rally():
    board = Drawn(
        """
        1 . .
        N . 1
    """,
        "link",
        dials=tuned("link", hops=1),
    )
    assert board.beats().act("strike").knight == (2, 2)


@pytest.mark.parametrize("presses", [["strike"], ["move 2 5", "move 2 5"]])
def test_death_cancels_a_strike_in_flight(presses):
    board = Drawn(
        """
        3 . 3 .
        N . . .
        . . . 1
    """,
        top=5,
        dials={"knight.lives": 1},
    )
    board.wait(950)
    for press in presses:
        board.act(press)
    assert board.wait(5000).run.over
    assert len(board.told("strike")) == len(presses) - 1
    assert (board.events[-1]["type"], board.run.time) == ("end", 1000)


def test_chick_summons_on_the_lowest_row_and_its_card_says_so():
    board = Drawn(". . 1\nN . .", "chick", dials=tuned("chick", every=1)).move(2, 0)
    assert (board.row(7), board.state.score) == (". . A", 1)
    assert board.run.view()["cards"]["chick"]["text"].startswith("Summon an Ally")


def test_paddle_counts_strikes_on_one_pawn():
    board = Drawn(". . 9\nN . .", "paddle", dials=tuned("paddle", more=1))
    assert board.strike(2, 0).strike(2, 0).row(0) == ". . 6"


def test_a_dozing_knights_items_stop_acting_on_the_beat_until_the_next_move():
    dials = {"knight.dozes_after": 3} | tuned("growing_heart", every=1, gain=1)
    board = Drawn("N", "growing_heart", top=7, dials=dials)
    assert (board.beats(3).state.lives, board.told("doze")) == (6, [])
    assert (board.beats(5).state.lives, len(board.told("doze"))) == (6, 1)
    assert (board.move(1, 5).beats(5).state.lives, len(board.told("wake"))) == (9, 1)


def test_play_goes_straight_on_after_the_king():
    board = Drawn(". . K 1\nN . . .", dials={"king.health": 1}).move(2, 0)
    assert (board.run.view()["phase"], board.beats().row(1)) == ("playing", ". . . 1")


def test_a_ready_made_pool_is_the_one_that_was_released():
    pool = boards.started(setup={"archetype": "Tank"}, revision=1).state.board.pool
    assert {"paddle", "bell", "headstone", "mouse_trap"} <= set(pool)
