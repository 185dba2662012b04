"""Many runs at once, and what they say about a game. The names here are public; the modules are not."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tickwright.lab.api.functions import (
        ablate,
        audit,
        compare,
        exploit,
        judge,
        ladder,
        replay,
        report,
        sensitivity,
        sweep,
        tune,
    )
    from tickwright.lab.api.people import fit, people

__all__ = [
    "ablate",
    "audit",
    "compare",
    "exploit",
    "fit",
    "judge",
    "ladder",
    "people",
    "replay",
    "report",
    "sensitivity",
    "sweep",
    "tune",
]


def __getattr__(name: str) -> object:
    """Loaded on first use, so that a program that only plays games does not pay for them."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module = "people" if name in ("fit", "people") else "functions"
    return getattr(import_module(f"tickwright.lab.api.{module}"), name)


def __dir__() -> list[str]:
    return __all__
