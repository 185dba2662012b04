"""What the entries of every file in `data/` are made of."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from tickwright.games.guild.content.modifiers import ATTRIBUTES, FACTORS, RULES
from tickwright.kit.validation import one_of

Style = Literal["melee", "ranged", "caster"]
Attribute = Annotated[str, one_of("attribute", ATTRIBUTES)]
Amount = Annotated[float, Field(gt=0, le=50)]
Changes = Annotated[dict[Annotated[str, one_of("modifier", FACTORS | RULES)], Amount], Field(min_length=1)]


class Data(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class Named(Data):
    name: str = Field(min_length=1)
    about: str = Field(min_length=1)
