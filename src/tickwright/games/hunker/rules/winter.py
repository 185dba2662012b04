"""The whole state of a run."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from tickwright.games.hunker.content.days import Weather
from tickwright.games.hunker.content.foes import Beast, Raider
from tickwright.games.hunker.dials import Dials
from tickwright.games.hunker.rules.grid import CABIN, DOOR, ROOM_MAT
from tickwright.kit import Event, Fields, roll
from tickwright.kit.llm import Design, Prompt, Proposal, Ruling

MAX_DEEDS = 200


class Luck(IntEnum):
    """What a die is rolled for."""

    POND = 1
    SITE = 2
    WEATHER = 3
    ARRIVAL = 4
    ATTEMPT = 5
    CATCH = 6
    DIRECTOR = 7
    SEVERITY = 8


@dataclass
class Site:
    kind: str
    takings: int


@dataclass
class Foe:
    id: int
    kind: str
    tile: int
    health: int
    marks: list[int] = field(default_factory=list)
    """The tiles that it strikes on its next turn."""
    dazed: int = 0
    is_raider: bool = False
    is_tracked: bool = False
    """An event has told of it, so it stays in view."""


@dataclass
class Thing:
    id: int
    design: Design
    uses: int
    most_uses: int
    tile: int | None = None
    """None while it is in the pack."""


@dataclass(frozen=True)
class Precedent:
    text: str
    proposal: Proposal


@dataclass(frozen=True)
class Bedtime:
    """What was settled before a siege began, so that the siege cannot make the bill untrue."""

    heating: int
    unfed: int


@dataclass
class Plan:
    """The Director's choices for one day and its night, as the engine allowed them."""

    weather: str = "clear"
    event: str = "none"
    rot: int = 0
    blight: int = 0
    regrowth: int = 0
    raiders: list[str] = field(default_factory=list)
    quarter: str = "north"
    omen: str = ""


@dataclass
class Winter:
    dials: Dials
    seed: int
    stores: dict[str, int]
    day: int = 1
    time: int = 0
    turn: int = 0
    """Of today."""
    severity: float = 1.0
    """How fast this winter's cold and threat rise, against the usual. No judge has a say in it."""
    is_endless: bool = False
    ending: str = ""
    ground: list[str] = field(default_factory=list)
    sites: dict[int, Site] = field(default_factory=dict)
    foes: list[Foe] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)
    burning: dict[int, int] = field(default_factory=dict)
    """Turns left, by foe."""
    poisoned: dict[int, int] = field(default_factory=dict)
    """Turns left, by foe. One that has run its course stays, since the meat is still spoiled."""
    startled: list[int] = field(default_factory=list)
    """The foes that have heard a noise, and will ignore the next."""
    last_id: int = 0
    tile: int = DOOR
    """The door stands for all of the inside."""
    room: tuple[int, int] = ROOM_MAT
    chill: int = 0
    plan: Plan = field(default_factory=Plan)
    threat: float = 0.0
    muster: float = 0.0
    """The part of the threat that only raiders can spend."""
    siege_turns: int = 0
    """Left of tonight's siege."""
    last_siege: int = 0
    bedtime: Bedtime | None = None
    burned: int = 0
    """Fuel, last night."""
    asking: str = ""
    intent: tuple[str, str] | None = None
    """The surface and the words that are before the judge, or that the ruling is on."""
    ruling: Ruling | None = None
    later: Prompt | None = None
    """What is left of the words that were last ruled on."""
    precedents: dict[str, Precedent] = field(default_factory=dict)
    tricks: dict[str, int] = field(default_factory=dict)
    attempts: int = 0
    """Risky ones, committed today."""
    judges: list[str] = field(default_factory=list)
    """Each that has answered, the latest last."""
    tally: dict[str, int] = field(default_factory=dict)
    picks: dict[str, tuple[int, int]] = field(default_factory=dict)
    """For each effect and gain, how many rulings offered it and how many of those were committed to."""
    deeds: list[Fields] = field(default_factory=list)
    """The log from which the ending is told."""
    feats: dict[str, int] = field(default_factory=dict)
    """How much each thing has done, by its id and the feat, as in "3 felled"."""
    harms: list[str] = field(default_factory=list)
    """What took each of the last points of health."""
    last_blow: str = ""
    events: list[Event] = field(default_factory=list)
    last_routes: Any = field(default=None, compare=False, repr=False)
    """A cache for `routes`, which checks it against the land before each use."""
    last_outlook: Any = field(default=None, compare=False, repr=False)
    """The same for `outlook`."""

    def copy(self) -> "Winter":
        """It shares the designs, the ruling, and each precedent and deed, which no rule changes."""
        twin = Winter(**_fields(self))
        twin.sites = {tile: Site(**vars(site)) for tile, site in self.sites.items()}
        twin.foes = [Foe(**_fields(foe)) for foe in self.foes]
        twin.things = [Thing(**vars(thing)) for thing in self.things]
        twin.plan = Plan(**_fields(self.plan))
        twin.last_routes = None
        return twin

    @property
    def is_inside(self) -> bool:
        return self.tile == DOOR

    @property
    def weather(self) -> Weather:
        return self.dials.weather[self.plan.weather]

    def beast(self, kind: str) -> Beast:
        return self.dials.foes[kind]

    def raider(self, kind: str) -> Raider:
        return self.dials.raiders[kind]

    def die(self, luck: Luck, first: int = 0, second: int = 0) -> float:
        return roll(self.seed, luck, self.day, first, second)

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def foe_at(self, tile: int) -> Foe | None:
        for foe in self.foes:
            if foe.tile == tile:
                return foe
        return None

    def thing_at(self, tile: int) -> Thing | None:
        for thing in self.things:
            if thing.tile == tile:
                return thing
        return None

    def barriers(self) -> list[int]:
        tiles = []
        for thing in self.things:
            if thing.tile is not None and "barrier" in thing.design.effects:
                tiles.append(thing.tile)
        return tiles

    def solid_tiles(self) -> set[int]:
        return {*CABIN, *self.sites, *self.barriers()}

    def is_solid(self, tile: int) -> bool:
        """Whether it is one of `solid_tiles`, without making the set."""
        for thing in self.things:
            if thing.tile == tile and "barrier" in thing.design.effects:
                return True
        return tile in self.sites or tile in CABIN

    def add(self, name: str, amount: int) -> int:
        """Change a store, within its bounds, and say by how much it changed."""
        before, most = self.stores[name], self.dials.table.entries[name].most
        after = before + amount
        self.stores[name] = 0 if after < 0 else most if after > most else after
        return self.stores[name] - before

    def clear_foes(self) -> None:
        self.foes, self.burning, self.poisoned, self.startled = [], {}, {}, []

    def count(self, name: str) -> None:
        self.tally[name] = self.tally.get(name, 0) + 1

    def tell(self, kind: str, text: str, /, **facts: object) -> None:
        self.events.append({"t": self.time, "type": kind, "text": text, **facts})

    def remember(self, kind: str, **facts: object) -> None:
        self.deeds = [*self.deeds[1 - MAX_DEEDS :], {"day": self.day, "kind": kind, **facts}]

    def hurt(self, amount: int, cause: str, text: str) -> None:
        if self.ending or amount <= 0:
            return
        lost = -self.add("health", -amount)
        self.tell("hurt", text, amount=lost, cause=cause)
        self.harms = [*self.harms, *[cause] * lost][-self.dials.table.entries["health"].most :]
        self.last_blow = text
        if self.stores["health"] == 0:
            self.ending = cause
            self.tell("death", f"You die of {cause}.", cause=cause, mark=True)


def _fields(part: object) -> Fields:
    """With a copy of each list and table."""
    return {name: each.copy() if type(each) in (list, dict) else each for name, each in vars(part).items()}


def listed(amounts: dict[str, int]) -> str:
    return ", ".join([f"{amount} {name}" for name, amount in amounts.items() if amount])
