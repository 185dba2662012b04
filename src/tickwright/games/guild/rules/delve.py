"""The whole state of a game."""

from collections import deque
from dataclasses import dataclass, field
from typing import Annotated

from tickwright.games.guild.dials import Dials
from tickwright.games.guild.rules.dice import die
from tickwright.games.guild.rules.people import NEWER, Build, Departed, Hero, Item, Monster, Stats
from tickwright.kit import Event

MAX_JOURNAL, MAX_REASONS = 60, 6
STORES = ("food", "water", "oil")
Ways = dict[int, tuple[int, int]]
"""For each room, the next one on the way to a goal, and how many are left."""


@dataclass(slots=True)
class Room:
    cell: tuple[int, int]
    ways: list[int]
    is_explored: bool = False
    monsters: list[Monster] = field(default_factory=list)
    is_lair: bool = False
    """A monsters' camp."""
    is_camp: bool = False
    finds: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Lock:
    door: tuple[int, int]
    key_room: int
    has_key: bool = False
    is_open: bool = False


@dataclass(slots=True)
class Battle:
    room: int
    began: int
    call: float = 0.0
    """How long the monsters have been calling for help."""


@dataclass(slots=True)
class Band:
    plan: str = ""
    room: int = 0
    beyond: int = -1
    """The unknown room behind the door that it is making for."""
    why: str = ""
    since: int = -1
    """When it began to rest, or to listen at a door."""
    has_rested: bool = False
    """Since it last opened a door."""


@dataclass(slots=True)
class Riddle:
    """A ghost or a puzzle."""

    id: int
    kind: str
    is_ghost: bool
    depth: int
    room: int
    answer: str
    untried: list[str]
    """In the order in which the heroes will try them."""
    trying: int = 0
    tried: list[str] = field(default_factory=list)
    clues: list[str] = field(default_factory=list)
    is_known: bool = False
    form: Annotated[str, NEWER] = ""
    """A ghost's kind of riddle. In revision 1 it is empty, and each wants one of the wishes."""


@dataclass(slots=True, frozen=True)
class Parcel:
    """Its stakes are those that were shown when it was sent."""

    keepsakes: list[str]
    """The names that it adds to the collection."""
    risk: float
    bounty: int
    sent: int
    due: int


@dataclass(slots=True)
class Delve:
    dials: Dials
    seed: int
    classes: list[str]
    """Those that can be taken."""
    callings: list[str]
    """What each new hero starts as, in turn."""
    stores: dict[str, int]
    collection: list[str]
    badges: list[str]
    depth: int = 0
    key: int = 0
    """The level's dice."""
    time: int = 0
    ending: str = ""
    last_id: int = 0
    rooms: list[Room] = field(default_factory=list)
    locks: list[Lock] = field(default_factory=list)
    entrance: int = 0
    exit: int = 0
    spreading: float = 0.0
    spreads: int = 0
    heroes: list[Hero] = field(default_factory=list)
    recruited: int = 0
    bands: list[Band] = field(default_factory=list)
    battles: list[Battle] = field(default_factory=list)
    rations: str = "fair"
    spare: list[Item] = field(default_factory=list)
    curios: list[str] = field(default_factory=list)
    relics: dict[str, bool] = field(default_factory=dict)
    """Each that is held, and whether it is worn."""
    boons: dict[str, int] = field(default_factory=dict)
    curses: dict[str, int] = field(default_factory=dict)
    """Each with the level on which it lifts."""
    modifiers: dict[str, float] = field(default_factory=dict)
    used: dict[str, int] = field(default_factory=dict)
    """On this level, of what is limited by the level."""
    riddles: list[Riddle] = field(default_factory=list)
    parcel: Parcel | None = None
    met: dict[str, int] = field(default_factory=dict)
    """How often each class, relic, haunting and puzzle has turned up."""
    tally: dict[str, int] = field(default_factory=dict)
    offered: dict[str, int] = field(default_factory=dict)
    taken: dict[str, int] = field(default_factory=dict)
    """These count the player's choices of classes, relics and boons. No rule reads them."""
    progress_at: int = 0
    longest_stall: int = 0
    is_detour: bool = False
    wants_detour: bool = False
    leaves_at: int = -1
    """When a party that lingers at the stairs will go down."""
    boldness: float = 0.0
    """What deaths on this level have added to the monsters' damage."""
    house: str = ""
    founding: str = ""
    """The relic that the game began with."""
    departed: list[Departed] = field(default_factory=list)
    notes: dict[str, int] = field(default_factory=dict)
    falls: dict[str, int] = field(default_factory=dict)
    """On this level, by cause."""
    falls_without: dict[str, int] = field(default_factory=dict)
    """On this level, by each class of which the hero's band had no rank."""
    tally_above: dict[str, int] = field(default_factory=dict)
    """As it was when this level began."""
    lost_camps: list[int] = field(default_factory=list)
    """The rooms on this level in which monsters have taken a camp."""
    relic_finds: list[tuple[str, int, int]] = field(default_factory=list)
    """Each relic that was found in play, with the tick and the depth. No rule reads these seven."""
    journal: list[tuple[int, str, str]] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    routes: dict[int, tuple[Ways, deque[int]]] = field(default_factory=dict)
    """For each goal, the ways found so far and the rooms left to search from. It is a cache, and unsaved."""
    builds: dict[int, Build] = field(default_factory=dict)
    """By hero. So is this."""
    gear_stats: dict[int, Stats] = field(default_factory=dict)
    """By item. So is this."""
    is_watched: bool = True
    """Without an onlooker, what only a screen would show gets no event. No rule depends on it."""

    def die(self, luck: int, first: int = 0, second: int = 0) -> float:
        return die(self.key, luck, first, second)

    @property
    def is_first_revision(self) -> bool:
        return self.dials.revision < 2

    def has_opened(self, system: str) -> bool:
        opens_at: int = getattr(self.dials.opens, system)
        return self.depth >= opens_at

    def has_battle(self, room: int) -> bool:
        for battle in self.battles:
            if battle.room == room:
                return True
        return False

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def count(self, name: str, amount: int = 1) -> None:
        try:
            self.tally[name] += amount
        except KeyError:
            self.tally[name] = int(amount)

    def note(self, name: str, amount: int = 1) -> None:
        self.notes[name] = self.notes.get(name, 0) + amount

    def meet(self, name: str) -> None:
        self.met[name] = self.met.get(name, 0) + 1

    def count_offer(self, name: str) -> None:
        self.offered[name] = self.offered.get(name, 0) + 1

    def count_pick(self, name: str) -> None:
        self.taken[name] = self.taken.get(name, 0) + 1

    def stock(self, name: str, amount: int) -> None:
        held, most = self.stores[name] + amount, self.dials.needs.most
        self.stores[name] = 0 if held < 0 else most if held > most else held

    def progress(self) -> None:
        if self.time - self.progress_at > self.dials.moods.doubt:
            self.record("heart", "That is more like it. They take heart again.")
        self.longest_stall = max(self.longest_stall, self.time - self.progress_at)
        self.progress_at = self.time

    def tell(self, kind: str, text: str, /, **facts: object) -> None:
        if self.is_watched:
            self.events.append({"t": self.time, "type": kind, "text": text, **facts})

    def record(self, kind: str, text: str, /, **facts: object) -> None:
        """Tell it, and write it in the journal."""
        if self.is_watched:
            self.events.append({"t": self.time, "type": kind, "text": text, **facts})
        self.journal.append((self.time, kind, text))
        if len(self.journal) > MAX_JOURNAL:
            del self.journal[0]

    def explain(self, hero: Hero, why: str) -> None:
        """A reason that comes round again moves up, so that two in turn do not crowd out the rest."""
        reasons = hero.reasons
        if reasons and reasons[-1][1] == why:
            return
        for reason in reasons:
            if reason[1] == why:
                reasons.remove(reason)
                break
        else:
            if len(reasons) == MAX_REASONS:
                del reasons[0]
        reasons.append((self.time, why))
