"""A game with every dial set: all that runs of one variant have in common."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from json import dumps
from typing import Self

from pydantic import BaseModel

from tickwright.core.dial_text import read_dial_file
from tickwright.core.dials import DialValue
from tickwright.core.errors import BadInput, unknown
from tickwright.core.files import blaming, validated
from tickwright.core.game import AnyGame, State

HASH_DIGITS = 32


class QuickToHash:
    """A base for a state that can write the text of its hash faster than by saving everything."""

    def saved_json(self, names: tuple[str, ...]) -> bytes:
        """Exactly what `covered_json` gives."""
        raise NotImplementedError


def covered_json(state: State, names: tuple[str, ...]) -> bytes:
    saved = state.save()
    return dumps([saved[name] for name in names], sort_keys=True, allow_nan=False).encode()


@dataclass(frozen=True)
class Rules:
    game: AnyGame
    values: dict[str, DialValue]
    revision: int

    @classmethod
    def choose(cls, game: AnyGame, preset: str | None, changes: Mapping[str, object]) -> Self:
        """Today's rules: the defaults, then the preset, then the changes."""
        name = game.manifest.default_preset if preset is None else preset
        if name not in game.presets:
            raise unknown("preset", name, game.presets)
        values = game.dials.defaults()
        values |= read_dial_file(game.dials, game.presets[name]) | game.dials.checked(changes)
        return cls(game, values, game.manifest.revision)

    @classmethod
    def recorded(cls, game: AnyGame, revision: int, recorded: Mapping[str, object]) -> Self:
        """The rules of a past run. Today's defaults play no part."""
        if revision not in game.manifest.hashed:
            raise BadInput(
                f"was played under revision {revision} of the rules, and this Tickwright knows up to "
                f"{game.manifest.revision}. Upgrade Tickwright."
            )
        values = {dial.name: dial.absent for dial in game.dials.values() if dial.absent is not None}
        values |= game.dials.checked(recorded)
        for name in game.dials:
            if name not in values:
                raise BadInput(f'gives no value for the dial "{name}".')
        return cls(game, values, revision)

    @cached_property
    def dials(self) -> object:
        return self.game.dials.build(self.values)

    def checked_setup(self, setup: Mapping[str, object]) -> BaseModel:
        """The setup as the game's own model, whose validators get the dials as their context."""
        with blaming("setup"):
            model: BaseModel = validated(self.game.setup_model, dict(setup), context=self.dials)
        return model

    @cached_property
    def _hashed(self) -> tuple[str, ...]:
        return tuple(self.game.manifest.hashed[self.revision])

    def hash_of(self, state: State) -> str:
        names = self._hashed
        text = state.saved_json(names) if isinstance(state, QuickToHash) else covered_json(state, names)
        return sha256(text).hexdigest()[:HASH_DIGITS]
