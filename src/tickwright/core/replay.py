"""The replay file: all that is needed to play a run again and to check what it claims."""

import json
from itertools import pairwise
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from tickwright.core.dice import checked_seed
from tickwright.core.errors import BadInput, quoted
from tickwright.core.files import blaming, parse_json, read_text, validated
from tickwright.core.system.writing import write_atomically

FORMAT = 1
MAX_REPLAY_BYTES = 16 * 1024 * 1024
CHECKPOINT_EVERY = 25
TAKEN_OVER = "taken_over"
"""The track that says how many of a run's first inputs were another run's."""


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class Input(Part):
    """At game time `t`, the player's action or an answer from outside."""

    t: int = Field(ge=0)
    action: Any = None
    answer: dict[str, Any] | None = None

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if (self.action is None) == (self.answer is None):
            raise ValueError("an input holds either an action or an answer")
        return self


class Checkpoint(Part):
    after: int = Field(ge=1)
    """How many inputs had been taken."""
    state_hash: str


class Result(Part):
    time: int = Field(ge=0)
    over: bool
    metrics: dict[str, int | float]
    state_hash: str


class Replay(Part):
    format: int = Field(default=FORMAT, ge=1)
    game: str
    revision: int = Field(ge=0)
    seed: str
    bot: str | None = None
    setup: dict[str, Any]
    dials: dict[str, Any]
    inputs: list[Input] = Field(fail_fast=True)
    checkpoints: list[Checkpoint] = Field(fail_fast=True)
    result: Result
    tracks: dict[str, Any] = {}
    """Cosmetic extras, such as a cursor. They never reach the rules."""

    @field_validator("seed")
    @classmethod
    def _is_a_seed(cls, seed: str) -> str:
        checked_seed(seed)
        return seed

    @field_validator("checkpoints")
    @classmethod
    def _are_in_order(cls, checkpoints: list[Checkpoint]) -> list[Checkpoint]:
        if any(first.after >= second.after for first, second in pairwise(checkpoints)):
            raise ValueError("each checkpoint must come after the one before it")
        return checkpoints

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls.of(parse_json(text))

    @classmethod
    def of(cls, document: object) -> Self:
        if not isinstance(document, dict) or "format" not in document:
            raise BadInput('is not a replay: it has no "format" field.')
        if isinstance(document["format"], int) and document["format"] > FORMAT:
            raise BadInput(
                f"is in replay format {quoted(document['format'])}, and this Tickwright reads up to "
                f"{FORMAT}. Upgrade Tickwright."
            )
        return validated(cls, document)

    @classmethod
    def read(cls, path: Path) -> Self:
        with blaming(path):
            return cls.parse(read_text(path, MAX_REPLAY_BYTES))

    def taken_over(self) -> Self:
        """Marked as the start of a run that someone else goes on with."""
        return self.model_copy(update={"tracks": {TAKEN_OVER: len(self.inputs)}})

    def text(self) -> str:
        """JSON with one input a line, so that two replays can be read and diffed."""
        parts = []
        for name, value in self.model_dump(exclude_none=True).items():
            is_rows = isinstance(value, list) and value
            body = "[\n  " + ",\n  ".join(map(json.dumps, value)) + "\n ]" if is_rows else json.dumps(value)
            parts.append(f' "{name}": {body}')
        return "{\n" + ",\n".join(parts) + "\n}\n"

    def write(self, path: Path) -> None:
        write_atomically(path, self.text())
