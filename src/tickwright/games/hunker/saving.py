"""A winter as named JSON fields, and back."""

from typing import Any, get_type_hints

from pydantic import TypeAdapter

from tickwright.core.game import Fields
from tickwright.games.hunker.dials import Dials
from tickwright.games.hunker.rules.winter import Winter

_ADAPTERS: dict[str, TypeAdapter[Any]] = {
    name: TypeAdapter(kind)
    for name, kind in get_type_hints(Winter).items()
    if name not in ("dials", "events")
}
# A hash sorts keys, and JSON need not keep their order, so these are saved as pairs.
_ORDERED = ("sites", "precedents")


def saved(winter: Winter) -> Fields:
    plain = {
        name: adapter.dump_python(getattr(winter, name), mode="json") for name, adapter in _ADAPTERS.items()
    }
    return plain | {name: [list(pair) for pair in plain[name].items()] for name in _ORDERED}


def loaded(dials: Dials, saved_fields: Fields) -> Winter:
    plain = saved_fields | {name: dict(saved_fields[name]) for name in _ORDERED}
    winter = Winter(
        dials, **{name: adapter.validate_python(plain[name]) for name, adapter in _ADAPTERS.items()}
    )
    winter.stores = {name: winter.stores[name] for name in dials.table.entries}
    return winter
