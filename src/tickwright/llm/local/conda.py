"""Installing a program from conda-forge into a folder of its own."""

import os
import shutil
import time
from contextlib import closing
from pathlib import Path

from tickwright.core.errors import BadInput
from tickwright.llm.local.disk import require_room, writing
from tickwright.llm.local.logged_process import LoggedProcess
from tickwright.llm.progress import Report

INSTALLERS = ("micromamba", "mamba", "conda")
INSTALLED_BYTES = 1_000_000_000


def installed(program: str, prefix: Path) -> Path | None:
    folders = os.pathsep.join(str(prefix / folder) for folder in ("bin", "Library/bin"))
    found = shutil.which(program, path=folders)
    return Path(found) if found and (prefix / ".whole").exists() else None


def install(program: str, package: str, prefix: Path, report: Report, *, missing: BadInput) -> Path:
    """`missing` says how to get the program by hand."""
    installer = next(filter(None, map(shutil.which, INSTALLERS)), None)
    if installer is None:
        raise missing
    with writing(prefix, report):
        if installed(program, prefix) is None and (failure := _create(installer, package, prefix, report)):
            raise BadInput(f"{Path(installer).stem} failed ({failure}), and {missing}")
    if (found := installed(program, prefix)) is None:
        raise missing
    return found


def _create(installer: str, package: str, prefix: Path, report: Report) -> str | None:
    """Gives what went wrong, if anything did."""
    require_room(prefix.parent, INSTALLED_BYTES)
    shutil.rmtree(prefix, ignore_errors=True)
    command = [installer, "create", "--quiet", "--yes", "--prefix", str(prefix), "--override-channels"]
    log = prefix.with_name(f"{prefix.stem}-install.log")
    try:
        child = LoggedProcess([*command, "--channel", "conda-forge", package], log)
    except BadInput as error:
        return str(error).rstrip(".")
    with closing(child):
        while child.exit_code is None:
            report(f"Installing {prefix.name} from conda-forge", None)
            time.sleep(0.1)
    if child.exit_code:
        return f"{child.complaint()}; more in {log}"
    (prefix / ".whole").touch()
    return None
