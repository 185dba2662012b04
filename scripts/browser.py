"""Make sure that there is a Chromium for the browser tests."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
INSTALL_SECONDS = 600


def find_chromium() -> str | None:
    """The browser to give Playwright as its `executable_path`. None means Playwright's own."""
    if named := os.environ.get("TICKWRIGHT_CHROMIUM"):
        if found := shutil.which(named):
            return found
        raise FileNotFoundError(f"TICKWRIGHT_CHROMIUM names {named}, which is not a program.")
    # Ubuntu's chromium-browser can be a stub that only asks for a snap.
    return next(
        (path for name in NAMES if (path := shutil.which(name)) and _succeeds(path, "--version")), None
    )


def _succeeds(*command: str, quiet: bool = True) -> bool:
    try:
        return subprocess.run(command, capture_output=quiet, timeout=INSTALL_SECONDS).returncode == 0
    except (OSError, subprocess.TimeoutExpired):
        return False


def _playwright_has_one() -> bool:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def install_with_apt(*packages: str) -> bool:
    if shutil.which("apt-get") is None:
        return False
    # sudo -n never asks for a password.
    apt = (*(() if os.geteuid() == 0 else ("sudo", "-n")), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get")
    print(f"Installing {', '.join(packages)} with apt-get, if that is allowed.", flush=True)
    return _succeeds(*apt, "update") and _succeeds(
        *apt, "install", "--yes", "--no-install-recommends", *packages, quiet=False
    )


def _install_with_playwright() -> bool:
    return _succeeds(sys.executable, "-m", "playwright", "install", "chromium", quiet=False)


def main() -> None:
    try:
        if not (
            find_chromium()
            or _playwright_has_one()
            or (install_with_apt("chromium") and find_chromium())
            or _install_with_playwright()
        ):
            sys.exit(
                "The browser tests need Chromium, and neither apt-get nor Playwright could install it. "
                "Install Chromium or Chrome, and put it on PATH or name it in TICKWRIGHT_CHROMIUM."
            )
    except FileNotFoundError as error:
        sys.exit(str(error))
    print(f"Browser: {find_chromium() or 'the one that Playwright installed'}")


if __name__ == "__main__":
    main()
