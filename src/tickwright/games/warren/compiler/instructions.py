"""Functions that a processor does in one instruction, which Numba would not find from their Python."""

# mypy: allow-untyped-decorators

from collections.abc import Callable

import numpy as np
from numba.extending import overload

from tickwright.core.dice import MAX_SEED, times


@overload(times, strict=False)
def _times(*types: object) -> Callable[[int, int], int]:
    # An unsigned product wraps around, where a signed one is undefined.
    return lambda bits, factor: int(np.int64(np.uint64(bits) * np.uint64(factor))) & MAX_SEED
