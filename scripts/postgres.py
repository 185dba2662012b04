"""Make sure that PostgreSQL's programs are here for the tests, which start a server of their own."""

import os
import shutil
import sys
from pathlib import Path

from platformdirs import site_cache_path, user_cache_path

from tickwright.cli.progress import shown_steps
from tickwright.core.errors import BadInput
from tickwright.llm.local import conda
from tickwright.llm.progress import Report

IS_ROOT = os.name == "posix" and os.geteuid() == 0
# PostgreSQL will not run as root, and no other user can reach into root's home.
PREFIX = (site_cache_path if IS_ROOT else user_cache_path)("tickwright") / "tests" / "postgresql"
MISSING = "its programs were not found. Install them with your package manager, or install micromamba."


def programs(report: Report) -> Path:
    """The folder that holds `initdb` and `postgres`."""
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    for found in filter(None, [*debians, shutil.which("initdb"), conda.installed("initdb", PREFIX)]):
        if shutil.which("postgres", path=(folder := Path(found).resolve().parent)):
            return folder
    return conda.install("initdb", "postgresql>=15", PREFIX, report, missing=BadInput(MISSING)).parent


def main() -> None:
    try:
        with shown_steps() as report:
            folder = programs(report)
    except BadInput as error:
        sys.exit(f"The tests need PostgreSQL: {error}")
    print(f"PostgreSQL: {folder}")


if __name__ == "__main__":
    main()
