"""A strike's flight, the three graces and the bounce. The first beat is at 1000 ms."""

import pytest

from tests.knight.boards import Drawn, tuned
from tickwright import IllegalAction
from tickwright.games.knight.rules.damage import launch

TANK = """
    . . 3 .
    N . . .
    . . 1 .
"""
BLOCKING = """
    {} . {}
    N . .
    . . .
"""
WAITING = 99


def blows(board):
    return [(event["t"], event["square"] % 8, event["square"] // 8) for event in board.told("strike")]


def blocking(above, tank, *items, **options):
    """The tank stays where it is."""
    board = Drawn(BLOCKING.format(above, tank), *items, **options)
    board.at(2, 0).frozen_beats = WAITING
    return board


def test_a_strike_flies_out_hits_and_flies_back():
    board = Drawn(TANK).move(2, 0)
    assert (board.wait(129).row(0), board.wait(1).row(0)) == (". . 3 .", ". . 2 .")
    assert (board.wait(129).state.is_away, board.wait(1).state.is_away, board.knight) == (True, False, (0, 1))


def test_a_struck_tank_misses_one_step():
    board = Drawn(TANK).strike(2, 0)
    assert (board.beats().row(0), board.beats().row(1)) == (". . 2 .", "N . 2 .")


def test_a_press_in_flight_acts_when_the_knight_lands():
    board = Drawn(TANK).move(2, 0).wait(50).move(2, 2).wait(500)
    assert (board.knight, board.told("capture")[0]["t"]) == ((2, 2), 260)


def test_only_the_last_press_in_flight_is_kept():
    board = Drawn(TANK).move(2, 0).move(2, 2).move(1, 3).wait(500)
    assert (board.knight, board.state.score) == ((1, 3), 0)


def test_death_cancels_a_strike_in_flight():
    board = Drawn(". . 3 .\nN . . .\n. . . 1", top=5, dials={"knight.lives": 1}).wait(950).move(2, 5)
    assert (board.wait(5000).run.over, blows(board), board.run.time) == (True, [], 1000)


def test_the_pawn_above_cannot_be_struck_by_an_action():
    with pytest.raises(IllegalAction):
        blocking(1, 3).beats().act("strike")


@pytest.mark.parametrize(("pressed", "score"), [(999, 1), (1000, 1), (1120, 1), (1200, 1), (1201, 0)])
def test_a_pawn_can_be_taken_on_the_square_that_it_has_just_left(pressed, score):
    board = Drawn(". . 1\nN . .").wait(pressed).move(2, 0)
    assert (board.knight, board.state.score) == ((2, 0), score)
    assert len(board.told("grace")) == (1000 <= pressed <= 1200)


def test_a_tank_is_pulled_back_and_struck():
    assert Drawn(". . 3\nN . .").wait(1200).strike(2, 0).rows() == [". . 2", "N . ."]


def test_nothing_is_pulled_back_onto_a_square_that_another_has_filled():
    board = Drawn(". . 1\n. . 3\nN . .").wait(1100).move(2, 1)
    assert (board.column(2)[:5], board.told("grace")) == (". N 3", [])


def test_nor_is_a_skull_or_a_pawn_that_has_escaped():
    assert Drawn(". . x\nN . .").wait(1100).move(2, 0).state.lives == 3
    assert Drawn("N . .\n. . 1", top=6).wait(1100).move(2, 7).state.score == 0


@pytest.mark.parametrize(("pressed", "is_found"), [(870, True), (899, False), (900, True), (999, True)])
def test_a_strike_just_before_the_beat_finds_its_target(pressed, is_found):
    board = Drawn(". . 3\nN . .").wait(pressed).strike(2, 0)
    assert board.rows() == ([". . 2", "N . ."] if is_found else [". . N", ". . 3"])


@pytest.mark.parametrize(("pressed", "steps_in"), [(1000, True), (1200, True), (1201, False)])
def test_a_strike_just_after_the_beat_lets_the_blocked_pawn_in(pressed, steps_in):
    board = blocking(1, 3).wait(pressed).strike(2, 0)
    assert (board.state.score, board.run.metrics["bounces"], board.knight) == (steps_in, steps_in, (0, 1))


def test_a_plain_move_does_not():
    assert blocking(1, 3).wait(1100).move(2, 2).row(0) == "1 . 3"


def test_nor_does_a_staggered_pawn_come_in():
    board = blocking(1, 3).beats()
    board.at(0, 0).staggered = 1
    assert board.strike(2, 0).row(0) == "1 . 2"


@pytest.mark.parametrize(("pressed", "bounces"), [(740, 0), (741, 1), (999, 1)])
def test_the_pawn_steps_in_if_the_knight_is_away_on_the_beat(pressed, bounces):
    assert blocking(1, 3).wait(pressed).strike(2, 0).run.metrics["bounces"] == bounces


def test_a_bounce_goes_back_and_forth_and_ends_where_it_captures():
    board = blocking(2, 4).beats().strike(2, 0)
    assert blows(board) == [(1130, 2, 0), (1260, 0, 1), (1390, 2, 0), (1520, 0, 1)]
    assert board.rows() == [". . 2", "N . .", ". . ."]


def test_a_bounce_can_end_on_the_far_square_and_each_hit_staggers():
    board = blocking(5, 2).beats().strike(2, 0)
    assert board.rows() == [". . N", "4 . .", ". . ."]
    assert (board.beats().row(1), board.beats().row(2)) == ("4 . .", "4 . .")


def test_the_knight_lands_where_it_finds_nobody():
    board = blocking(5, 5).beats().move(2, 0).wait(300)
    board.state.remove(board.at(2, 0))
    assert board.wait(500).knight == (2, 0)


def test_a_chain_follows_the_capture_that_ends_a_bounce():
    board = blocking(1, 5, "link", dials=tuned("link", hops=1))
    board.put("1", 2, 2).frozen_beats = WAITING
    assert board.beats().strike(2, 0).knight == (2, 2)


def test_a_skull_waits_while_the_knight_is_away():
    board = blocking("x", 3).wait(950).strike(2, 0)
    assert (board.rows()[:2], board.state.lives) == (["x . 2", "N . ."], 3)


def test_the_knight_cannot_land_on_a_claimed_pawn():
    board = Drawn(". . 1\nN . .")
    launch(board.state, board.at(2, 0), board.state.catalogue["comet"], beats=1)
    assert (board.reach(), board.run.view()["pieces"][0]["verdict"]) == ([(2, 2), (1, 3)], "claimed")
    with pytest.raises(IllegalAction):
        board.move(2, 0)


@pytest.mark.parametrize("pressed", range(600, 1500, 25))
def test_a_strike_within_a_chance_that_the_view_shows_does_bounce(pressed):
    board = Drawn(BLOCKING.format(1, 3))
    board.at(2, 0).staggered = WAITING
    chances = board.wait(pressed).run.view()["knight"]["chances"]
    is_shown = any(first <= pressed <= last for first, last in chances)
    assert is_shown == (900 <= pressed <= 1200)
    assert board.strike(2, 0).run.metrics["bounces"] == (740 < pressed <= 1200)
