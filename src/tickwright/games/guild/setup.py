"""What a game brings with it: the guild's collection, or a designer's chosen starting point."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from tickwright.games.guild.content import CONTENT
from tickwright.kit.validation import offered, one_of

DEEPEST_START = 99
BENCHES = {"map": "A map", "gear": "A pack of gear", "hero": "A hero"}
COLLECTABLE = [*CONTENT.names.curios, *(relic.name for relic in CONTENT.relics.values())]


ClassId = Annotated[str, one_of("class", CONTENT.classes), offered(CONTENT.classes)]
RelicId = Annotated[str, one_of("relic", CONTENT.relics), offered(CONTENT.relics)]
BenchId = Annotated[str, one_of("bench", BENCHES), offered(BENCHES, BENCHES)]


class Setup(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)

    depth: int = Field(
        default=1, ge=1, le=DEEPEST_START, description="The level to start on, with heroes to suit."
    )
    bench: BenchId | None = Field(default=None, description="What to roll and look at, in place of a game.")
    classes: list[ClassId] = Field(default=[], max_length=8, description="What heroes start as, in turn.")
    without: list[ClassId] = Field(
        default=[], max_length=len(CONTENT.classes) - 1, description="Classes that nobody can take."
    )
    relics: list[RelicId] = Field(
        default=[], max_length=len(CONTENT.relics), description="Worn from the start."
    )
    games: int = Field(default=0, ge=0, le=10**9, description="Games played before. The first one teaches.")
    collection: list[Annotated[str, one_of("find", COLLECTABLE)]] = Field(
        default=[], max_length=len(COLLECTABLE), description="What has reached the surface."
    )
    badges: list[Annotated[str, one_of("badge", CONTENT.badges)]] = Field(
        default=[], max_length=len(CONTENT.badges), description="Badges won."
    )
