"""Pools of items to drop from: ready-made ones, and the check on one that a player drafts."""

from functools import lru_cache

from tickwright.games.knight.content import first_revision
from tickwright.games.knight.content.archetypes import ARCHETYPES, STAPLES
from tickwright.games.knight.dials import Dials
from tickwright.kit import BadInput, quoted, unknown


def members(dials: Dials, archetype: str) -> list[str]:
    if dials.revision == 1:
        return first_revision.MEMBERS[archetype].split()
    return [name for name, item in dials.item.items() if archetype in item.tags]


@lru_cache(maxsize=256)
def line_up(dials: Dials, archetype: str) -> list[str]:
    """Every item: those of the archetype, then its partners, the staples and the rest."""
    fillers = first_revision.STAPLES if dials.revision == 1 else f"{ARCHETYPES[archetype].partners} {STAPLES}"
    wanted = (*members(dials, archetype), *fillers.split(), *dials.item)
    # One that never drops must take no other's place.
    known = dict.fromkeys(name for name in wanted if name in dials.item)
    return sorted(known, key=lambda name: not dials.item[name].weight)


def ready_made(dials: Dials, archetype: str) -> list[str]:
    return line_up(dials, archetype)[: dials.draft.most]


def pool_sizes(dials: Dials) -> tuple[int, int]:
    """The fewest and the most. Whatever the picks add up to is allowed, so that it can be played again."""
    draft = dials.draft
    picked = min(draft.rounds * draft.bundle, sum(item.weight > 0 for item in dials.item.values()))
    return min(draft.fewest, draft.most, picked or draft.most), max(draft.most, picked)


def checked_pool(dials: Dials, names: object) -> list[str]:
    """In the catalogue's order, so that the order of picking changes no drop."""
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise BadInput(f"a pool is a list of items, not {quoted(names)}.")
    for name in names:
        if name not in dials.item:
            raise unknown("item", name, dials.item)
    fewest, most = pool_sizes(dials)
    if not fewest <= len(set(names)) == len(names) <= most:
        raise BadInput(f"a pool holds from {fewest} to {most} different items.")
    return [name for name in dials.item if name in names]
