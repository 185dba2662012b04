"""A struct as named JSON fields, and back."""

from binascii import a2b_base64, b2a_base64
from collections.abc import Sequence
from json import JSONEncoder
from operator import itemgetter
from struct import Struct as Packing
from typing import Any

import numpy as np

from tickwright.games.warren.compiler.structs import WORD, Struct
from tickwright.kit import Fields

Sizes = tuple[int, ...]
Columns = dict[str, tuple[np.dtype[Any], int, Sizes, Sizes]]
"""By a field's dotted name: its type, offset, shape and strides in the struct's memory."""
_as_json = JSONEncoder(allow_nan=False).encode


class Saver:
    """Reads chosen fields of one kind of struct. They are gathered in one go, as a sweep saves every run."""

    def __init__(self, columns: Columns, names: Sequence[str], quoted: Sequence[str] = ()) -> None:
        """`quoted` names the numbers that `json` puts in quotes."""
        numbers = [name for name in names if not columns[name][2]]
        arrays = [name for name in names if columns[name][2]]
        words = [columns[name][1] // WORD for name in numbers]
        codes = (columns[name][0].char for name in numbers)
        self._unpack = Packing("".join(f"{code}0q" for code in codes)).unpack_from
        self._spans = []
        for name in arrays:
            kind, offset, (length,), (stride,) = columns[name]
            # A bool that is a field of each struct in an array has a word to itself.
            step = 1 if stride == kind.itemsize else WORD // kind.itemsize
            self._spans.append((len(words) * WORD, len(words) * WORD + length * kind.itemsize * step, step))
            words += [start // WORD for start in range(offset, offset + length * stride, max(stride, WORD))]
        self._words = np.array(words)
        self._names = names
        self._in_order = itemgetter(*map((numbers + arrays).index, names))
        slots = ('"%s"' if name in arrays or name in quoted else "%s" for name in names)
        self._template = f"[{', '.join(slots)}]".encode()

    def _read(self, struct: Struct) -> tuple[tuple[Any, ...], list[bytes]]:
        """Arrays are packed without their trailing zeros, so a larger capacity changes no hash."""
        gathered = np.frombuffer(struct.data, np.int64).take(self._words).view(np.uint8)
        memory, find_last = gathered.tobytes(), (gathered != 0).tobytes().rfind
        return self._unpack(memory), [
            b2a_base64(memory[start : find_last(1, start, end) + 1 : step], newline=False)
            for start, end, step in self._spans
        ]

    def fields(self, struct: Struct) -> Fields:
        numbers, arrays = self._read(struct)
        return dict(zip(self._names, self._in_order([*numbers, *map(bytes.decode, arrays)]), strict=True))

    def json(self, struct: Struct) -> bytes:
        """The values of `fields`, as the list that `json.dumps` would write."""
        numbers, arrays = self._read(struct)
        text: bytes = self._template % self._in_order(_as_json(numbers)[1:-1].encode().split(b", ") + arrays)
        return text


def load_fields(struct: Struct, columns: Columns, fields: Fields) -> None:
    for name, (kind, offset, shape, strides) in columns.items():
        values = np.ndarray(shape, kind, struct.data, offset, strides)
        if shape:
            values[:] = np.frombuffer(a2b_base64(fields[name]).ljust(values.nbytes, b"\0"), kind)
        else:
            values[()] = fields[name]


def columns_of(
    kind: np.dtype[Any], name: str = "", offset: int = 0, shape: Sizes = (), strides: Sizes = ()
) -> Columns:
    if kind.shape:
        return columns_of(kind.base, name, offset, shape + kind.shape, (*strides, kind.base.itemsize))
    found: Columns = {}
    for field, (part, start, *_) in (kind.fields or {}).items():
        found |= columns_of(part, f"{name}.{field}".lstrip("."), offset + start, shape, strides)
    return found or {name: (kind, offset, shape, strides)}
