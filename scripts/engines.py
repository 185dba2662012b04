"""Make sure that there are a Lua and a Godot 3, for the tests of the example simulations."""

import shutil
import subprocess
import sys

from scripts.browser import install_with_apt

PACKAGES = ("lua5.4", "lua-dkjson", "godot3-server")


def are_installed() -> bool:
    if not (shutil.which("lua5.4") and shutil.which("godot3-server")):
        return False
    return subprocess.run(["lua5.4", "-e", "require 'dkjson'"], capture_output=True).returncode == 0


def main() -> None:
    if not (are_installed() or (install_with_apt(*PACKAGES) and are_installed())):
        sys.exit(
            f"The tests need {', '.join(PACKAGES)}, which apt-get could not install. "
            "Install them, with the programs on PATH under the names lua5.4 and godot3-server."
        )
    print(f"Engines: {shutil.which('lua5.4')}, {shutil.which('godot3-server')}")


if __name__ == "__main__":
    main()
