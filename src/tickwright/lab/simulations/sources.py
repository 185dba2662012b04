"""The files that decide how a simulation's runs go."""

import glob
import json
import os
from collections.abc import Iterator
from hashlib import file_digest, sha256
from itertools import islice
from pathlib import Path

from tickwright.core.errors import BadInput, quoted
from tickwright.lab.simulations.description import Description

MAX_FILES = 10_000
NOT_SOURCES = ("node_modules", "__pycache__")
LIST_THEM = 'List the files that decide its runs, as in sources = ["src/**/*.lua"].'


def source_hash(path: Path, description: Description) -> str:
    """Targets, ranges and wording are left out, so that rows and trials outlast an edit to those."""
    folder = path.parent
    listed = (
        _usual(folder, description) if description.sources is None else _listed(folder, description.sources)
    )
    files = list(islice(listed, MAX_FILES + 1))
    if len(files) > MAX_FILES:
        raise BadInput(f"has more than {MAX_FILES:,} source files. {LIST_THEM}")
    how = description.model_dump(include={"function", "command", "policies"})
    digest = sha256(json.dumps([how, list(description.metrics)]).encode())
    for file in sorted(set(files) - {path}):
        try:
            with file.open("rb") as data:
                name = os.fsencode(os.path.relpath(file, folder))
                digest.update(name + file_digest(data, "sha256").digest())
        except OSError as error:
            raise BadInput(f"its source {file} cannot be read ({error.strerror}).") from None
    return digest.hexdigest()


def _listed(folder: Path, patterns: list[str]) -> Iterator[Path]:
    for pattern in patterns:
        names = glob.iglob(pattern, root_dir=folder, recursive=True)  # noqa: PTH207
        files = filter(os.path.isfile, (folder / name for name in names))
        if (first := next(files, None)) is None:
            raise BadInput(f"sources: no file matches {quoted(pattern)}.")
        yield from (first, *islice(files, MAX_FILES))


def _usual(folder: Path, description: Description) -> Iterator[Path]:
    """The files that it names, and all those in its folder that are of the first one's kind."""
    if description.command is None:
        module = str(description.function).rpartition(":")[0]
        if module.endswith(".py") and not os.path.isfile(folder / module):  # noqa: PTH113
            raise BadInput(f"function: there is no file {folder / module}.")
        words = [module if module.endswith(".py") else module.replace(".", "/") + ".py"]
    else:
        # A program given by its whole path is an interpreter or an engine, and no source of this one.
        program, *arguments = description.command
        words = arguments if Path(program).is_absolute() else description.command
    # Unlike Path.is_file, this bears an argument that is too long for a name.
    named = [folder / word for word in words if os.path.isfile(folder / word)]  # noqa: PTH113
    if not named:
        raise BadInput(f"names no file in {folder}. Check the name. Or: {LIST_THEM}")
    yield from named
    for parent, inner, names in os.walk(folder) if named[0].suffix else ():
        inner[:] = [name for name in inner if _may_hold_sources(Path(parent, name))]
        found = (Path(parent, name) for name in names if name.endswith(named[0].suffix) and name[0] != ".")
        yield from filter(os.path.isfile, found)


def _may_hold_sources(folder: Path) -> bool:
    is_environment = os.path.exists(folder / "pyvenv.cfg")  # noqa: PTH110
    return not (folder.name.startswith(".") or folder.name in NOT_SOURCES or is_environment)
