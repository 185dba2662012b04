"""A designer's own bot: `def name(view, actions)` in a Python file."""

import dataclasses
import inspect
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from importlib import invalidate_caches
from importlib.util import decode_source
from pathlib import Path
from types import ModuleType
from typing import Any

from tickwright.core.bots.seeding import seeded_random
from tickwright.core.errors import BadInput, unknown
from tickwright.core.game import Action, Bot, State
from tickwright.core.plain import plain
from tickwright.core.reads import Digests, Reads, first_changed, is_designers, loaded_modules, note_read

MODULE_PREFIX = "tickwright_bot_"
QUOTED_FILE_NAME = re.compile(rb"""["']([^"'\n\0]{1,200}\.\w{1,12})["']""")
_loaded: dict[str, "BotFile"] = {}


class BotFile:
    """A bot's code, and every file that it has been seen to depend on."""

    def __init__(self, file: str, source: str) -> None:
        self.source, self._file, self._folder = source, file, Path(file).resolve().parent
        self._reads = Reads()
        self.module = ModuleType(f"{MODULE_PREFIX}{Path(file).stem}")
        self.module.__file__ = file
        sys.modules[self.module.__name__] = self.module
        self._private: dict[str, ModuleType] = {}
        try:
            with seeded_random(0), self._watched():
                exec(compile(source, file, "exec"), vars(self.module))
        except (Exception, SystemExit) as error:
            raise _unloadable(file, error) from error
        # Those imported before it was are not opened again.
        self._reads.read.update(self._own_modules(beside_too=True).values())
        self._note_named_files()
        self._shared = [sys.modules[name] for name in self._own_modules()]
        self.digests()

    @contextmanager
    def playing(self, luck: int) -> Iterator[None]:
        modules = self.module, *self._shared, *self._private.values()
        values = [value for module in modules for value in vars(module).values()]
        with seeded_random(luck, values), self._watched():
            yield

    def digests(self) -> Digests:
        """Files in its folder are spelled as it is, so that the folder can be moved."""
        return {
            str(Path(self._file).parent / path.relative_to(self._folder))
            if (path := Path(name)).is_relative_to(self._folder)
            else name: digest
            for name, digest in self._reads.digests().items()
        }

    def is_current(self) -> bool:
        return first_changed(self._reads.digests()) is None

    def forget_imports(self) -> None:
        for name in self._own_modules():
            del sys.modules[name]
        invalidate_caches()

    @contextmanager
    def _watched(self) -> Iterator[None]:
        # Python would take cached bytecode for current after an edit within the same second.
        usual, sys.dont_write_bytecode = sys.dont_write_bytecode, True
        try:
            with self._reads.noting(), nullcontext() if str(self._folder) in sys.path else self._importing():
                yield
        finally:
            sys.dont_write_bytecode = usual

    @contextmanager
    def _importing(self) -> Iterator[None]:
        """The modules beside it can be imported, by it alone: another bot's may have the same names."""
        sys.path.append(str(self._folder))
        sys.modules.update(self._private)
        count = len(sys.modules)
        try:
            yield
        finally:
            sys.path.remove(str(self._folder))
            if len(sys.modules) != count:
                added = list(sys.modules)[count:]
                tops = {name for name in added if "." not in name and self._holds(sys.modules[name])}
                tops |= self._private.keys()
                self._private |= {name: sys.modules[name] for name in added if name.partition(".")[0] in tops}
            for name in self._private:
                sys.modules.pop(name, None)

    def _holds(self, module: ModuleType) -> bool:
        places = vars(module).get("__path__") or [vars(module).get("__file__") or ""]
        return any(Path(place).parent == self._folder for place in places)

    def _own_modules(self, *, beside_too: bool = False) -> dict[str, str]:
        files = {
            name: os.path.realpath(file)
            for name, file in loaded_modules().items()
            if name != "__main__" and not name.startswith(MODULE_PREFIX) and is_designers(file)
        }
        return {
            name: file
            for name, file in files.items()
            if file in self._reads.read
            or (beside_too and Path(file).is_relative_to(self._folder / name.partition(".")[0]))
            or (beside_too and Path(file) == self._folder / f"{name}.py")
        }

    def _note_named_files(self) -> None:
        """Compiled libraries and other programs open files unheard, so a quoted name counts as read."""
        files = [Path(file) for file in self._reads.read if file.endswith(".py") and is_designers(file)]
        texts = [self.source.encode(), *(file.read_bytes() for file in files if file.is_file())]
        for name in {os.fsdecode(name) for text in texts for name in QUOTED_FILE_NAME.findall(text)}:
            places = name, str(self._folder / name)
            self._reads.read.update(map(os.path.realpath, filter(os.path.isfile, places)))


class FunctionBot(Bot):
    """It is fair because it is given nothing but the view, the actions and its own dials."""

    def __init__(self, name: str, function: Callable[..., Action], file: BotFile) -> None:
        self.about = name
        self.file = file
        self._function = function
        self.dials = _dials_of(function)

    def choose(self, state: State, luck: int) -> Action:
        dials = vars(self.dials) if self.dials else {}
        return plain(self._function(state.view(), state.actions(), **dials))


def read_source(file: str) -> str:
    if not Path(file).is_file():
        raise BadInput(f"{file}: there is no such bot file.")
    try:
        return decode_source(Path(file).read_bytes())
    except (OSError, SyntaxError, UnicodeError) as error:
        raise _unloadable(file, error) from error


def load_bot(file: str, function: str, source: str) -> Bot:
    """From the text and not the file, since a worker on another machine has only the text."""
    code = _current(file, source)
    note_read(code.digests())
    functions = {key: value for key, value in vars(code.module).items() if callable(value)}
    if function not in functions:
        raise BadInput(f"{file}: {unknown('function', function, functions)}")
    return FunctionBot(f"{file}:{function}", functions[function], code)


def _current(file: str, source: str) -> BotFile:
    """In a notebook one process outlasts many edits, to the bot or to what it imports or reads."""
    key = f"{Path.cwd()}:{file}"
    for name, each in list(_loaded.items()):
        if not each.is_current() or (name == key and each.source != source):
            _loaded.pop(name).forget_imports()
    if key not in _loaded:
        _loaded[key] = BotFile(file, source)
    return _loaded[key]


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
