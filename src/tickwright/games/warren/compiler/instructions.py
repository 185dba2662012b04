"""Functions that a processor does in one instruction, which Numba would not find from their Python."""

# mypy: allow-untyped-decorators

from collections.abc import Callable
from typing import Any

import numpy as np
from numba.core import cgutils, types
from numba.core.typing import signature
from numba.extending import lower_builtin, overload, type_callable

from tickwright.games.warren.compiler.bits import lowest_bit
from tickwright.kit import MAX_SEED, times


@overload(times, strict=False)
def _times(*given: object) -> Callable[[int, int], int]:
    # An unsigned product wraps around, where a signed one is undefined.
    return lambda bits, factor: int(np.int64(np.uint64(bits) * np.uint64(factor))) & MAX_SEED


@type_callable(lowest_bit)
def _type_of_lowest_bit(context: object) -> Callable[[object], object]:
    return lambda bits: signature(types.int64, types.int64)


@lower_builtin(lowest_bit, types.int64)
def _lowest_bit(context: object, builder: Any, call: object, values: list[object]) -> object:  # noqa: ANN401
    return builder.cttz(values[0], cgutils.true_bit)
