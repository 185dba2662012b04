"""Compiled forms of functions that need an instruction which Numba would not find from their Python."""

# mypy: allow-untyped-decorators

from collections.abc import Callable
from typing import Any

import numpy as np
from numba.core import cgutils, types
from numba.core.typing import signature
from numba.extending import lower_builtin, overload, type_callable

from tickwright.games.warren.compiler.bits import lowest_bit
from tickwright.kit import mix


@overload(mix, strict=False)
def _mix(*given: object) -> Callable[[int], int]:
    def compiled(bits: int) -> int:
        for shift, factor in ((30, 0x3F58476D1CE4E5B9), (27, 0x14D049BB133111EB)):
            # An unsigned product wraps around, where a signed one is undefined.
            bits = int(np.int64(np.uint64(bits ^ bits >> shift) * np.uint64(factor))) & 0x7FFFFFFFFFFFFFFF
        return bits ^ bits >> 31

    return compiled


@type_callable(lowest_bit)
def _type_of_lowest_bit(context: object) -> Callable[[object], object]:
    return lambda bits: signature(types.int64, types.int64)


@lower_builtin(lowest_bit, types.int64)
def _lowest_bit(context: object, builder: Any, call: object, values: list[object]) -> object:  # noqa: ANN401
    return builder.cttz(values[0], cgutils.true_bit)
