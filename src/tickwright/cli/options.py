"""The flags that several commands share, and what they mean."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

if TYPE_CHECKING:
    from tickwright.core.dials import DialValue
    from tickwright.core.game import AnyGame
    from tickwright.core.rules import Rules

LOOPBACK = "127.0.0.1"

GameId = Annotated[str, Argument(metavar="GAME", help="A game's id, from `tickwright games`.")]
GameOrSimulation = Annotated[
    str, Argument(metavar="GAME", help="A game's id, from `tickwright games`, or a simulation's FILE.toml.")
]
Seed = Annotated[str, Option("--seed", metavar="N", help="From 0 to 2^63 - 1.")]
ReplayFile = Annotated[Path, Argument(metavar="FILE", help="A replay.")]
AsJson = Annotated[bool, Option("--json", help="Print one JSON document.")]
Preset = Annotated[str | None, Option("--preset", metavar="NAME", help="Start from this preset's dials.")]
DialFiles = Annotated[
    list[Path] | None, Option("--dials", metavar="FILE", help="A TOML file of dials, over the preset.")
]
Assignments = Annotated[
    list[str] | None, Option("--set", metavar="NAME=VALUE", help="Set one dial, over the file. Repeatable.")
]
SetupFile = Annotated[
    Path | None, Option("--setup", metavar="FILE", help="What the run starts with, in TOML or JSON.")
]
TickLimit = Annotated[
    int | None,
    Option("--tick-limit", metavar="N", min=1, max=2**53, help="Stop a bot's run at this game time."),
]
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
