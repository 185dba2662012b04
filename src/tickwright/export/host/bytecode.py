"""Compiled modules, which a browser keeps so that its next start is quicker.

The exporting machine cannot make them, as it seldom has Pyodide's version of Python.
"""

import marshal
import os
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, cache_from_source
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from tickwright.core.reads import loaded_modules

UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
"""The header, from PEP 552, of a module that is not checked against its source. These never change."""


def of_loaded_modules(root: str) -> bytes:
    """A zip to unpack over `root`."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for source in _sources_under(Path(root)):
            name = Path(cache_from_source(source)).relative_to(root).as_posix()
            archive.writestr(name, _compiled(source.read_bytes(), source))
    return packed.getvalue()


def standard_library() -> bytes:
    """Pyodide's zip of it, with compiled modules beside those that are loaded."""
    library = Path(os.__file__).parent
    packed = BytesIO(library.read_bytes())
    with ZipFile(packed, "a") as archive:
        for source in _sources_under(library):
            name = source.relative_to(library).as_posix()
            archive.writestr(f"{name}c", _compiled(archive.read(name), source))
    return packed.getvalue()


def _sources_under(folder: Path) -> Iterator[Path]:
    paths = map(Path, set(loaded_modules().values()))
    return (path for path in paths if path.suffix == ".py" and path.is_relative_to(folder))


def _compiled(text: bytes, source: Path) -> bytes:
    return UNCHECKED + marshal.dumps(compile(text, source, "exec", dont_inherit=True))
