"""The lab's options. Each is an annotation: the type that Python takes, with the flags that give it.

`tickwright --help` reads this, so it imports nothing heavy.
"""

from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, Field, dataclass, fields, replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_args

from tickwright.core.errors import BadInput, quoted
from tickwright.core.plain import plain

if TYPE_CHECKING:
    from tickwright.core.dial_text import Dials
    from tickwright.core.rules import Setup

USUAL_STEP = 0.2
AUDIT_SEEDS = range(10_000_000, 20_000_000)


@dataclass(frozen=True)
class Flag:
    name: str | None
    """None for an argument that is known by its place."""
    metavar: str | None
    """If it ends in `...`, one flag takes several words."""
    meaning: str
    kind: object = str
    """What the command line makes of the words. The lists of an option's several flags are joined."""
    limits: tuple[int, int | None] | None = None
    """Of a whole number, in Python too."""
    shows_limits: bool = False
    """In the help. The command line's parser is then the one that refuses."""
    shows_default: bool = True
    is_required: bool = False
    """By the command, though Python has a default."""


GAME = Flag(None, "GAME", "A game's id, from `tickwright games`.")
GAME_OR_SIMULATION = Flag(None, "GAME", "A game's id, from `tickwright games`, or a simulation's FILE.toml.")
PRESET = Flag("--preset", "NAME", "Start from this preset's dials.")
DIAL_FILES = Flag("--dials", "FILE", "Dials from a TOML, CSV or XLSX file, over the preset.", list[Path])
ASSIGNMENTS = Flag("--set", "NAME=VALUE", "Set one dial, over the file. Repeatable.", list[str])
SETUP = Flag("--setup", "FILE", "What the run starts with, in TOML or JSON.", Path)
TICK_LIMIT = Flag(
    "--tick-limit", "N", "Stop a bot's run at this game time.", int, (1, None), shows_limits=True
)
WORKERS = Flag("--workers", "N", "Processes; by default one a core.", int, (1, 256), shows_limits=True)
SEEDS = Flag("--seeds", "A:B", "From A up to, not including, B.")
TRIALS = Flag(
    "--trials", "N", "How many in all, with those of earlier runs.", int, (1, 5000), shows_default=False
)

File = str | PathLike[str]
Names = str | Iterable[str]
SeedRange = str | Iterable[int]

Game = Annotated[File, GAME]
Bot = Annotated[
    str | None, Flag("--bot", "BOT", "A bot's name, or file.py:name. By default the game's usual one.")
]
Bots = Annotated[
    Names | None,
    Flag("--bot", "BOT...", "One or more bots, or file.py:name. By default the usual one.", list[str]),
]
Metric = Annotated[str | None, Flag("--metric", "NAME", "By default the game's score.")]
TargetsFile = Annotated[
    File | None, Flag("--targets", "FILE", "Use this file and not the game's targets.toml.", Path)
]
Seeds = Annotated[SeedRange, SEEDS]
JudgedSeeds = Annotated[
    SeedRange | None,
    replace(SEEDS, meaning="Play all of these, and not the held-out seeds until verdicts are sure."),
]
SearchSeeds = Annotated[
    SeedRange | None, replace(SEEDS, meaning="The seeds to search on; by default the targets' own.")
]
HeldOut = Annotated[
    SeedRange | None, Flag("--held-out", "A:B", "The seeds to report on; by default the targets' own.")
]
Trials = Annotated[int, TRIALS]
SearchDials = Annotated[Names, Flag("--dial", "NAME[=LOW:HIGH]", "A dial to turn. Repeatable.", list[str])]
Budgets = Annotated[
    Iterable[int], Flag("--budget", "N", "The rollout bot's playouts a choice. Repeatable.", list[int])
]
Resume = Annotated[
    bool, Flag("--resume", None, "Go on from a simulation's earlier runs, though it lists no sources.", bool)
]
Against = Annotated[
    "Dials | None",
    Flag("--against", "NAME=VALUE...", "The change: one or more dials.", list[str]),
    Flag("--against-dials", "FILE", "The change, as a file of dials.", list[Path]),
]
Grid = Annotated[
    Mapping[str, Iterable[object]] | None,
    Flag("--grid", "NAME=VALUES", "Try a dial at a,b,c or LOW:HIGH:STEP. Repeatable.", list[str]),
]


@dataclass
class SharedOptions:
    """Those that every study takes."""

    game: Annotated[File, GAME_OR_SIMULATION]
    _: KW_ONLY
    preset: Annotated[str | None, PRESET] = None
    dials: Annotated["Dials | None", DIAL_FILES, ASSIGNMENTS] = None
    setup: Annotated["Setup | None", SETUP] = None
    tick_limit: Annotated[int | None, TICK_LIMIT] = None
    workers: Annotated[int | None, WORKERS] = None
    scheduler: Annotated[
        str | None, Flag("--scheduler", "URL", "Play on the Dask cluster at this address.")
    ] = None
    progress: bool = True

    def __post_init__(self) -> None:
        for option in fields(self):
            for flag in flags_of(option):
                if flag.limits and (given := getattr(self, option.name)) is not option.default:
                    setattr(self, option.name, _whole_number(option.name, plain(given), *flag.limits))

    @property
    def names_a_game(self) -> bool:
        """A study of rows that are already saved opens none."""
        return True

    @property
    def output_file(self) -> File | None:
        """It is never allowed to replace a file that the study reads."""
        return None


def options_of(study: type[SharedOptions]) -> list[Field[Any]]:
    """In the order of a signature: the game, the study's own, and then the shared ones."""
    shared = {option.name for option in fields(SharedOptions) if option.kw_only}
    return sorted(fields(study), key=lambda option: option.name in shared)


def flags_of(option: Field[Any]) -> list[Flag]:
    return [each for each in get_args(option.type) if isinstance(each, Flag)]


def names_in(given: Names) -> list[str]:
    """One name is not a list of letters."""
    names = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    for name in names:
        if not isinstance(name, str):
            raise BadInput(f"give a name, not {quoted(name)}. A bot of your own is named file.py:function.")
    return names


def path_if_any(file: File | None) -> Path | None:
    return None if file is None else Path(file)


def _whole_number(name: str, given: object, least: int, most: int | None) -> int:
    if isinstance(given, int) and least <= given <= (given if most is None else most):
        return given
    end = "up" if most is None else f"to {most:,}"
    raise BadInput(f"{name}: give a whole number from {least} {end}, not {quoted(given)}.")
