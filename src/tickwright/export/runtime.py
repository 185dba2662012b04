"""Pyodide and the wheels that run on it: fetched from their makers' packages, checked, and kept."""

import shutil
import subprocess
import sys
import tarfile
import tempfile
import tomllib
from hashlib import sha256
from pathlib import Path, PurePosixPath

import httpx

from tickwright.core.errors import BadInput
from tickwright.core.system import extras
from tickwright.core.system.home import data_folder
from tickwright.core.system.writing import write_atomically
from tickwright.llm.progress import Report

PINNED = tomllib.loads((Path(__file__).parent / "runtime.toml").read_text(encoding="utf-8"))
VERSION: str = PINNED["pyodide"]
RELEASE = f"https://github.com/pyodide/pyodide/releases/download/{VERSION}/pyodide-core-{VERSION}.tar.bz2"
BY_HAND = f"Or put its files in a folder, and name that with --runtime. Pyodide's own files are in {RELEASE}"


def pyodide_files(report: Report, folder: Path | None = None) -> dict[str, bytes]:
    """By name. `folder` is one in which the user has them."""
    wanted: dict[str, str] = PINNED["files"]
    if (found := _held(wanted, folder)) is None:
        with tempfile.TemporaryDirectory() as scratch:
            archive = _from_npm(Path(scratch), report) or _from_release(Path(scratch), report)
            found = _kept(_unpacked(archive, wanted), wanted)
    return found


def wheel_of(module: str, report: Report, folder: Path | None = None) -> bytes:
    pinned = PINNED["wheels"][module]
    name, wanted = pinned["file"], {pinned["file"]: pinned["sha256"]}
    if (found := _held(wanted, folder)) is None:
        extras.require("pip", extra="export")
        report(f"Fetching {module} for the browser", None)
        with tempfile.TemporaryDirectory() as scratch:
            target = ["--platform", PINNED["platform"], "--python-version", PINNED["python"]]
            options = ["--quiet", "--no-deps", "--only-binary=:all:", *target, "--dest", scratch]
            command = [sys.executable, "-m", "pip", "download", *options, "==".join(name.split("-")[:2])]
            done = subprocess.run(command, capture_output=True, text=True, check=False)
            if not (Path(scratch) / name).is_file():
                why = done.stderr.strip().rpartition("\n")[2]
                raise BadInput(f"pip could not fetch {name} ({why}). {BY_HAND}")
            found = _kept({name: (Path(scratch) / name).read_bytes()}, wanted)
    return found[name]


def _cache() -> Path:
    return data_folder() / "pyodide" / VERSION


def _held(wanted: dict[str, str], folder: Path | None) -> dict[str, bytes] | None:
    """A damaged file in the cache is fetched again. One of the user's is refused."""
    if folder is not None and not folder.is_dir():
        raise BadInput(f"--runtime {folder}: there is no such folder.")
    if folder is not None and all((folder / name).is_file() for name in wanted):
        return _kept({name: (folder / name).read_bytes() for name in wanted}, wanted)
    found = {name: path.read_bytes() for name in wanted if (path := _cache() / name).is_file()}
    return found if {name: sha256(each).hexdigest() for name, each in found.items()} == wanted else None


def _kept(found: dict[str, bytes], wanted: dict[str, str]) -> dict[str, bytes]:
    for name, digest in wanted.items():
        if sha256(found.get(name, b"")).hexdigest() != digest:
            raise BadInput(f"{name} is not the file that goes with Pyodide {VERSION}: its SHA-256 differs.")
    for name, content in found.items():
        write_atomically(_cache() / name, content)
    return found


def _from_npm(scratch: Path, report: Report) -> Path | None:
    if (npm := shutil.which("npm")) is None:
        return None
    report("Fetching Pyodide with npm", None)
    subprocess.run([npm, "pack", f"pyodide@{VERSION}"], cwd=scratch, capture_output=True, check=False)
    return next(scratch.glob("*.tgz"), None)


def _from_release(scratch: Path, report: Report) -> Path:
    archive = scratch / "pyodide.tar.bz2"
    try:
        with httpx.stream("GET", RELEASE, follow_redirects=True) as response, archive.open("wb") as file:
            size = int(response.raise_for_status().headers.get("content-length", 0))
            for chunk in response.iter_bytes():
                file.write(chunk)
                report("Fetching Pyodide", response.num_bytes_downloaded / size if size else None)
    except httpx.HTTPError as error:
        raise BadInput(f"could not fetch Pyodide ({type(error).__name__}). {BY_HAND}") from None
    return archive


def _unpacked(archive: Path, wanted: dict[str, str]) -> dict[str, bytes]:
    try:
        with tarfile.open(archive) as packed:
            return {
                name: file.read()
                for member in packed
                if (name := PurePosixPath(member.name).name) in wanted
                and (file := packed.extractfile(member))
            }
    except (tarfile.TarError, EOFError):
        raise BadInput(f"the download of Pyodide is damaged. Try again. {BY_HAND}") from None
