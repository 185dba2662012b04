"""One bot from many starting points: a setup for each value that one of its fields can take."""

from dataclasses import dataclass, replace
from typing import Any

from tickwright.core.errors import BadInput, quoted, unknown
from tickwright.core.game import AnyGame
from tickwright.lab.execution.jobs import Variant


@dataclass(frozen=True)
class Start:
    bot: str
    field: str
    value: str
    is_listed: bool
    """The field is a list, to which the value is added."""

    @property
    def label(self) -> str:
        return f"{self.bot} with {self.field} {self.value}"

    def applied_to(self, variant: Variant) -> Variant:
        given = (
            list(dict.fromkeys([*variant.setup.get(self.field, ()), self.value]))
            if self.is_listed
            else self.value
        )
        return replace(variant, setup=variant.setup | {self.field: given})


def starts_for(game: AnyGame, bot: str, field: str) -> tuple[Start, ...]:
    schema = game.setup_model.model_json_schema()
    fields = schema.get("properties", {})
    if field not in fields:
        raise unknown("setup field", field, fields)
    if not (values := _choices(fields[field], schema.get("$defs", {}))):
        raise BadInput(f"the setup field {quoted(field)} has no list of choices to go through.")
    return tuple(Start(bot, field, value, fields[field].get("type") == "array") for value in values)


def _choices(schema: dict[str, Any], shared: dict[str, Any]) -> list[str]:
    named = [shared[schema["$ref"].rpartition("/")[2]]] if "$ref" in schema else []
    inner = [*named, *schema.get("anyOf", ()), *([schema["items"]] if "items" in schema else ())]
    own = [value for value in schema.get("enum", ()) if isinstance(value, str)]
    return own or [value for each in inner for value in _choices(each, shared)]
