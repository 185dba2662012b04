"""A game's `game.toml`."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class Manifest(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    id: str = Field(pattern=r"^[a-z][a-z0-9_]*$")
    title: str
    feeling: str
    clock: Literal["turns", "realtime", "ticks"]
    """What moves time: the player's actions, milliseconds of play, or ticks at a chosen speed."""
    verdict: Literal["untested", "fun-proven", "shelved"]
    default_preset: str
    metrics: dict[str, str]
    """What each metric means."""
    hashed: dict[int, list[str]]
    """For each revision of the rules, the saved fields that its state hashes cover."""

    @property
    def revision(self) -> int:
        return max(self.hashed)
