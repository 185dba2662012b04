"""A designer's own bot: `def name(view, actions)` in a Python file."""

import dataclasses
import inspect
import random
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from importlib.util import decode_source
from pathlib import Path
from types import ModuleType
from typing import Any

from tickwright.core.errors import BadInput, unknown
from tickwright.core.game import Action, Bot, State

_ONE_AT_A_TIME = threading.RLock()


class FunctionBot(Bot):
    """It is fair because it is given nothing but the view, the actions and its own dials."""

    def __init__(self, name: str, function: Callable[..., Action]) -> None:
        self.about = name
        self._function = function
        self.dials = _dials_of(function)

    def choose(self, state: State, luck: int) -> Action:
        return self._function(state.view(), state.actions(), **(vars(self.dials) if self.dials else {}))


def read_source(file: str) -> str:
    if not Path(file).is_file():
        raise BadInput(f"{file}: there is no such bot file.")
    try:
        return decode_source(Path(file).read_bytes())
    except (OSError, SyntaxError, UnicodeError) as error:
        raise _unloadable(file, error) from error


def load_bot(file: str, function: str, source: str) -> Bot:
    """From the text and not the file, since a worker on another machine has only the text."""
    functions = {key: value for key, value in vars(_module(file, source)).items() if callable(value)}
    if function not in functions:
        raise BadInput(f"{file}: {unknown('function', function, functions)}")
    return FunctionBot(f"{file}:{function}", functions[function])


@contextmanager
def seeded_random(luck: int) -> Iterator[None]:
    """A designer's bot will call `random.choice`, and its run must still depend on the seed alone."""
    with _ONE_AT_A_TIME:
        before = random.getstate()
        random.seed(luck)
        try:
            yield
        finally:
            random.setstate(before)


@lru_cache(maxsize=64)
def _module(file: str, source: str) -> ModuleType:
    module = ModuleType(f"tickwright_bot_{Path(file).stem}")
    module.__file__ = file
    sys.modules[module.__name__] = module
    # As for a script, the modules beside it can be imported.
    if (beside := str(Path(file).resolve().parent)) not in sys.path:
        sys.path.append(beside)
    try:
        with seeded_random(0):
            exec(compile(source, file, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise _unloadable(file, error) from error
    return module


def _dials_of(function: Callable[..., Action]) -> object:
    """The arguments whose defaults are written `dial(...)` or `switch(...)`."""
    try:
        arguments = inspect.signature(function).parameters.values()
    except ValueError:
        return None
    fields: list[tuple[str, type, Any]] = [
        (argument.name, object, argument.default)
        for argument in arguments
        if isinstance(argument.default, dataclasses.Field)
    ]
    return dataclasses.make_dataclass("Dials", fields, frozen=True)() if fields else None


def _unloadable(file: str, error: BaseException) -> BadInput:
    return BadInput(f"{file}: cannot be loaded ({type(error).__name__}: {error}).")
