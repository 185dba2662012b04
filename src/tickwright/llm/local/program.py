"""Finding llama.cpp's server, or installing it."""

import os
import platform
import shutil
import sys
from pathlib import Path

from tickwright.core.errors import BadInput, quoted
from tickwright.core.system.home import data_folder
from tickwright.llm.local import conda
from tickwright.llm.progress import Report

NAME = "llama-server"
SETTING = "TICKWRIGHT_LLAMA_SERVER"
PACKAGE = "llama.cpp>=8000"
BY_HAND = {"win32": "winget install llama.cpp", "darwin": "brew install llama.cpp"}
BY_HAND_ELSEWHERE = "brew install llama.cpp (or unpack a build from github.com/ggml-org/llama.cpp/releases)"


def find_program(prefix: Path | None = None) -> Path | None:
    """By the setting, then on PATH, then where `install_program` puts it."""
    if named := os.environ.get(SETTING):
        if found := shutil.which(Path(named).expanduser()):
            return Path(found)
        raise BadInput(f"{SETTING} names {quoted(named)}, which is not a program.")
    found = shutil.which(NAME)
    return Path(found) if found else conda.installed(NAME, prefix or _usual_prefix())


def install_program(report: Report, prefix: Path | None = None) -> Path:
    """From conda-forge, unless it is here already."""
    prefix = prefix or _usual_prefix()
    if found := find_program(prefix):
        return found
    # Left to itself the solver may take a CUDA build of gigabytes. A Mac's usual build has Metal.
    build = "" if sys.platform == "darwin" else "[build=cpu*]"
    return conda.install(NAME, PACKAGE + build, prefix, report, missing=missing())


def lacks_avx(program: Path) -> bool:
    """conda-forge builds for the oldest x86 processors, and so is several times slower on today's."""
    is_from_conda = any((folder / "conda-meta").is_dir() for folder in program.resolve().parents[:3])
    return is_from_conda and platform.machine().lower() in ("x86_64", "amd64")


def by_hand() -> str:
    return BY_HAND.get(sys.platform, BY_HAND_ELSEWHERE)


def missing() -> BadInput:
    return BadInput(
        f"a local model needs llama.cpp's {NAME}, on PATH or named in {SETTING}. Install it with: {by_hand()}"
    )


def _usual_prefix() -> Path:
    return data_folder() / "llama.cpp"
