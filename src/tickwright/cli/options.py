"""The flags that several commands share, and what they mean."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from tickwright.lab import options as declared

if TYPE_CHECKING:
    from tickwright.core.dials import DialValue
    from tickwright.core.game import AnyGame
    from tickwright.core.rules import Rules

LOOPBACK = "127.0.0.1"
LARGEST_NUMBER = 2**53


def for_typer(flag: declared.Flag) -> object:
    """One of the flags that the lab declares."""
    if flag.name is None:
        return Argument(metavar=flag.metavar, help=flag.meaning)
    least, most = flag.limits if flag.limits and flag.shows_limits else (None, None)
    return Option(
        flag.name,
        metavar=flag.metavar,
        help=flag.meaning,
        min=least,
        max=None if least is None else most or LARGEST_NUMBER,
        show_default=flag.shows_default,
    )


GameId = Annotated[str, for_typer(declared.GAME)]
GameOrSimulation = Annotated[str, for_typer(declared.GAME_OR_SIMULATION)]
Seeds = Annotated[str, for_typer(declared.SEEDS)]
Seed = Annotated[str, Option("--seed", metavar="N", help="From 0 to 2^63 - 1.")]
ReplayFile = Annotated[Path, Argument(metavar="FILE", help="A replay.")]
AsJson = Annotated[bool, Option("--json", help="Print one JSON document.")]
TableFile = Annotated[
    Path | None, Option("--table", metavar="FILE", help="Also write the results here, as .csv or .xlsx.")
]
Preset = Annotated[str | None, for_typer(declared.PRESET)]
DialFiles = Annotated[list[Path] | None, for_typer(declared.DIAL_FILES)]
Assignments = Annotated[list[str] | None, for_typer(declared.ASSIGNMENTS)]
SetupFile = Annotated[Path | None, for_typer(declared.SETUP)]
TickLimit = Annotated[int | None, for_typer(declared.TICK_LIMIT)]
Host = Annotated[str, Option("--host", metavar="HOST", help="The address to listen on.")]
Port = Annotated[
    int, Option("--port", metavar="PORT", min=0, max=65535, help="The port to listen on; 0 is any free one.")
]
NoBrowser = Annotated[bool, Option("--no-browser", help="Print the address and open nothing.")]


@dataclass(frozen=True)
class DialFlags:
    preset: Preset = None
    dial_files: DialFiles = None
    assignments: Assignments = None

    def rules(self, game: AnyGame) -> Rules:
        """The defaults, then --preset, then --dials, then each --set."""
        from tickwright.core.files import blaming
        from tickwright.core.rules import Rules

        changes = chosen_changes(game, self.dial_files, self.assignments, "--set")
        with blaming("--preset"):
            return Rules.choose(game, self.preset, changes)


@dataclass(frozen=True)
class RunFlags(DialFlags):
    setup_file: SetupFile = None


@dataclass(frozen=True)
class BotFlags(RunFlags):
    tick_limit: TickLimit = None


def chosen_rules(game_id: str, flags: DialFlags) -> Rules:
    from tickwright.core.registry import game_in_use

    return flags.rules(game_in_use(game_id))


def chosen_changes(
    game: AnyGame, dial_files: list[Path] | None, assignments: list[str] | None, flag: str
) -> dict[str, DialValue]:
    from tickwright.core.dial_text import parse_assignment, read_dial_file
    from tickwright.core.files import blaming

    changes: dict[str, DialValue] = {}
    for path in dial_files or []:
        changes |= read_dial_file(game.dials, path)
    for assignment in assignments or []:
        with blaming(flag):
            changes |= parse_assignment(game.dials, assignment)
    return changes


def chosen_seed(text: str) -> int:
    from tickwright.core.dice import checked_seed
    from tickwright.core.files import blaming

    with blaming("--seed"):
        return checked_seed(text.strip())


def chosen_bot(game: AnyGame, name: str | None) -> str:
    from tickwright.core.files import blaming
    from tickwright.lab.execution.subjects import require_bot
    from tickwright.lab.studies.comparing import usual_bot

    name = usual_bot(game) if name is None else name
    with blaming("--bot"):
        require_bot(game, name)
    return name
