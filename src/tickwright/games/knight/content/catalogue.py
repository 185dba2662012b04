"""The items as a run knows them."""

from collections.abc import Mapping
from functools import lru_cache

from tickwright.games.knight.content import first_revision
from tickwright.games.knight.dials import Dials
from tickwright.games.knight.rules.board import Item


def catalogue_of(dials: Dials) -> Mapping[str, Item]:
    return _of_the_first_revision(dials) if dials.revision == 1 else dials.item


@lru_cache(maxsize=8)
def _of_the_first_revision(dials: Dials) -> Mapping[str, Item]:
    return dials.item | {name: kind(**vars(dials.item[name])) for name, kind in first_revision.ITEMS.items()}
