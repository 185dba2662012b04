"""Finding the modules that a game keeps for learners, beside the one that registers it."""

from importlib import import_module
from types import ModuleType

import gymnasium

from tickwright.core.errors import BadInput
from tickwright.core.registry import code_folder, entry_point, find_game, game_ids
from tickwright.core.rules import Rules
from tickwright.kit.compiled import AnyBatch
from tickwright.kit.senses import Senses


def register_games() -> None:
    """No game is loaded, so a broken one is reported only when its own environment is made."""
    for game in game_ids():
        gymnasium.register(
            f"{game.title().replace('_', '')}-v0",
            entry_point="tickwright.gym.single:GameEnv",
            vector_entry_point="tickwright.gym.vector:GameVectorEnv" if _has(game, "batch") else None,
            kwargs={"game": game},
        )


def senses_of(game: str) -> Senses:
    find_game(game)
    senses = getattr(_beside(game, "senses"), "SENSES", None) if _has(game, "senses") else None
    if not isinstance(senses, Senses):
        raise BadInput(
            f'"{game}" has no encoding for learners. '
            f"Make SENSES an instance of Senses, in senses.py in {code_folder(game)}."
        )
    return senses


def batch_of(rules: Rules, setup: object, size: int) -> AnyBatch:
    batch: AnyBatch = _beside(rules.game.manifest.id, "batch").Batch(size, rules.dials, setup)
    return batch


def _has(game: str, module: str) -> bool:
    folder = code_folder(game)
    return folder is not None and any(
        path.is_file() for path in (folder / f"{module}.py", folder / module / "__init__.py")
    )


def _beside(game: str, module: str) -> ModuleType:
    package = import_module(entry_point(game).module).__package__
    return import_module(f"{package}.{module}" if package else module)
