"""A hash of the code that decides how a run goes, so that rows from two versions of it are never mixed."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from tickwright.core.registry import find_game

PACKAGE = Path(__file__).parent.parent
DIGITS = 16


@cache
def fingerprint(game_id: str) -> str:
    """Taken once in a process, which goes on playing the code it loaded whatever is edited later."""
    folder = find_game(game_id).folder
    sources = {
        PACKAGE: [*PACKAGE.glob("core/*.py"), *PACKAGE.glob("llm/harness/*.py"), PACKAGE / "lab/jobs.py"],
        folder: [*folder.rglob("*.py"), *folder.glob("data/**/*"), folder / "game.toml"],
    }
    digest = sha256()
    for root, paths in sources.items():
        for name in sorted({path.relative_to(root).as_posix() for path in paths if path.is_file()}):
            # A checkout on Windows may have other line ends.
            digest.update(sha256(name.encode() + (root / name).read_bytes().replace(b"\r", b"")).digest())
    return digest.hexdigest()[:DIGITS]
