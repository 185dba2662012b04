"""What all entries have that a run's state can hold: a number, and a card."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from inspect import get_annotations
from string import Formatter
from typing import Any, TypeVar

from tickwright.kit import Content


@dataclass(frozen=True)
class Numbered:
    number: int
    """Stands for it in the state and in the dice, so it cannot follow from its place. Take the next."""
    text: str
    """Its card. It may name the entry's own fields, and any other dial as `dials.NAME`."""
    is_in_run: bool = field(default=True, kw_only=True)

    def card(self, dials: object, **more: object) -> str:
        return _Card().format(self.text, dials=dials, **(vars(self) | more))


Entry = TypeVar("Entry", bound=Numbered)


def entered(table: dict[str, Entry], number: int, text: str) -> Callable[[type[Entry]], type[Entry]]:
    """A decorator that makes a class the entry of its name, in lower case."""

    def enter(cls: type[Entry]) -> type[Entry]:
        table[cls.__name__.lower()] = dataclass(frozen=True)(cls)(number, text)
        return cls

    return enter


def ids_by_number(table: Content[Entry]) -> tuple[str, ...]:
    entries = table.declared
    ids = tuple(sorted(entries, key=lambda name: (entries[name].number, name not in table.original)))
    for number, name in enumerate(ids):
        if entries[name].number != number:
            raise ValueError(
                f'"{name}" has the number {entries[name].number}, which is taken or leaves a gap. '
                f"The newest entry of its table must have {len(ids) - 1}."
            )
    return ids


def by_number(table: Content[Entry]) -> list[Entry]:
    """Every entry of today. One that is newer than the run is there too, but never drawn."""
    return [
        table.get(name) or replace(table.declared[name], is_in_run=False) for name in ids_by_number(table)
    ]


def numbers_with(table: Content[Entry], modifier: str) -> tuple[int, ...]:
    """The entries whose class declares it anew, so that a rule's loop can leave out the rest."""
    declared = {each.number: map(get_annotations, type(each).__mro__) for each in by_number(table)}
    return tuple(number for number, fields in declared.items() if sum(modifier in own for own in fields) > 1)


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


class _Card(Formatter):
    """Adds four forms: "{1.2:change}", "{0.2:more}", "{0.2:less}" and "{2:#tick}".

    They give "+20%", "+20%", "−20%" and "2 ticks".
    """

    def format_field(self, value: Any, form: str) -> str:  # noqa: ANN401
        if form in ("change", "more", "less"):
            factor = {"change": value, "more": 1 + value, "less": 1 - value}[form]
            return f"{(factor - 1) * 100:+.0f}%".replace("-", "−")
        return counted(value, form[1:]) if form.startswith("#") else format(value, form)
