"""The draft: a few rounds, each a choice among bundles of one archetype."""

from collections.abc import Collection
from functools import lru_cache

from tickwright.games.knight.content import pools
from tickwright.games.knight.content.archetypes import ARCHETYPES
from tickwright.games.knight.dials import Dials
from tickwright.games.knight.rules.board import Board, Item
from tickwright.games.knight.rules.dice import rolls_of

PICKS = {archetype: f"pick {archetype}" for archetype in ARCHETYPES}
PICKED_BY = {action: archetype for archetype, action in PICKS.items()}


def pack_of(board: Board) -> dict[str, list[str]]:
    """The bundles on offer, by archetype."""
    if not board.is_drafting or len(board.bundles) >= board.dials.draft.rounds:
        return {}
    return _dealt(board.seed, board.dials, tuple(board.bundles), tuple(board.picked))


def pick(board: Board, archetype: str, banned: Collection[str]) -> None:
    pack = pack_of(board)
    board.offered += pack
    board.bundles.append(archetype)
    board.picked += pack[archetype]
    set_pool(board, board.picked, banned)
    board.tell("pick", f"Picked {archetype}.", archetype=archetype, items=list(pack[archetype]))


def close(board: Board, banned: Collection[str]) -> None:
    """A draft that was begun is finished with the first offers: a smaller pool would be a stronger one."""
    while board.bundles and (pack := pack_of(board)):
        pick(board, next(iter(pack)), banned)
    board.is_drafting = False


def set_pool(board: Board, names: Collection[str], banned: Collection[str]) -> None:
    """With no names, anything can drop."""
    board.drafted = [name for name in board.catalogue if name in names]
    allowed = (name for name in board.drafted or board.catalogue if name not in banned)
    board.pool = [name for name in allowed if board.catalogue[name].weight]


def link_between(first: Item, second: Item) -> str | None:
    """What one of them makes and the other needs."""
    return min(first.makes & second.uses | second.makes & first.uses, default=None)


@lru_cache(maxsize=1024)
def _dealt(
    seed: int, dials: Dials, bundles: tuple[str, ...], picked: tuple[str, ...]
) -> dict[str, list[str]]:
    """After the first round, one offer has an item that works with an earlier pick, if any can."""
    rolls = rolls_of(seed, f"draft {len(bundles)}")
    shuffled = sorted((each for each in ARCHETYPES if each not in bundles), key=lambda each: next(rolls))
    pack: dict[str, list[str]] = {}
    is_linked = not picked
    for archetype in shuffled:
        bundle = _bundle(seed, dials, archetype, picked)
        links = (link_between(dials.item[new], dials.item[old]) for new in bundle for old in picked)
        is_linked = is_linked or any(links)
        if bundle and (is_linked or len(pack) + 1 < dials.draft.offers):
            pack[archetype] = bundle
        if len(pack) == dials.draft.offers:
            break
    return pack


def _bundle(seed: int, dials: Dials, archetype: str, picked: tuple[str, ...]) -> list[str]:
    """The archetype's own items by lot, and then its partners. None comes without what it needs."""
    rolls, items = rolls_of(seed, f"bundle {archetype}"), dials.item
    line = pools.line_up(dials, archetype)
    own = sorted(pools.members(dials, archetype), key=lambda name: next(rolls))
    left = [name for name in dict.fromkeys((*own, *line)) if items[name].weight and name not in picked]
    made = {thing for name in picked for thing in items[name].makes}
    bundle: list[str] = []
    for name in left:
        wanted = [name] * (name not in bundle)
        if (needs := items[name].uses) and made.isdisjoint(needs):
            wanted[:0] = [each for each in left if needs & items[each].makes][:1]
        if len(bundle) + len(wanted) <= dials.draft.bundle:
            bundle += wanted
            made.update(thing for each in wanted for thing in items[each].makes)
        if len(bundle) == dials.draft.bundle:
            break
    return bundle
