"""Putting an export on the disk, over nothing but an earlier one."""

import re
import shutil
from pathlib import Path
from zipfile import ZipFile, is_zipfile

from tickwright.core.errors import BadInput
from tickwright.core.system.writing import write_atomically
from tickwright.export.packing import Files
from tickwright.export.site import MARK, zipped

HASHED = re.compile(r"(assets|runtime)-[0-9a-f]{12}")


def is_zip(out: Path) -> bool:
    return out.suffix.lower() == ".zip"


def check(out: Path) -> None:
    if not out.exists():
        return
    if is_zip(out):
        if is_zipfile(out):
            with ZipFile(out) as archive:
                if MARK in archive.namelist():
                    return
    elif out.is_dir() and ((out / MARK).is_file() or all(path.name[0] == "." for path in out.iterdir())):
        return
    raise BadInput(f"--out {out}: holds something that is not an earlier export. Name another place.")


def write(out: Path, files: Files) -> int:
    """Gives the bytes written. In a folder, whatever the user has added is left alone."""
    check(out)
    if is_zip(out):
        write_atomically(out, packed := zipped(files))
        return len(packed)
    # The mark first, so that a folder which was cut short can be written again.
    for name in sorted(files, key=lambda name: name != MARK):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(files[name])
    current = {name.partition("/")[0] for name in files}
    for path in out.iterdir():
        if HASHED.fullmatch(path.name) and path.name not in current:
            shutil.rmtree(path)
    return sum(map(len, files.values()))
