"""Compiled modules, which a browser keeps so that its next start is quicker.

The exporting machine cannot make them, as it seldom has Pyodide's version of Python.
"""

import py_compile
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from tickwright.core.reads import loaded_modules


def of_loaded_modules(root: str) -> bytes:
    """A zip to unpack over `root`. The sources never change there, so these are not checked against them."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for source in loaded_modules().values():
            if source.startswith(root) and source.endswith(".py"):
                made = py_compile.compile(
                    source, invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH
                )
                if made:
                    archive.write(made, Path(made).relative_to(root))
    return packed.getvalue()
