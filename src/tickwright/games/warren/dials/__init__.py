"""Every number of The Last Warren. The defaults are the preset `classic`."""

# A group of dials is frozen, so one default can be shared.
# ruff: noqa: RUF009

from dataclasses import dataclass

from tickwright.games.warren.compiler.jit import Frozen
from tickwright.games.warren.dials.family import Boons, Dawn, Family, Twin
from tickwright.games.warren.dials.hunters import (
    Belief,
    Estimate,
    Fight,
    Hunter,
    HunterKind,
    Search,
    Siege,
    Sight,
    Tracks,
)
from tickwright.games.warren.dials.land import Frames, Ground, Land, Night
from tickwright.games.warren.dials.spends import Decoy, Dig, Rearguard, Scout
from tickwright.games.warren.dials.troop import Advice, Attunement, Cover, Growth, Route, Troop, Warrens


@dataclass(frozen=True)
class Dials(Frozen):
    night: Night = Night()
    land: Land = Land()
    ground: Ground = Ground()
    warren: Warrens = Warrens()
    attunement: Attunement = Attunement()
    troop: Troop = Troop()
    cover: Cover = Cover()
    growth: Growth = Growth()
    route: Route = Route()
    hunter: Hunter = Hunter()
    sweeper: HunterKind = HunterKind()
    tracker: HunterKind = HunterKind(from_night=2, strength=0.9, sight=4)
    listener: HunterKind = HunterKind(from_night=3, strength=0.8, sight=3, hearing=1.9)
    hound: HunterKind = HunterKind(from_night=4, strength=1.3, sight=4, hearing=0.8, move_points=3.0)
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
    boon: Boons = Boons()
    family: Family = Family()
    twin: Twin = Twin()
    advice: Advice = Advice()
    frame: Frames = Frames()
