"""What is shown before the start: the pack, its links to earlier picks, and the pawns that are to come."""

from tickwright.games.knight.actions import draft
from tickwright.games.knight.content import pools
from tickwright.games.knight.content.archetypes import ARCHETYPES
from tickwright.games.knight.dials.waves import DUELLIST
from tickwright.games.knight.rules.board import Board
from tickwright.games.knight.setup import Setup
from tickwright.kit import Fields


def draft_of(board: Board, setup: Setup) -> Fields | None:
    if board.is_practice:
        return None
    fewest, most = pools.pool_sizes(board.dials)
    return {
        "fewest": fewest,
        "most": most,
        "pool": list(board.drafted),
        "rounds": board.dials.draft.rounds,
        "bundles": list(board.bundles),
        "pack": [
            _offer(board, archetype, [name for name in names if name not in setup.banned])
            for archetype, names in draft.pack_of(board).items()
        ],
        "colours": _colours(board),
        "archetypes": {name: {"emblem": each.emblem, "idea": each.idea} for name, each in ARCHETYPES.items()},
        "ready_made": {name: list(pools.ready_made(board.dials, name)) for name in ARCHETYPES},
    }


def _offer(board: Board, archetype: str, names: list[str]) -> Fields:
    links = [
        {"item": new, "picked": old, "by": by}
        for new in names
        for old in board.picked
        if (by := draft.link_between(board.catalogue[new], board.catalogue[old]))
    ]
    return {"archetype": archetype, "action": draft.PICKS[archetype], "items": names, "links": links}


def _colours(board: Board) -> list[Fields]:
    """In the order in which they come."""
    dials = board.dials.colours
    coming = [DUELLIST] * bool(dials.duellist_every) + board.colours * bool(dials.share)
    found = [{"colour": colour, "chunk": getattr(dials, colour)} for colour in coming]
    return sorted(found, key=lambda each: each["chunk"]) if board.dials.chunks.enabled else []
