"""One bot from many starting points: a setup for each value that one of its fields can take."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import Any
from zlib import crc32

from tickwright.core.errors import BadInput, quoted, unknown
from tickwright.core.game import AnyGame, Fields
from tickwright.lab.execution.jobs import Variant

MOST_NAMED = 4


@dataclass(frozen=True)
class Start:
    bot: str
    field: str = ""
    value: str = ""
    is_listed: bool = False
    """The field is a list, to which the value is added."""
    setup: str = "{}"
    """What else it changes in the setup. It is JSON, so that a start can be a key."""
    against: str = ""
    """The list to which its baseline adds the value instead."""

    @property
    def label(self) -> str:
        own = [f"{self.field} {self.value}"] * bool(self.field)
        changes = [*own, *(f"{field} {_worded(value)}" for field, value in json.loads(self.setup).items())]
        return f"{self.bot} with {', '.join(changes)}" if changes else self.bot

    @property
    def baseline(self) -> "Start":
        """What its effect is measured against."""
        return Start(self.bot, self.against, self.value if self.against else "", True, self.setup)

    def applied_to(self, variant: Variant) -> Variant:
        setup = variant.setup | json.loads(self.setup)
        if self.field:
            listed = list(dict.fromkeys([*setup.get(self.field, ()), self.value])) if self.is_listed else None
            setup[self.field] = listed or self.value
        return replace(variant, setup=setup)


def starts_for(game: AnyGame, bot: str, field: str) -> tuple[Start, ...]:
    values, is_listed = choices_of(game, field)
    return tuple(Start(bot, field, value, is_listed) for value in values)


def choices_of(game: AnyGame, field: str) -> tuple[list[str], bool]:
    """The values that a field of the setup allows, and whether it holds a list of them."""
    schema = game.setup_model.model_json_schema()
    fields = schema.get("properties", {})
    if field not in fields:
        raise unknown("setup field", field, fields)
    if not (values := _choices(fields[field], schema.get("$defs", {}))):
        raise BadInput(f"the setup field {quoted(field)} has no list of choices to go through.")
    return values, fields[field].get("type") == "array"


def spelled_out(game: AnyGame, setup: Mapping[str, Any]) -> Fields:
    """In a list, a name with `*` in it stands for every choice that it matches."""
    found = dict(setup)
    for field, names in setup.items():
        if field not in game.setup_model.model_fields:
            raise unknown("setup field", field, game.setup_model.model_fields)
        if isinstance(names, list) and any(isinstance(name, str) and "*" in name for name in names):
            values, _ = choices_of(game, field)
            for name in names:
                if not any(fnmatchcase(value, str(name)) for value in values):
                    raise unknown("choice", str(name), values)
            found[field] = [value for value in values if any(fnmatchcase(value, str(name)) for name in names)]
    return found


def _worded(value: object) -> str:
    """Short, and yet different for different values, since a label names a table of runs."""
    if not isinstance(value, list):
        return str(value)
    text = " ".join(map(str, value))
    return text if len(value) <= MOST_NAMED else f"({len(value)}, #{crc32(text.encode()):08x})"


def _choices(schema: dict[str, Any], shared: dict[str, Any]) -> list[str]:
    named = [shared[schema["$ref"].rpartition("/")[2]]] if "$ref" in schema else []
    inner = [*named, *schema.get("anyOf", ()), *([schema["items"]] if "items" in schema else ())]
    own = [value for value in schema.get("enum", ()) if isinstance(value, str)]
    return own or [value for each in inner for value in _choices(each, shared)]
