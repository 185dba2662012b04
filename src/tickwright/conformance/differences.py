"""The first place at which two JSON values differ, and the first at which a value is not JSON."""

import json
import math
from typing import Any, NamedTuple

from tickwright.core.errors import quoted
from tickwright.core.files import MAX_DEPTH

MISSING = "(missing)"


class Difference(NamedTuple):
    path: str
    first: Any
    second: Any


def first_difference(first: object, second: object, path: str) -> Difference | None:
    """A table's order does not count. 1, 1.0 and true differ, as they do in a state's hash."""
    if isinstance(first, dict) and isinstance(second, dict):
        pairs = [(key, first.get(key, MISSING), second.get(key, MISSING)) for key in first | second]
    elif isinstance(first, list) and isinstance(second, list):
        pairs = [(at, _item(first, at), _item(second, at)) for at in range(max(len(first), len(second)))]
    else:
        return None if repr(first) == repr(second) else Difference(path, first, second)
    found = (first_difference(one, other, _inside(path, key)) for key, one, other in pairs)
    return next(filter(None, found), None)


def first_non_json(value: object, path: str, depth: int = 0) -> tuple[str, str] | None:
    """Its path, and what is there."""
    if depth > MAX_DEPTH:
        return path, f"more than {MAX_DEPTH} levels of nesting"
    if isinstance(value, dict):
        for key in value:
            if not (key is None or isinstance(key, str | int | float)):
                return path, f"the key {quoted(key)}"
    elif isinstance(value, float) and not math.isfinite(value):
        return path, str(value)
    elif value is None or isinstance(value, str | int | float):
        return None
    elif not isinstance(value, list | tuple):
        return path, f"a value of the type {type(value).__name__}"
    inner = value.items() if isinstance(value, dict) else enumerate(value)
    return next(filter(None, (first_non_json(v, _inside(path, key), depth + 1) for key, v in inner)), None)


def _item(items: list[object], at: int) -> object:
    return items[at] if at < len(items) else MISSING


def _inside(path: str, key: object) -> str:
    if isinstance(key, str):
        return f"{path}.{key}" if key.isidentifier() else f"{path}[{json.dumps(key)}]"
    return f"{path}[{key}]"
