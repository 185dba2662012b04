"""The installed games. Built-in ones and plug-ins register in the same entry-point group.

A plug-in is a stranger's code. Whatever goes wrong in loading one is kept, to be named, and harms no other.
"""

import os
import sys
import traceback
from contextlib import nullcontext, redirect_stdout
from dataclasses import dataclass
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path

from pydantic import BaseModel

from tickwright.core.errors import BadInput, quoted, unknown
from tickwright.core.game import AnyGame, Bot, Game, preset_values
from tickwright.core.reads import Reads, note_read

GROUP = "tickwright.games"
OURS = "tickwright"


@dataclass(frozen=True)
class Breakage:
    id: str
    package: str
    problem: str

    def __str__(self) -> str:
        return f'the game "{self.id}" of the package {self.package} cannot be loaded: {self.problem}'


def find_game(game_id: str) -> AnyGame:
    found = _loaded(entry_point(game_id))
    if isinstance(found, Breakage):
        raise BadInput(str(found))
    return found


def game_in_use(game_id: str) -> AnyGame:
    """As `find_game`, with its files noted as inputs even if this process loaded it earlier."""
    game, reads = find_game(game_id), reads_of(game_id)
    others = [game.folder / "targets.toml", *game.folder.glob("web/**/*"), *(reads.read if reads else ())]
    note_read([*game.source_files(), *others])
    return game


def all_games() -> list[AnyGame]:
    """Those that load."""
    return [found for found in _everything() if not isinstance(found, Breakage)]


def broken_games() -> list[Breakage]:
    rivals = [
        Breakage(point.name, _package(point), f"the package {_package(holder)} has a game with that id.")
        for point in _points()
        if (holder := _registered()[point.name]) is not point
    ]
    return [found for found in _everything() if isinstance(found, Breakage)] + rivals


def game_ids() -> list[str]:
    """The broken ones too. Nothing is loaded."""
    return sorted(_registered())


def entry_point(game_id: str) -> EntryPoint:
    if game_id not in _registered():
        raise unknown("game", game_id, game_ids())
    return _registered()[game_id]


def code_folder(game_id: str) -> Path | None:
    """Where its registered module lies, found without running it, so that a broken game has one too."""
    top, *inner = entry_point(game_id).value.partition(":")[0].strip().split(".")
    try:
        spec = find_spec(top)
    except (ImportError, ValueError):
        return None
    if spec is None or not spec.submodule_search_locations:
        return Path(spec.origin).parent if spec and spec.origin else None
    module = Path(spec.submodule_search_locations[0], *inner)
    return next(folder for folder in (module, *module.parents) if folder.is_dir())


@cache
def reads_of(game_id: str) -> Reads | None:
    """What a plug-in has read in this process, which may lie outside its folder. Ours read nothing there."""
    return None if _package(entry_point(game_id)) == OURS else Reads()


@cache
def _points() -> list[EntryPoint]:
    """Of two with one id, the first is kept: ours, or else the first package by name."""
    return sorted(entry_points(group=GROUP), key=lambda point: (_package(point) != OURS, _package(point)))


@cache
def _registered() -> dict[str, EntryPoint]:
    return {point.name: point for point in reversed(_points())}


def _everything() -> list[AnyGame | Breakage]:
    return [_loaded(entry_point(game_id)) for game_id in game_ids()]


def _package(point: EntryPoint) -> str:
    return (point.dist and point.dist.name) or point.value.partition(".")[0]


@cache
def _loaded(point: EntryPoint) -> AnyGame | Breakage:
    try:
        # A stray print must not get into a command's JSON.
        with redirect_stdout(sys.stderr):
            reads = reads_of(point.name)
            with nullcontext() if reads is None else reads.noting():
                game = point.load()
            if reads is not None:
                reads.digests()
            return _checked(point, game)
    except (Exception, SystemExit) as error:
        if os.environ.get("TICKWRIGHT_DEBUG"):
            traceback.print_exc()
        problem = _explained(error)
        # The arcade shows it to visitors, who need not know where this machine keeps its files.
        if folder := code_folder(point.name):
            problem = problem.replace(f"{folder.parent}{os.sep}", "")
        return Breakage(point.name, _package(point), problem)


def _checked(point: EntryPoint, game: object) -> AnyGame:
    if not isinstance(game, Game):
        raise BadInput(f"its entry point {point.value} is {quoted(game)}, and not an instance of Game.")
    if game.manifest.id != point.name:
        raise BadInput(
            f'{game.folder / "game.toml"} gives the id "{game.manifest.id}", and its entry point '
            f'"{point.name}". Make them the same, and install it again.'
        )
    if not (isinstance(game.setup_model, type) and issubclass(game.setup_model, BaseModel)):
        raise BadInput(f"its setup is {quoted(game.setup_model)}, and not a Pydantic model's class.")
    for name, bot in game.bots.items():
        if not (isinstance(bot, Bot) and isinstance(getattr(bot, "about", None), str)):
            raise BadInput(f"its bot {quoted(name)} is not an instance of Bot with an `about` line.")
    preset_values(game, None)
    return game


def _explained(error: BaseException) -> str:
    """In one line, with the last place in the plug-in's own code."""
    if isinstance(error, BadInput):
        return str(error)
    if isinstance(error, SyntaxError):
        return f"{error.filename}, line {error.lineno}: {type(error).__name__}: {error.msg}."
    machinery = ("<", str(Path(__file__).parent), str(Path(os.__file__).parent / "importlib"))
    own = [at for at in traceback.extract_tb(error.__traceback__) if not at.filename.startswith(machinery)]
    place = f"{own[-1].filename}, line {own[-1].lineno}: " if own else ""
    return f"{place}{type(error).__name__}: {str(error).rstrip('.')}."
