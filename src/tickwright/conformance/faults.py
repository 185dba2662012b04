"""What a check found wrong, and where in a game's code."""

import sysconfig
import traceback
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tickwright.core.dials import DialValue

PACKAGE = Path(__file__).parent.parent
NOT_A_GAMES = (PACKAGE / "core", PACKAGE / "kit", PACKAGE / "conformance", Path(sysconfig.get_path("stdlib")))
MAX_MESSAGE = 300


@dataclass(eq=False)
class Fault(Exception):
    problem: str = ""
    """It has a default because an exception is unpickled with no arguments."""
    hint: str | None = None
    run: str | None = None
    """A stored one. One that the check played has a bot and a seed."""
    bot: str | None = None
    seed: str | None = None
    dials: dict[str, DialValue] | None = None
    tick: int | None = None
    step: int | None = None
    field: str | None = None
    values: dict[str, Any] | None = None
    """What the field held, by where it held it."""
    file: str | None = None
    line: int | None = None


def crash(error: BaseException, folder: Path | None) -> Fault:
    """An exception in a game's code, as a fault."""
    said = f": {str(error)[:MAX_MESSAGE]}" if str(error) else "."
    return placed(Fault(f"It raised {type(error).__name__}{said}"), frames_of(error), folder)


def frames_of(error: BaseException) -> list[tuple[str, int]]:
    frames = [(frame.filename, frame.lineno or 0) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        frames.append((error.filename, error.lineno or 0))
    return frames[::-1]


def placed(fault: Fault, innermost_first: Iterable[tuple[str, int]], folder: Path | None) -> Fault:
    """The fault, at the deepest line of the game's own, or else at the deepest that may be."""
    frames = [(Path(file), line) for file, line in innermost_first if not file.startswith("<")]
    own = [frame for frame in frames if folder is not None and frame[0].is_relative_to(folder)]
    likely = own or [frame for frame in frames if _may_be_a_games(frame[0])]
    return replace(fault, file=str(likely[0][0]), line=likely[0][1]) if likely else fault


def _may_be_a_games(file: Path) -> bool:
    is_installed = "site-packages" in file.parts and not file.is_relative_to(PACKAGE)
    return is_installed or not any(file.is_relative_to(folder) for folder in NOT_A_GAMES)
