"""The director's numbers: for the chunk under way, and for the Guide's table."""

from functools import lru_cache

from tickwright.games.knight.dials import Dials
from tickwright.games.knight.dials.waves import mood_of
from tickwright.games.knight.rules import director
from tickwright.games.knight.rules.board import Board
from tickwright.games.knight.rules.pace import pace_of
from tickwright.kit import Fields


def chunk_now(board: Board) -> Fields:
    return _facts(board.dials, board.chunk) | {"beat": board.chunk_beat}


@lru_cache(maxsize=32)
def chunk_table(dials: Dials) -> list[Fields]:
    return [_facts(dials, chunk) for chunk in range(1, len(dials.difficulties) + 1)]


@lru_cache(maxsize=256)
def _facts(dials: Dials, chunk: int) -> Fields:
    pace = pace_of(dials, chunk)
    return {
        "number": chunk,
        "mood": mood_of(chunk),
        "difficulty": round(pace.difficulty, 1),
        "beats": pace.beats,
        "rest": pace.rest_beats,
        "beat_ms": pace.beat_ms,
        "gap_ms": director.usual_gap_ms(dials, chunk),
        "menu": dials.menus.of(chunk),
    }
