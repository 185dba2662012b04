"""Chunks: who enters, and when."""

from itertools import chain, groupby, pairwise
from statistics import mean

import pytest

from tests.knight.boards import of_type, started

DIFFICULTY = [1, 2, 4, 2, 3, 6, 4, 5, 9, 5, 7, 12, 7, 9, 15, 9, 12, 19, 12, 15, 24, 15, 19, 30]
BEATS = [12, 18, 24, 12, 16, 24, 12, 16, 24, 12, 18, 24]
BEAT_MS = [1000, 950, 850, 950, 900, 750, 900, 850, 700, 850, 800, 600]
MENUS = {"light": (9, 3, 1, 0), "mixed": (12, 2, 2, 1), "heavy": (15, 1, 2, 2)}
CHUNKS = {"rest": 4, "growth": 1.3, "shortest_beat_ms": 400, "health_a_point": 3.0, "swing": 0.15}
CHUNKS |= {"skulls_from": 6, "skulls_a_point": 0.8, "edges_from": 4}
DIRECTOR = {
    f"{name}.chunk_{chunk}": value
    for name, table in (("difficulty", DIFFICULTY), ("beats", BEATS), ("beat_ms", BEAT_MS))
    for chunk, value in enumerate(table, start=1)
}
DIRECTOR |= {f"chunks.{name}": value for name, value in CHUNKS.items()}
DIRECTOR |= {
    f"menus.{menu}.{name}": value
    for menu, values in MENUS.items()
    for name, value in zip(("from_chunk", "health_1", "health_2", "health_3"), values, strict=True)
}


def watched(chunk, seed=0, dials=None, *, clears=True):
    """The events of each beat of a chunk and its rest, and how long each beat took."""
    run = started(seed, DIRECTOR | (dials or {}), {"chunk": chunk})
    board, beats, gaps, on_the_beat = run.state.board, [], [], run.act("start")
    while board.chunk == chunk:
        gaps.append(board.next_beat_at - run.time)
        events = run.advance(board.next_beat_at - 1)
        beats.append([event for event in [*on_the_beat, *events] if event["type"] in ("spawn", "skull")])
        for piece in list(board.pieces.values()):
            if clears:
                board.remove(piece)
            else:
                piece.frozen_beats = 99
        on_the_beat = run.advance(board.next_beat_at)
    return beats, gaps, board


def entered(chunk, seed=0, kind="spawn"):
    return of_type(chain(*watched(chunk, seed)[0]), kind)


def test_the_standard_preset_has_the_designed_tables():
    values = started().rules.values
    assert {name: values[name] for name in DIRECTOR} == DIRECTOR


@pytest.mark.parametrize("chunk", range(1, 20))
def test_a_chunk_keeps_its_length_and_pulse_and_a_spike_is_followed_by_four_empty_beats(chunk):
    length, pulse = ((table + table[-3:] * 3)[chunk - 1] for table in (BEATS, BEAT_MS))
    beats, gaps, _ = watched(chunk)
    assert gaps == [pulse] * (length + 4 * (chunk % 3 == 0))
    assert not any(beats[length:])


def test_no_beat_is_shorter_than_the_floor():
    assert set(watched(1, dials={"beat_ms.chunk_1": 100})[1]) == {400}


@pytest.mark.parametrize("chunk", [1, 3, 6, 9, 12, 15, 24])
def test_a_chunk_spends_three_health_a_point_give_or_take(chunk):
    spent = [sum(event["health"] for event in entered(chunk, seed)) for seed in range(8)]
    budget = 3 * DIFFICULTY[chunk - 1]
    assert all(abs(each - budget) <= 0.15 * budget + 0.5 for each in spent)
    assert len(set(spent)) > 1 or chunk == 1


@pytest.mark.parametrize(("chunk", "points"), [(25, 15 * 1.3), (27, 30 * 1.3), (29, 19 * 1.3**2)])
def test_past_the_table_the_last_three_chunks_grow(chunk, points):
    assert started(0, DIRECTOR, {"chunk": chunk}).state.board.pace.difficulty == pytest.approx(points)


@pytest.mark.parametrize(
    ("chunk", "menu"),
    [
        (8, [1]),
        (9, [1, 1, 1, 2]),
        (11, [1, 1, 1, 2]),
        (12, [1, 1, 2, 2, 3]),
        (14, [1, 1, 2, 2, 3]),
        (15, [1, 2, 2, 3, 3]),
    ],
)
def test_pawns_come_from_the_chunks_menu(chunk, menu):
    healths = [event["health"] for seed in range(12) for event in entered(chunk, seed)]
    assert set(healths) == set(menu)
    assert mean(healths) == pytest.approx(mean(menu), abs=0.2)


@pytest.mark.parametrize(("chunk", "skulls"), [(8, 0), (6, 5), (9, 7), (11, 6), (24, 24)])
def test_skulls_come_from_difficulty_six(chunk, skulls):
    assert len(entered(chunk, kind="skull")) == skulls


@pytest.mark.parametrize(("chunk", "columns"), [(5, range(1, 7)), (3, range(8))])
def test_the_edges_stay_closed_below_difficulty_four(chunk, columns):
    assert {event["square"] for seed in range(10) for event in entered(chunk, seed)} == set(columns)


@pytest.mark.parametrize("chunk", [2, 9, 24])
def test_pawns_enter_at_equal_gaps_on_a_timer_of_their_own(chunk):
    times = [event["t"] for event in chain(*watched(chunk)[0])]
    span = (BEATS + BEATS[-3:] * 4)[chunk - 1] * (pulse := (BEAT_MS + BEAT_MS[-3:] * 4)[chunk - 1])
    assert all(abs(later - earlier - span / len(times)) <= 1 for earlier, later in pairwise(times))
    assert any(time % pulse for time in times)


def test_the_plan_is_shuffled():
    kinds = [event["type"] for event in chain(*watched(24)[0])]
    assert len(list(groupby(kinds))) > 10


def test_a_spawn_waits_for_room_and_then_catches_up():
    run = started(0, DIRECTOR | {"chunks.swing": 0.0, "difficulty.chunk_1": 4})
    run.act("start")
    board = run.state.board
    for square in filter(board.is_free, range(8)):
        board.put("pawn", square)
    for pawn in board.foes():
        pawn.frozen_beats = 3
    assert of_type(run.advance(3000), "spawn") == []
    assert len(of_type(run.advance(4000), "spawn")) == 4


def test_what_is_unpaid_at_the_end_of_a_chunk_is_dropped():
    beats, _, board = watched(24, clears=False)
    assert sum(map(len, beats)) == 8
    assert board.planned == watched(24)[2].planned == len(board.plan)
