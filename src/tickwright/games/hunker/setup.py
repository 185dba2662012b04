"""What a run brings with it: the player's record, or a designer's chosen starting point."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, model_validator

from tickwright.kit import BadInput, unknown


class Setup(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)

    day: int = Field(default=1, ge=1, le=999, description="The day to start on.")
    stores: dict[str, Annotated[int, Field(ge=0)]] = Field(
        default={}, max_length=99, description="Stores and gauges that start at other amounts."
    )
    things: dict[
        Annotated[str, Field(min_length=1, max_length=40)], dict[str, Annotated[int, Field(ge=1)]]
    ] = Field(
        default={}, max_length=99, description="Things in the pack: each name, with its effects' levels."
    )
    winters: int = Field(default=0, ge=0, le=10**9, description="Winters played before. The first teaches.")
    has_thawed: bool = Field(default=False, description="A thaw has been seen, so endless winter is open.")

    @model_validator(mode="after")
    def _fits_the_ledger(self, info: ValidationInfo) -> Self:
        if info.context is None:
            return self
        entries = info.context.table.entries
        for name, amount in self.stores.items():
            if name not in entries:
                raise unknown("store", name, entries)
            if amount > entries[name].most:
                raise BadInput(f"{name} can be at most {entries[name].most}.")
        table = info.context.table
        if len(self.things) > table.terms.most_things:
            raise BadInput(f"the pack holds at most {table.terms.most_things} things.")
        for name, level in (line for effects in self.things.values() for line in effects.items()):
            if name not in table.effects:
                raise unknown("effect", name, table.effects)
            if level > table.effects[name].offer.cap:
                raise BadInput(f"{name} can be at most level {table.effects[name].offer.cap}.")
        if self.stores.get("health") == 0:
            raise BadInput("health must be at least 1.")
        return self
