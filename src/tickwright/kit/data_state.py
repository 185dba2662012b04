"""A state whose copying, saving and loading follow from its fields."""

from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from typing import Any, Self

from tickwright.core.dice import fold
from tickwright.core.errors import IllegalAction, quoted
from tickwright.core.game import Action, Event, Fields, State
from tickwright.core.saving import Saver


@dataclass
class DataState(State):
    """Subclass it as a dataclass. Every field but `dials` is saved, and needs a type that Pydantic knows."""

    seed: int
    dials: Any

    def require_legal(self, action: Action) -> None:
        if action not in (legal := self.actions()):
            choices = f" Choose from: {', '.join(map(quoted, legal[:8]))}." if legal else ""
            raise IllegalAction(f"{quoted(action)} cannot be done now.{choices}")

    def event(self, kind: str, text: str, **more: object) -> Event:
        return {"t": self.time, "type": kind, "text": text, **more}

    def copy(self) -> Self:
        # Dials are frozen, so the copy can share them.
        return deepcopy(self, {id(self.dials): self.dials})

    def salt(self, salt: int) -> None:
        self.seed = fold(self.seed, salt)

    def save(self) -> Fields:
        return _saver(type(self)).save(self)

    def load(self, fields: Fields) -> None:
        vars(self).update(vars(_saver(type(self)).load(fields, dials=self.dials)))


@cache
def _saver(kind: type) -> Saver[Any]:
    return Saver(kind, unsaved=["dials"])
