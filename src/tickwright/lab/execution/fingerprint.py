"""A hash of the code that decides how a run goes, so that rows from two versions of it are never mixed."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from tickwright.core.reads import PACKAGE
from tickwright.core.registry import find_game
from tickwright.lab.execution.subjects import Subject
from tickwright.lab.simulations.simulation import Simulation

DIGITS = 16


def fingerprint(subject: Subject) -> str:
    if isinstance(subject, Simulation):
        return sha256((_of_the_adapter() + subject.sources).encode()).hexdigest()[:DIGITS]
    return _of_game(subject)


@cache
def _of_game(game_id: str) -> str:
    """Taken once in a process, which goes on playing the code it loaded whatever is edited later."""
    game = find_game(game_id)
    ours = [path for room in ("core", "kit", "llm/harness") for path in PACKAGE.glob(f"{room}/**/*.py")]
    return _of_files({PACKAGE: [*ours, PACKAGE / "lab/execution/jobs.py"], game.folder: game.source_files()})


@cache
def _of_the_adapter() -> str:
    shared = [PACKAGE / "lab/execution/jobs.py", PACKAGE / "core/bots/seeding.py"]
    return _of_files({PACKAGE: [*PACKAGE.glob("lab/simulations/*.py"), *shared]})


def _of_files(sources: dict[Path, list[Path]]) -> str:
    digest = sha256()
    for root, paths in sources.items():
        for name in sorted({path.relative_to(root).as_posix() for path in paths if path.is_file()}):
            # A checkout on Windows may have other line ends.
            digest.update(sha256(name.encode() + (root / name).read_bytes().replace(b"\r", b"")).digest())
    return digest.hexdigest()[:DIGITS]
