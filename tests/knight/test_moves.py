"""Moving, striking, bouncing and rallying."""

import pytest

from tests.knight.boards import PAGE, Drawn, of_type, started, tuned
from tickwright import IllegalAction
from tickwright.games.knight.rules.grid import square_at

TANK = """
    . . 3 .
    N . . .
    . . 1 .
"""
FACING = """
    3 . .
    N . .
"""


def test_a_run_waits_for_its_first_input():
    run = started(dials=PAGE)
    assert (run.advance(60_000), run.state.next_change(), run.view()["pieces"]) == ([], None, [])
    assert (run.view()["knight"]["square"], run.view()["lives"]) == (square_at(3, 7), 3)
    assert of_type(run.act("move 2 5"), "move")
    assert run.state.next_change() == 60_000 + run.rules.values["beat_ms.chunk_1"]


def test_a_knight_has_its_eight_moves_and_fewer_in_a_corner():
    assert set(Drawn(". . . N", top=3).reach()) == {
        (1, 2),
        (1, 4),
        (2, 1),
        (2, 5),
        (4, 1),
        (4, 5),
        (5, 2),
        (5, 4),
    }
    assert set(Drawn("N").reach()) == {(1, 2), (2, 1)}


def test_moves_have_no_cooldown():
    board = Drawn("N").move(1, 2).move(3, 3).move(5, 4)
    assert (board.knight, board.run.time) == ((5, 4), 0)


def test_a_capture_scores_the_full_starting_health():
    board = Drawn(TANK).strike(2, 0).strike(2, 0)
    assert board.state.score == 0
    assert (board.move(2, 0).row(0), board.state.score) == (". . N .", 3)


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


def test_a_pawn_that_would_march_onto_the_knight_is_blocked():
    board = Drawn(FACING).beats(3)
    assert (board.rows(), board.state.lives, len(board.told("block"))) == (["3 . .", "N . ."], 3, 3)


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


def test_a_chain_takes_the_lowest_pawn_that_it_can_capture():
    board = Drawn(
        """
        . . . . 1
        . . 1 . .
        N . . . 1
        . . . 2 .
    """,
        "link",
        dials=tuned("link", hops=1),
    )
    assert board.move(2, 1).knight == (4, 2)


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


def test_a_slide_stops_at_the_first_piece():
    board = Drawn(
        """
        N . 1 .
        . . . .
        x . . .
        . . . .
    """,
        "castle",
    )
    assert set(board.reach()) == {(1, 0), (2, 0), (0, 1), (0, 2)}


def test_a_transform_lasts_ten_moves_and_a_strike_is_one():
    board = Drawn("N 9", "castle", dials=tuned("castle", every=99))
    for _ in range(8):
        board.strike(1, 0)
    assert (board.move(0, 1).state.form, board.move(0, 2).state.form) == ("rook", "knight")


def test_a_slide_wraps_with_cyclone():
    board = Drawn("N x . . . 1 . .", "castle", "cyclone")
    assert sorted(column for column, row in board.reach() if row == 0) == [1, 5, 6, 7]


def test_the_knight_changes_places_with_an_ally():
    board = Drawn("""
        . . A
        N . .
    """)
    assert board.move(2, 0).rows() == [". . N", "A . ."]
