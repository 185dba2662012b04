"""A command's output file, which may never be one of the files that the command depends on."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from tickwright.core.errors import BadInput
from tickwright.core.reads import PACKAGE, Reads, loaded_modules
from tickwright.core.system.home import STORE_SIDE_FILES
from tickwright.core.system.writing import write_atomically

MARK_LENGTH = 8


class Output:
    def __init__(self, path: Path | None) -> None:
        """With no path, nothing is kept."""
        self._path = path
        self.inputs = Reads()

    def check(self) -> None:
        """Call it once the inputs are read, to find out before a long job and not after it."""
        if (path := self._path) is None:
            return
        folder = next(parent for parent in Path(os.path.realpath(path)).parents if parent.exists())
        if path.is_dir() or not folder.is_dir() or not os.access(path if path.exists() else folder, os.W_OK):
            raise BadInput(f"{path}: cannot be written as a file.")
        if (source := self._input_at(Path(os.path.realpath(path)))) is not None:
            raise BadInput(f"{path}: would overwrite {source}, which this command uses. Name another file.")

    def write(self, content: str | bytes, *, may_be_unseen_input: bool = False) -> None:
        """If some inputs cannot be seen, only a file that begins as this one does is taken for an output."""
        if (path := self._path) is None:
            return
        self.check()
        if may_be_unseen_input and path.is_file():
            with path.open("rb") as file:
                mark = file.read(MARK_LENGTH)
            if not (content.encode() if isinstance(content, str) else content).startswith(mark):
                raise BadInput(f"{path}: is no earlier output, and may be an input. Name another file.")
        write_atomically(path, content)

    def _input_at(self, target: Path) -> str | None:
        store, _, suffix = str(target).rpartition("-")
        if suffix in STORE_SIDE_FILES and store in self.inputs.read:
            return str(target)
        if not target.is_file():
            return None
        if target.is_relative_to(PACKAGE) and target.parent.name != "presets":
            return str(target)
        for name in [*self.inputs.read, *loaded_modules().values()]:
            with suppress(OSError, ValueError):
                if target.samefile(name):
                    return name
        return None


@contextmanager
def output_to(path: str | os.PathLike[str] | None) -> Iterator[Output]:
    """Whatever is read inside this block counts as an input."""
    output = Output(None if path is None else Path(path))
    with nullcontext() if path is None else output.inputs.noting():
        yield output
