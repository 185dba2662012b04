"""Heroes, monsters and what they carry."""

from dataclasses import dataclass, field
from operator import not_
from typing import Annotated

from pydantic import Field

WELL, PANICKED, FALLEN = "well", "panicked", "fallen"
FULL = 100.0
"""The top of every gauge but health."""
NEWER = Field(exclude_if=not_)
"""Marks a field that is saved only once it is set, so that it changes no hash of revision 1."""


def on_gauge(points: float) -> float:
    """Held between empty and full."""
    return 0.0 if points <= 0.0 else FULL if points > FULL else points


@dataclass(slots=True)
class Item:
    id: int
    adjective: int
    metal: int
    gem: str
    family: str
    is_cursed: bool = False
    attachment: int = 0
    """Levels for which a cursed piece has been worn."""
    is_allotted: bool = False
    """The player chose who has it, or that nobody does."""
    thing: Annotated[str, NEWER] = ""
    """In revision 1 it is empty, and `family` names the thing."""
    pattern: Annotated[str, NEWER] = ""
    epithet: Annotated[str, NEWER] = ""


@dataclass(frozen=True, slots=True)
class Stats:
    """What an item's name says."""

    name: str
    slot: str
    power: int
    bonuses: tuple[tuple[str, float], ...] = ()
    """Points added, by attribute."""
    multiplies: str = ""
    """The attribute of its epithet."""


@dataclass(frozen=True, slots=True)
class Art:
    """What the ranks in one class let a hero do."""

    name: str
    style: str
    attribute: str
    share: float
    """Of the hero's ranks."""
    skill: float
    practice: float


@dataclass(frozen=True, slots=True)
class Training:
    """What follows from a hero's ranks alone."""

    bases: dict[str, float]
    style: str
    arts: list[Art]


Build = tuple[Training, dict[str, float], dict[str, float], int]
"""A hero's training, what is added to each attribute and what multiplies it, and its cursed pieces."""


@dataclass(slots=True)
class Sheet:
    """What follows from a hero's ranks, gear and state. It is worked out only when those change."""

    attributes: dict[str, float] = field(default_factory=dict)
    health: int = 1
    speed: float = 0.0
    turn: float = 1.0
    tiring: float = 1.0
    style: str = "melee"
    attack: str = "jab"
    damage: float = 0.0
    healing: float = 0.0
    guarding: float = 0.0
    singing: float = 0.0
    """This and `guarding` run from 0 to 1, for a hero of that class alone."""
    cursed: int = 0
    misses: Annotated[float, NEWER] = 0.0


@dataclass(slots=True)
class Story:
    """What has happened to a hero, and what it has left behind."""

    deeds: dict[str, int] = field(default_factory=dict)
    kindnesses: dict[str, int] = field(default_factory=dict)
    """Done to each other hero, by name."""
    traits: list[str] = field(default_factory=list)
    friends: list[str] = field(default_factory=list)
    scars: list[str] = field(default_factory=list)
    """The kinds of monster that left them."""
    mourned: list[str] = field(default_factory=list)
    nickname: str = ""
    felled_by: str = ""
    history: list[tuple[int, str]] = field(default_factory=list)
    """Each line with its level."""


@dataclass(slots=True, eq=False)
class Hero:
    id: int
    name: str
    bar: dict[str, int]
    """Notches, by class."""
    nature: tuple[float, float]
    """The Pride and Confidence that it drifts back to."""
    pride: float
    confidence: float
    fed: float
    watered: float
    ranks: dict[str, int] = field(default_factory=dict)
    level: int = 0
    experience: float = 0.0
    gear: dict[str, Item] = field(default_factory=dict)
    sheet: Sheet = field(default_factory=Sheet)
    health: int = 1
    dread: float = 0.0
    resolve: float = FULL
    lamp: float = FULL
    status: str = WELL
    fell_at: int = 0
    band: int = 0
    room: int = 0
    ready: float = 0.0
    """When it next acts. It is never an int, which would be slower to compare."""
    stunned_until: float = 0.0
    dodge: float = 0.0
    target: int = 0
    reasons: list[tuple[int, str]] = field(default_factory=list)
    """Its last few choices, each with its tick and its why."""
    story: Annotated[Story | None, NEWER] = None


@dataclass(slots=True, eq=False)
class Monster:
    id: int
    kind: str
    style: str
    knacks: dict[str, float]
    health: int
    most_health: int
    damage: float
    turn: float
    dodge: float
    ready: float = 0.0
    stunned_until: float = 0.0
    turns: int = 0
    lessons: int = 1
    """Its worth in experience. What is summoned or split off has none, or it could be farmed."""
    misses: Annotated[float, NEWER] = 0.0
    is_hushed: Annotated[bool, NEWER] = False


@dataclass(slots=True, frozen=True)
class Departed:
    name: str
    ranks: dict[str, int]
    story: Story
