"""A struct as named JSON fields, and back."""

from binascii import a2b_base64, b2a_base64
from collections.abc import Iterator
from functools import cache
from struct import unpack_from
from typing import Any

import numpy as np

from tickwright.core.game import Fields
from tickwright.games.warren.compiler.structs import Struct, layout

Column = tuple[str, np.dtype[Any], int, tuple[int, ...], tuple[int, ...]]
"""A field's dotted name, and its type, offset, shape and strides in the struct's memory."""


def save_fields(struct: Struct, skip: str) -> Fields:
    """Arrays are packed without their trailing zeros, so a larger capacity changes no hash."""
    fields: Fields = {}
    for name, kind, offset, shape, strides in _columns(layout(type(struct)), skip):
        if shape:
            values = np.ndarray(shape, kind, struct.data, offset, strides)
            fields[name] = b2a_base64(values.tobytes().rstrip(b"\0"), newline=False).decode()
        else:
            fields[name] = unpack_from(kind.char, struct.data, offset)[0]
    return fields


def load_fields(struct: Struct, skip: str, fields: Fields) -> None:
    for name, kind, offset, shape, strides in _columns(layout(type(struct)), skip):
        values = np.ndarray(shape, kind, struct.data, offset, strides)
        if shape:
            values[:] = np.frombuffer(a2b_base64(fields[name]).ljust(values.nbytes, b"\0"), kind)
        else:
            values[()] = fields[name]


@cache
def _columns(record: np.dtype[np.void], skip: str) -> list[Column]:
    return [column for column in _walk(record, "", 0, (), ()) if column[0].split(".")[0] != skip]


def _walk(
    kind: np.dtype[Any], name: str, offset: int, shape: tuple[int, ...], strides: tuple[int, ...]
) -> Iterator[Column]:
    if kind.shape:
        yield from _walk(kind.base, name, offset, shape + kind.shape, (*strides, kind.base.itemsize))
    elif kind.fields is None:
        yield name, kind, offset, shape, strides
    else:
        for field, (part, start, *_) in kind.fields.items():
            yield from _walk(part, f"{name}.{field}".lstrip("."), offset + start, shape, strides)
