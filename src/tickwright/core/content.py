"""Tables of content that can grow without changing a recorded run."""

import re
from collections.abc import Iterable, Mapping
from typing import Self, TypeVar

from tickwright.core.errors import BadInput, quoted

Entry = TypeVar("Entry")


class Content(dict[str, Entry]):
    """Entries by id, as a field of a game's dials. A run's table holds only those that its replay names.

    A replay names an entry by carrying its dials, and an entry that has none is given the switch `enabled`.
    An entry is any value. The fields of a frozen dataclass may be dials or plain facts, such as a name.

    `original` is for a game that had replays before it used this class. It lists, in order and once and for
    all, the entries that those replays could draw without naming them. `dial_names` keeps the names that
    their dials had, as in `{"wolf.health": "wolf_health"}`.
    """

    def __init__(
        self,
        entries: Mapping[str, Entry],
        *,
        original: Iterable[str] = (),
        dial_names: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(entries)
        self.declared = dict(entries)
        """Every entry that the game has today, for a layout that must be the same in all runs."""
        self.original = tuple(dict.fromkeys(original))
        self.dial_names = dial_names or {}
        if gone := set(self.original) - self.keys():
            raise BadInput(
                f"{quoted(min(gone))} is listed as original, and is gone. Put it back, or unlist it."
            )
        for found, listed in zip((key for key in self if key in self.original), self.original, strict=True):
            if found != listed:
                raise BadInput(f"{quoted(listed)} must stay before {quoted(found)}: both are original.")
        if len(set(map(dial_name, self))) != len(self):
            raise ValueError("two entries have ids that differ only in case or punctuation")

    def __hash__(self) -> int:  # type: ignore[override]
        """A dataclass takes only a hashable default."""
        return hash(tuple(self))

    def holding(self, entries: Mapping[str, Entry]) -> Self:
        table = type(self)(entries)
        table.declared, table.original = self.declared, self.original
        return table


def dial_name(entry_id: str) -> str:
    """An id as part of a dial's name, which is a bare key in TOML."""
    in_ascii = entry_id.lower().encode("ascii", "backslashreplace").decode()
    return re.sub(r"\W+", "_", in_ascii)
