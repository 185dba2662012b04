"""Saving a state that is a dataclass as named JSON fields, and loading it."""

from collections.abc import Collection
from typing import Any, Generic, TypeVar, get_type_hints

from pydantic import TypeAdapter

from tickwright.core.game import Fields

Saved = TypeVar("Saved")


class Saver(Generic[Saved]):
    """JSON need not keep a table's order, so the fields named `ordered` are saved as pairs."""

    def __init__(self, kind: type[Saved], *, unsaved: Collection[str], ordered: Collection[str] = ()) -> None:
        self._kind, self._ordered = kind, ordered
        self._adapters: dict[str, TypeAdapter[Any]] = {
            name: TypeAdapter(hint) for name, hint in get_type_hints(kind).items() if name not in unsaved
        }

    def save(self, state: Saved) -> Fields:
        plain = {
            name: each.dump_python(getattr(state, name), mode="json") for name, each in self._adapters.items()
        }
        return plain | {name: [list(pair) for pair in plain[name].items()] for name in self._ordered}

    def load(self, fields: Fields, **unsaved: object) -> Saved:
        plain = fields | {name: dict(fields[name]) for name in self._ordered}
        return self._kind(
            **unsaved, **{name: each.validate_python(plain[name]) for name, each in self._adapters.items()}
        )
