"""Pools of items to drop from: ready-made ones, and the check on one that a player drafts."""

from tickwright.games.knight.content.items import ITEMS
from tickwright.games.knight.dials import Dials
from tickwright.kit import BadInput, quoted, unknown

ARCHETYPES = sorted({tag for kind in ITEMS.values() for tag in kind.tags})
STAPLES = """
sword hammer link chains boom dagger lightning magnet heart shield meat cloud snow abacus boomerang
chick watermelon chequered_flag glove broom bow fishing_pole urn fire old_clock axe egg coffee hole wall
"""
"""What fills out an archetype, the most needed first."""


def ready_made(dials: Dials, archetype: str) -> list[str]:
    """Every item of the archetype, and then staples."""
    own = [name for name, item in dials.item.items() if archetype in item.tags]
    wanted = dict.fromkeys(name for name in (*own, *STAPLES.split(), *dials.item) if name in dials.item)
    # One that never drops must take no other's place.
    return sorted(wanted, key=lambda name: not dials.item[name].weight)[: dials.draft.most]


def checked_pool(dials: Dials, names: object) -> list[str]:
    """In the catalogue's order, so that the order of picking changes no drop."""
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise BadInput(f"a pool is a list of items, not {quoted(names)}.")
    for name in names:
        if name not in dials.item:
            raise unknown("item", name, dials.item)
    fewest, most = min(dials.draft.fewest, dials.draft.most), dials.draft.most
    if not fewest <= len(set(names)) == len(names) <= most:
        raise BadInput(f"a pool holds from {fewest} to {most} different items.")
    return [name for name in dials.item if name in names]
