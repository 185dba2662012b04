"""What the lab measures: an installed game, or a simulation."""

from os import PathLike
from pathlib import Path

from tickwright.core.bots.names import find_bot, named_bots
from tickwright.core.errors import unknown
from tickwright.core.game import AnyGame, Bot
from tickwright.core.registry import find_game, game_in_use
from tickwright.lab.simulations.simulation import Simulation
from tickwright.lab.statistics.rows import GENERAL_METRICS

Subject = str | Simulation
"""As a job carries it. A string is only ever an id, so that no request or replay can name a program."""


def open_subject(given: str | PathLike[str]) -> AnyGame:
    """Only for what the user has typed, in a command or in Python: a simulation's file is code to run."""
    if isinstance(given, PathLike) or str(given).lower().endswith(".toml"):
        return Simulation.read(Path(given))
    return game_in_use(given)


def subject_of(game: AnyGame) -> Subject:
    return game if isinstance(game, Simulation) else game.manifest.id


def game_of(subject: Subject) -> AnyGame:
    return subject if isinstance(subject, Simulation) else find_game(subject)


def bots_of(game: AnyGame) -> dict[str, Bot]:
    """A simulation has no moves for a general bot or a file's to choose."""
    return dict(game.bots) if isinstance(game, Simulation) else named_bots(game)


def require_bot(game: AnyGame, name: str, source: str | None = None) -> None:
    if isinstance(game, Simulation) and name not in game.bots:
        raise unknown("policy", name, game.bots)
    find_bot(game, name, source)


def general_metrics(game: AnyGame) -> dict[str, str]:
    """A simulation keeps its own time."""
    return {} if isinstance(game, Simulation) else GENERAL_METRICS


def has_unseen_inputs(game: AnyGame) -> bool:
    """What another program reads is known only if its file lists it."""
    return isinstance(game, Simulation) and game.description.sources is None
