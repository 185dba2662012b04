"""Reading what users give us, within stated limits."""

import json
import math
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from tickwright.core.errors import BadInput, quoted

MAX_DEPTH = 32
MAX_SETTINGS_BYTES = 256 * 1024
MAX_FIELDS = 10_000
# Each form also matches when it is never closed, so that no stretch of text is scanned twice.
TOML_TEXT_OR_COMMENT = re.compile(
    r'''"""(?:[^\\"]++|\\.?|"(?!""))*+"{0,5}|"(?:[^\\"\n]++|\\.?)*+"?|'''
    r"""'''(?:[^']++|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*+""",
    re.DOTALL,
)
Model = TypeVar("Model", bound=BaseModel)


@contextmanager
def blaming(source: object) -> Iterator[None]:
    """Put the file, line or flag at fault in front of any complaint."""
    try:
        yield
    except BadInput as error:
        raise type(error)(f"{source}: {error}") from None


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"cannot be read ({error.strerror}).") from None
    return within_size(data, limit)


def within_size(data: bytes, limit: int) -> bytes:
    if len(data) > limit:
        raise BadInput(f"is larger than the limit of {limit // 1024:,} KiB.")
    return data


def read_text(path: Path, limit: int) -> str:
    return text_in(read_bytes(path, limit))


def text_in(data: bytes) -> str:
    text = decode(data)
    if not text.strip():
        # More likely a failed save than a wish for the defaults.
        raise BadInput("is empty.")
    return text


def decode(data: bytes) -> str:
    """Text as editors save it: UTF-8 or UTF-16, with any byte-order mark and line ends."""
    try:
        # JSON's way of telling encodings apart needs only a text that starts in ASCII, as TOML does too.
        return TextIOWrapper(BytesIO(data), json.detect_encoding(data)).read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput(f"line {line} is not UTF-8 text. Save the file as UTF-8.") from None


def parse_json(text: str) -> object:
    try:
        return within_limits(json.loads(text, object_pairs_hook=_without_repeats))
    except json.JSONDecodeError as error:
        is_cut = error.pos >= len(text.rstrip()) or not text.rstrip().endswith(("}", "]"))
        cause = "is cut short or is not JSON" if is_cut else "is not valid JSON"
        where = f"line {error.lineno}, column {error.colno}"
        raise BadInput(
            f"{cause} ({where}: {error.msg}).{_found_at(text, error.lineno, error.colno)}"
        ) from None
    except RecursionError:
        raise _too_deep() from None
    except BadInput:
        raise
    except ValueError:
        raise BadInput("holds a number with too many digits.") from None


def parse_toml(text: str) -> dict[str, Any]:
    # tomllib's time and memory grow with the square of a dotted key's length.
    if any(key.count(".") > MAX_DEPTH for key in re.split(r"[=,\n]", TOML_TEXT_OR_COMMENT.sub("", text))):
        raise _too_deep()
    try:
        document = tomllib.loads(text)
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        place = re.search(r"line (\d+), column (\d+)", str(error))
        found = _found_at(text, int(place[1]), int(place[2])) if place else ""
        raise BadInput(f"is not valid TOML: {error}.{found}") from None
    within_limits(document, finite=False)
    return document


def within_limits(document: object, *, finite: bool = True) -> object:
    """Refuse what later code could not walk, hash or send on."""
    level = [document]
    for _ in range(MAX_DEPTH + 1):
        deeper: list[object] = []
        for value in level:
            if isinstance(value, str):
                if not value.isascii() and re.search("[\ud800-\udfff]", value):
                    raise BadInput("holds text that is not valid Unicode.")
            elif isinstance(value, dict):
                deeper += [*value, *value.values()]
            elif isinstance(value, list):
                deeper += value
            elif finite and isinstance(value, float) and not math.isfinite(value):
                raise BadInput(f"holds {value}, which is not a finite number.")
        if not deeper:
            return document
        level = deeper
    raise _too_deep()


def read_settings(path: Path) -> dict[str, Any]:
    """A small table of settings, in JSON or TOML."""
    with blaming(path):
        return parse_settings(read_text(path, MAX_SETTINGS_BYTES), is_json=path.suffix.lower() == ".json")


def parse_settings(text: str, *, is_json: bool = False) -> dict[str, Any]:
    document = parse_json(text) if is_json or text.lstrip().startswith("{") else parse_toml(text)
    if not isinstance(document, dict):
        raise BadInput("is not a table of named fields.")
    return document


def validated(model: type[Model], document: object, context: object = None) -> Model:
    """A Pydantic model, with its first complaint put in one line."""
    try:
        return model.model_validate(document, context=context)
    except ValidationError as error:
        first = error.errors(include_url=False, include_context=False)[0]
        field = ".".join(str(part) for part in first["loc"])
        problem = first["msg"].removeprefix("Value error, ").rstrip(".")
        if first["type"] == "extra_forbidden":
            problem = "there is no such field"
            if len(first["loc"]) == 1:
                problem += f" (the fields are {', '.join(model.model_fields)})"
        elif first["type"] == "model_type":
            problem = "expected a table of named fields"
        elif first["type"].endswith("_type"):
            problem += f", not {quoted(first['input'])}"
        raise BadInput(f"field {quoted(field)}: {problem}." if field else f"{problem}.") from None


def _found_at(text: str, line: int, column: int) -> str:
    """What a parser stopped at. A pasted no-break space or curly quote is named, since it looks right."""
    rest = text.split("\n")[line - 1][column - 1 :]
    if not rest:
        return ""
    if rest[0].isascii():
        return f" It reads {quoted(rest)} there."
    return f" The character there is a {unicodedata.name(rest[0], 'control code').lower()}: type it again."


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """With a field given twice, a reader could see one value and the rules another."""
    if len(pairs) > MAX_FIELDS:
        raise BadInput(f"has a table of more than {MAX_FIELDS:,} fields.")
    fields: dict[str, object] = {}
    for name, value in pairs:
        if name in fields:
            raise BadInput(f"gives the field {quoted(name)} twice.")
        fields[name] = value
    return fields


def _too_deep() -> BadInput:
    return BadInput(f"is nested more than {MAX_DEPTH} levels deep.")
