"""What a run brings with it: its family, or a designer's chosen starting point."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, model_validator

from tickwright.games.warren.content.frames import FRAMES
from tickwright.games.warren.content.gifts import GIFTS
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base.names import BOONS, HEIRLOOMS, WARREN_KINDS
from tickwright.kit import unknown
from tickwright.kit.validation import offered, one_of

REPEATABLE = [name for name, gift in GIFTS.items() if gift.deepens or gift.digs_to > 0]


Boon = Annotated[str, one_of("boon", BOONS), offered(BOONS)]
Heirloom = Annotated[str, one_of("heirloom", HEIRLOOMS), offered(HEIRLOOMS)]
FrameName = Annotated[str, one_of("frame", FRAMES), offered(FRAMES)]
WarrenKind = Annotated[str, one_of("warren kind", WARREN_KINDS)]


class Lineage(BaseModel):
    """What one generation hands to the next."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)

    family: str | None = Field(default=None, min_length=1, max_length=24)
    generation: int = Field(default=1, ge=1, le=1_000_000)
    habits: dict[WarrenKind, Annotated[int, Field(ge=0, le=10**12)]] = {}
    """The ticks that the family has spent in each kind of warren."""
    choices: list[Heirloom] = Field(default=[], max_length=len(HEIRLOOMS))
    picks: int = Field(default=0, ge=0, le=len(HEIRLOOMS))


class Setup(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)

    night: int = Field(default=1, ge=1, description="The night to start on.")
    size: int | None = Field(default=None, ge=1, le=10_000, description="The troop's size.")
    reserve: int = Field(default=0, ge=0, le=10_000, description="People in reserve.")
    frame: FrameName | None = Field(default=None, description="The kind of land.")
    boons: list[Boon] = Field(default=[], max_length=16, description="Boons already held.")
    heirlooms: list[Heirloom] = Field(
        default=[], max_length=len(HEIRLOOMS), description="Heirlooms already held."
    )
    lineage: Lineage = Lineage()

    @model_validator(mode="after")
    def _is_possible(self, info: ValidationInfo) -> Self:
        if info.context is not None and self.night > info.context.night.dawns:
            raise ValueError(f"night {self.night} is past the last night, {info.context.night.dawns}")
        if info.context is not None:
            self._is_in_the_run(info.context)
        held = [gift for gift in (*self.boons, *self.heirlooms) if gift not in REPEATABLE]
        for gift in held:
            if held.count(gift) > 1:
                raise ValueError(f'"{gift}" is given twice, and only {" and ".join(REPEATABLE)} repeat')
        return self

    def _is_in_the_run(self, dials: Dials) -> None:
        """An old replay's rules lack the content that came after it."""
        for kind, given, table in (
            ("boon", [*self.boons, *self.heirlooms, *self.lineage.choices], dials.boon),
            ("warren kind", list(self.lineage.habits), dials.warren_kinds),
            ("frame", [self.frame] if self.frame else [], dials.frame),
        ):
            for name in given:
                if name not in table:
                    raise unknown(kind, name, table)
