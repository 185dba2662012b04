"""How the expert drafts."""

import tomllib
from pathlib import Path

from tickwright.games.knight.actions import draft
from tickwright.games.knight.rules.board import Board

WORTHS_FILE = Path(__file__).parents[1] / "data/worths.toml"
WORTHS: dict[str, int] = tomllib.loads(WORTHS_FILE.read_text(encoding="utf-8"))


def best_pick(board: Board) -> str | None:
    """The bundle whose items are worth most. An item that has not been measured counts as a middling one."""
    if not (pack := draft.pack_of(board)):
        return None
    return draft.PICKS[max(pack, key=lambda archetype: sum(WORTHS.get(name, 0) for name in pack[archetype]))]
