"""Which files a piece of work reads, as Python's audit events tell it."""

import os
import sys
import sysconfig
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from hashlib import file_digest
from importlib.util import source_from_cache
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).resolve().parent.parent
GONE = "gone"
Digests = dict[str, str]
"""A hash of each file's content, by its path."""
_NOT_THE_DESIGNERS = (PACKAGE, Path(sysconfig.get_path("stdlib")).resolve(), Path("/proc"), Path("/sys"))
_listening: list["Reads"] = []


class Reads:
    def __init__(self) -> None:
        self.read: set[str] = set()
        self.written: set[str] = set()
        self._digests: Digests = {}

    @contextmanager
    def noting(self) -> Iterator[None]:
        _listen()
        _listening.append(self)
        try:
            yield
        finally:
            _listening.remove(self)

    def digests(self) -> Digests:
        """Of the designer's own files, each as it was when first asked for: code goes on as it was loaded."""
        for name in self.read - self.written - self._digests.keys():
            if is_designers(name):
                self._digests[name] = digest_of(name)
        return {name: digest for name, digest in self._digests.items() if name not in self.written}


def note_read(paths: Iterable[str | Path]) -> None:
    """For files that were read earlier, or by another process."""
    names = [os.path.realpath(path) for path in paths]
    for reads in list(_listening):
        reads.read.update(names)


def first_changed(digests: Mapping[str, str]) -> str | None:
    return next((name for name, digest in digests.items() if digest_of(name) != digest), None)


def digest_of(name: str) -> str:
    with suppress(OSError, ValueError):
        if Path(name).is_file():
            found = Path(name).stat()
            return _digest(name, found.st_ino, found.st_size, found.st_ctime_ns, found.st_mtime_ns)
    return GONE


def is_designers(name: str) -> bool:
    path = Path(name)
    is_installed = not {"site-packages", "dist-packages"}.isdisjoint(path.parts)
    return not (is_installed or path.suffix == ".pyc" or any(map(path.is_relative_to, _NOT_THE_DESIGNERS)))


def loaded_modules() -> dict[str, str]:
    """The file of each, by its name."""
    files = {
        name: getattr(module, "__dict__", {}).get("__file__") for name, module in sys.modules.copy().items()
    }
    return {name: file for name, file in files.items() if isinstance(file, str)}


@lru_cache(maxsize=1024)
def _digest(name: str, *_version: int) -> str:
    with Path(name).open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


@cache
def _listen() -> None:
    """A hook cannot be taken away again, so only a process that needs it gets one."""
    sys.addaudithook(_heard)


def _heard(event: str, arguments: tuple[Any, ...]) -> None:
    if event not in ("open", "sqlite3.connect") or not _listening or isinstance(arguments[0], int):
        return
    # A hook that raised would fail the very call that it hears of.
    with suppress(OSError, TypeError, ValueError):
        name = os.path.realpath(os.fsdecode(arguments[0]))
        is_writing = event == "open" and bool(arguments[2] & (os.O_WRONLY | os.O_TRUNC | os.O_APPEND))
        if name.endswith(".pyc") and not is_writing:
            name = source_from_cache(name)
        for reads in list(_listening):
            (reads.written if is_writing else reads.read).add(name)
