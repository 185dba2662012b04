"""Compiling the rules with Numba, once, and calling them from Python.

Numba is imported only when a run first needs it. With NUMBA_DISABLE_JIT=1 it never is, and the same
functions run as plain Python, with bounds checks and a debugger. So they do while another thread compiles.
"""

import os
import threading
import time
from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic, ParamSpec, TypeVar

import numpy as np

from tickwright.games.warren.compiler.structs import layout

Params = ParamSpec("Params")
Returned = TypeVar("Returned")
Function = TypeVar("Function", bound=Callable[..., Any])

RULES: list[Callable[..., Any]] = []
INLINED: set[Callable[..., Any]] = set()
LOOPS: dict[Callable[..., Any], Callable[..., Any]] = {}
"""What is compiled in place of each function that works on whole arrays."""
ENTRIES: list["Entry[..., Any]"] = []
POLL_SECONDS = 0.01
_warming = threading.Lock()
_compiling = threading.Event()
"""The thread that is warming found no cache to load, so it will be long."""


def rule(function: Function) -> Function:
    """Mark a function that compiled code may call. It stays an ordinary function too."""
    RULES.append(function)
    return function


def inlined(function: Function) -> Function:
    """Mark a rule to be copied into its callers, so that their loops work out its fixed parts only once."""
    INLINED.add(function)
    return rule(function)


def uncompiled_as(on_arrays: Function) -> Callable[[Function], Function]:
    """Give a loop a NumPy form, for when it is not compiled. The two must agree in every bit."""

    def replace(loop: Function) -> Function:
        LOOPS[on_arrays] = loop
        return on_arrays

    return replace


class Entry(Generic[Params, Returned]):
    """A way from Python into the compiled rules."""

    def __init__(self, source: Callable[Params, Returned]) -> None:
        self.source = source
        self.compiled: Callable[..., Returned] | None = None
        ENTRIES.append(self)

    def __call__(self, *args: Params.args, **kwargs: Params.kwargs) -> Returned:
        if self.compiled is None and not _is_compiling_elsewhere():
            warm(lambda share: None)
        if self.compiled is None:
            return self.source(*args, **kwargs)
        # Numba reads a record through its `data`. NumPy's own records take longer than a tick to give that.
        return self.compiled(*args)


def is_compiled() -> bool:
    return all(entry.compiled for entry in ENTRIES)


def _is_compiling_elsewhere() -> bool:
    """A thread that only loads the cache is worth waiting for."""
    while _warming.locked() and not _compiling.is_set():
        time.sleep(POLL_SECONDS)
    return _compiling.is_set()


def warm(progress: Callable[[float | None], None]) -> None:
    """Load the compiled rules, compiling them first if no cache holds them."""
    if os.environ.get("NUMBA_DISABLE_JIT", "0") not in ("", "0"):
        return

    def report(share: float | None) -> None:
        _compiling.set()
        progress(share)

    with _warming:
        if is_compiled():
            return
        from tickwright.games.warren.compiler.build import build

        try:
            built = build([entry.source for entry in ENTRIES], RULES, INLINED, LOOPS, report)
            for entry, compiled in zip(ENTRIES, built, strict=True):
                entry.compiled = compiled
        finally:
            _compiling.clear()


class Frozen:
    """A base for frozen dataclasses that compiled code reads, such as the dials."""

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "data"}

    @cached_property
    def data(self) -> memoryview:
        record = layout(type(self))
        return np.array([_values(self, record)], record).view(np.uint8).data


def _values(held: Any, kind: np.dtype[Any]) -> object:  # noqa: ANN401
    if kind.shape:
        return [_values(each, kind.base) for each in held]
    return tuple(_values(getattr(held, name), kind[name]) for name in kind.names) if kind.names else held
