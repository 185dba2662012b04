"""Every number of The Last Warren. Some stand with their entries in `content/`.

The defaults are the preset `classic`.
"""

# A group of dials is frozen, so one default can be shared.
# ruff: noqa: RUF009

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from tickwright.games.warren.compiler.jit import Frozen
from tickwright.games.warren.compiler.structs import Array
from tickwright.games.warren.content.entry import by_number
from tickwright.games.warren.content.family_names import FAMILIES, LEADERS
from tickwright.games.warren.content.frames import FRAMES, Frame
from tickwright.games.warren.content.gifts import GIFTS, Gift
from tickwright.games.warren.content.hunters import HUNTERS, HunterKind
from tickwright.games.warren.content.warrens import WARRENS, WarrenKind
from tickwright.games.warren.dials.family import Dawn, Family, Twin
from tickwright.games.warren.dials.hunters import (
    Belief,
    Estimate,
    Fight,
    Hunter,
    Search,
    Siege,
    Sight,
    Tracks,
)
from tickwright.games.warren.dials.land import Ground, Land, Night
from tickwright.games.warren.dials.spends import Decoy, Dig, Rearguard, Scout
from tickwright.games.warren.dials.troop import Advice, Attunement, Cover, Growth, Route, Troop, Warrens
from tickwright.kit import Content, rules_revision


@dataclass(frozen=True)
class NumberedContent:
    """The tables as compiled rules read them."""

    gifts: Annotated[Array[Gift], len(GIFTS)]
    hunters: Annotated[Array[HunterKind], len(HUNTERS)]
    warrens: Annotated[Array[WarrenKind], len(WARRENS)]


@dataclass(frozen=True)
class Dials(Frozen):
    night: Night = Night()
    land: Land = Land()
    ground: Ground = Ground()
    warren: Warrens = Warrens()
    warren_kinds: Content[WarrenKind] = WARRENS
    attunement: Attunement = Attunement()
    troop: Troop = Troop()
    cover: Cover = Cover()
    growth: Growth = Growth()
    route: Route = Route()
    hunter: Hunter = Hunter()
    hunter_kinds: Content[HunterKind] = HUNTERS
    belief: Belief = Belief()
    estimate: Estimate = Estimate()
    sight: Sight = Sight()
    search: Search = Search()
    tracks: Tracks = Tracks()
    siege: Siege = Siege()
    fight: Fight = Fight()
    decoy: Decoy = Decoy()
    rearguard: Rearguard = Rearguard()
    scout: Scout = Scout()
    dig: Dig = Dig()
    dawn: Dawn = Dawn()
    boon: Content[Gift] = GIFTS
    family: Family = Family()
    family_names: Content[None] = FAMILIES
    leader_names: Content[None] = LEADERS
    twin: Twin = Twin()
    advice: Advice = Advice()
    frame: Content[Frame] = FRAMES
    revision: int = rules_revision()

    @cached_property
    def numbered(self) -> NumberedContent:
        return NumberedContent(
            by_number(self.boon), by_number(self.hunter_kinds), by_number(self.warren_kinds)
        )
