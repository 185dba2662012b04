"""The words that gear is named with."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from tickwright.games.guild.content.entries import Attribute, Data, Style
from tickwright.kit import BadInput, unknown
from tickwright.kit.validation import one_of

SLOTS = ("weapon", "off hand", "head", "neck", "back", "chest", "hands", "waist", "legs", "feet", "finger")
Slot = Annotated[str, one_of("slot", SLOTS)]


class Family(Data):
    adjectives: list[str] = Field(min_length=1)
    has_metal: bool = True
    has_gem: bool = False


class Pattern(Data):
    family: str
    raises: Attribute


class Thing(Data):
    slot: Slot
    family: str
    shape: str = ""
    raises: list[Attribute] = Field(default=[], max_length=2)


class Gear(Data):
    metals: list[str] = Field(min_length=1)
    families: dict[str, Family]
    gems: dict[str, Attribute] = Field(min_length=1)
    epithets: dict[str, Attribute]
    patterns: dict[str, Pattern]
    things: dict[str, Thing] = Field(min_length=1)

    @model_validator(mode="after")
    def _suits_its_families(self) -> Self:
        for name, each in (self.patterns | self.things).items():
            if each.family not in self.families:
                raise BadInput(f"{name}: {unknown('family', each.family, self.families)}")
        for name, thing in self.things.items():
            if self.families[thing.family].has_gem == bool(thing.raises):
                raise BadInput(f"{name}: a thing needs `raises`, unless it has a gem.")
        return self


class FirstFamily(Data):
    slot: Slot
    style: Style | None = None


class FirstGear(Data):
    """Of revision 1."""

    adjectives: list[str]
    metals: list[str]
    gems: dict[str, Attribute]
    families: dict[str, FirstFamily]
