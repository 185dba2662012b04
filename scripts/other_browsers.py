"""Make sure that Firefox and WebKit are here for the tests, each with its WebDriver server."""

import shutil
import sys
from pathlib import Path

from platformdirs import user_cache_path

from scripts.browser import install_with_apt
from tickwright.cli.progress import shown_steps
from tickwright.core.errors import BadInput
from tickwright.llm.local import conda
from tickwright.llm.progress import Report

PREFIX = user_cache_path("tickwright") / "tests" / "geckodriver"
# Each of Debian's packages, and the names that its program goes by. WebKitGTK cannot run without a screen.
PROGRAMS = {
    "firefox-esr": ("firefox-esr", "firefox"),
    "webkit2gtk-driver": ("WebKitWebDriver",),
    "xvfb": ("Xvfb",),
}


def _find(package: str) -> str | None:
    return next(filter(None, map(shutil.which, PROGRAMS[package])), None)


def program_of(package: str) -> str:
    if found := _find(package):
        return found
    raise BadInput(f"{PROGRAMS[package][-1]} is not on PATH. On Debian, install the package {package}.")


def geckodriver(report: Report) -> Path:
    if found := shutil.which("geckodriver") or conda.installed("geckodriver", PREFIX):
        return Path(found)
    missing = BadInput("geckodriver is not on PATH. Install it, or install micromamba.")
    return conda.install("geckodriver", "geckodriver", PREFIX, report, missing=missing)


def main() -> None:
    if missing := [package for package in PROGRAMS if not _find(package)]:
        install_with_apt(*missing)
    try:
        with shown_steps() as report:
            found = [*map(program_of, PROGRAMS), str(geckodriver(report))]
    except BadInput as error:
        sys.exit(f"The tests need Firefox and WebKit: {error}")
    print(f"Other browsers: {', '.join(found)}")


if __name__ == "__main__":
    main()
