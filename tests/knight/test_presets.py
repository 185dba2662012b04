"""`launch` and `turns`."""

from dataclasses import replace
from itertools import chain

import pytest

from tests.knight.boards import Drawn, of_type, started
from tickwright.core.bots.playing import play
from tickwright.core.playback import play_back, restart
from tickwright.games.knight.rules import drops
from tickwright.games.knight.rules.grid import row_of

RECORDED_MS = [400, 2410, 4360, 6300, 8210, 10_080]
TWO_FRAMES_MS = 34
TURNS = {"turns.enabled": True, "turns.moves_a_beat": 3}


def idle_events(seed):
    run = play(started(seed, preset="launch", bot="idle"), tick_limit=12_000)
    replay = run.replay()
    return list(chain(*play_back(replay, restart(replay))))


@pytest.mark.parametrize("seed", range(10))
def test_launch_keeps_the_recorded_times(seed):
    events = idle_events(seed)
    spawns = of_type(events, "spawn")
    assert [event["t"] for event in spawns[:6]] == pytest.approx(RECORDED_MS, abs=TWO_FRAMES_MS)
    # A pawn in the idle knight's own column is blocked for good.
    expected = [beat for beat, pawn in zip((8, 10, 13), spawns, strict=False) if pawn["square"] != 3]
    assert [event["beat"] for event in of_type(events, "escape")] == expected


@pytest.mark.parametrize(
    ("score", "seconds", "beat", "gap"),
    [
        (0, 0, 850, 1994),
        (99, 200, 850, 384),
        (100, 20, 770, 1441),
        (335, 200, 610, 225),
        (5000, 200, 100, 120),
    ],
)
def test_launch_quickens_with_time_and_score(score, seconds, beat, gap):
    run = started(preset="launch")
    run.act("start")
    board = run.state.board
    board.score, board.began = score, -1000 * seconds
    run.advance(400)
    assert board.next_spawn_at - 400 == gap
    run.advance(850)
    assert board.next_beat_at - 850 == beat


def test_launch_has_only_plain_pawns_and_drops_at_four_six_and_eight():
    run = play(started(1, preset="launch", bot="expert"), tick_limit=60_000)
    events = list(chain(*play_back(run.replay(), restart(run.replay()))))
    assert {event["health"] for event in of_type(events, "spawn")} == {1}
    assert not of_type(events, "skull") + of_type(events, "chunk")
    board = started(preset="launch").state.board
    assert [drops.tray_size(replace(board, trays_filled=filled)) for filled in range(3)] == [4, 6, 8]


def test_in_turns_time_moves_nothing():
    run = started(preset="turns")
    run.act("start")
    before = run.view()["pieces"]
    assert (run.advance(600_000), run.state.next_change(), run.view()["pieces"]) == ([], None, before)


def test_in_turns_the_pawns_march_after_a_set_number_of_presses():
    board = Drawn("N . . . 1", dials=TURNS)
    rows = [row_of(board.act(press).state.foes()[0].square) for press in ["move 1 2", "wait", "move 0 0"] * 2]
    assert rows == [0, 0, 1, 1, 1, 2]


def test_in_turns_a_strike_and_a_bounce_take_no_time():
    board = Drawn(
        """
        9 . 9
        N . .
    """,
        dials=TURNS,
    )
    assert board.move(2, 0).move(2, 0).act("wait").rows() == ["9 . 7", "N . ."]
    assert board.move(2, 0).rows() == [". . N", "3 . ."]


def test_in_turns_a_combo_lapses_by_presses():
    board = Drawn(
        """
        . . 1
        N . .
    """,
        dials=TURNS,
    )
    board.move(2, 0)
    counts = [board.act("wait").run.view()["combo"]["count"] for _ in range(7)]
    assert counts == [1, 1, 1, 1, 1, 1, 0]
