"""What a run brings with it: the player's record, or a designer's chosen starting point."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, model_validator

from tickwright.games.knight.content.archetypes import ARCHETYPES
from tickwright.games.knight.content.items import ITEMS
from tickwright.games.knight.content.pools import checked_pool
from tickwright.kit import BadInput, unknown
from tickwright.kit.validation import offered, one_of

LAST_CHUNK = 999
LABELS = {name: kind.name for name, kind in ITEMS.items()}
ICONS = {name: kind.icon for name, kind in ITEMS.items()}
ItemName = Annotated[str, one_of("item", ITEMS), offered(ITEMS, LABELS, ICONS)]
Archetype = Annotated[str, one_of("archetype", ARCHETYPES), offered(ARCHETYPES)]


class Setup(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)

    chunk: int = Field(default=1, ge=1, le=LAST_CHUNK, description="The chunk to start at.")
    items: list[ItemName] = Field(default=[], max_length=len(ITEMS), description="Held from the start.")
    captured: int = Field(default=0, ge=0, le=99_999, description="Captures already counted toward the King.")
    archetype: Archetype | None = Field(default=None, description="Drop from this ready-made pool.")
    pool: list[ItemName] = Field(default=[], max_length=len(ITEMS), description="Or from these.")
    banned: list[ItemName] = Field(default=[], max_length=len(ITEMS), description="These never drop.")
    practice: bool = Field(default=False, description="Practise the bounce on dummies, with no waves.")
    runs: int = Field(default=0, ge=0, le=10**9, description="Runs played before. The first one teaches.")
    best: int = Field(default=0, ge=0, le=10**15, description="The best score so far.")

    @model_validator(mode="after")
    def _agrees_with_itself(self, info: ValidationInfo) -> Self:
        if len(set(self.items)) != len(self.items):
            raise BadInput("an item can be held only once.")
        if self.pool and self.archetype:
            raise BadInput("give a pool or an archetype, and not both.")
        if (dials := info.context) is not None:
            if newer := [name for name in self.items if name not in dials.item]:
                raise unknown("item", newer[0], dials.item)
            if self.pool:
                checked_pool(dials, self.pool)
        return self
