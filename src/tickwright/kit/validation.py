"""Checking setups, actions and data files with Pydantic, in messages that are fit to show."""

from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import AfterValidator, Field

from tickwright.core.errors import unknown
from tickwright.core.files import read_settings, validated, within_limits

__all__ = ["offered", "one_of", "read_settings", "validated", "within_limits"]


def one_of(kind: str, names: Iterable[str]) -> AfterValidator:
    """Annotates a field that holds one of these. Unlike a Literal's, its complaint gives the nearest name."""
    known = list(names)

    def check(name: str) -> str:
        if name not in known:
            raise unknown(kind, name, known)
        return name

    return AfterValidator(check)


def offered(
    names: Iterable[str], labels: Mapping[str, str] | None = None, icons: Mapping[str, str] | None = None
) -> object:
    """Puts the names in the schema, so that a form can list them.

    It shows their labels, and their icons, which are emoji in the game's `web/vendor/twemoji.json`.
    """
    extras: dict[str, Any] = {
        key: dict(table) for key, table in (("labels", labels), ("icons", icons)) if table
    }
    return Field(json_schema_extra={"enum": list(names), **extras})
