"""Annotations for a Pydantic field that holds one of a fixed list of names."""

from collections.abc import Iterable

from pydantic import AfterValidator, Field

from tickwright.core.errors import unknown


def one_of(kind: str, names: Iterable[str]) -> AfterValidator:
    """Unlike a Literal's, its complaint gives the nearest name."""
    known = list(names)

    def check(name: str) -> str:
        if name not in known:
            raise unknown(kind, name, known)
        return name

    return AfterValidator(check)


def offered(names: Iterable[str]) -> object:
    """Puts the names in the schema, so that a form can list them."""
    return Field(json_schema_extra={"enum": list(names)})
