"""Every number of Knight vs. Pawns but the items' own, which are in `content/items/`."""

from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any

from tickwright.games.knight.dials.waves import (
    BeatTimes,
    Chunks,
    Colours,
    Difficulties,
    Lengths,
    Menus,
    Stream,
)
from tickwright.kit import Content, dial, rules_revision, switch


@dataclass(frozen=True)
class Knight:
    column: int = dial(3, 0, 7, unit="column", why="Near the middle, with most moves open.")
    row: int = dial(7, 0, 7, unit="row", why="On the line that it guards.")
    lives: int = dial(3, 1, 99, unit="lives", why="Two mistakes are forgiven.")
    damage: int = dial(1, 1, 99, unit="health", why="A plain pawn falls to one landing.")
    combo_ms: int = dial(2500, 100, 10_000, unit="ms", why="Time for a hop or two between captures.")
    transform_moves: int = dial(10, 1, 99, unit="moves", why="Long enough to enjoy, too short to settle in.")
    ally_damage: int = dial(1, 1, 9, unit="health", why="An Ally is a pawn like theirs.")
    route_hops: int = dial(4, 1, 6, unit="hops", why="A longer route is out of date before it ends.")
    dozes_after: int = dial(
        0,
        0,
        9999,
        unit="beats",
        why="Items stop after this long with no move. At 0, never: duellists end an idle run instead.",
    )


@dataclass(frozen=True)
class Strike:
    bounce_ms: int = dial(130, 0, 1000, unit="ms", why="One leg of a strike: a tank costs time.")
    stagger: int = dial(1, 0, 9, unit="beats", why="A struck tank stays in reach.")
    early_ms: int = dial(100, 0, 400, unit="ms", why="A strike just ahead of the beat finds its target.")
    late_ms: int = dial(200, 0, 400, unit="ms", why="A strike this late still bounces. People run late.")
    pull_back_ms: int = dial(
        200, 0, 400, unit="ms", why="A pawn can be hit where the player last saw it.", absent=0
    )


@dataclass(frozen=True)
class Practice:
    bounces: int = dial(3, 1, 20, unit="bounces", why="Once may be luck.", source="guessed", absent=3)
    blocked_health: int = dial(
        2, 1, 9, unit="health", why="It survives one hit, so the knight goes round again.", absent=2
    )
    tank_health: int = dial(4, 2, 9, unit="health", why="It outlasts the blocked pawn.", absent=4)


@dataclass(frozen=True)
class Tray:
    first: int = dial(2, 1, 99, unit="captures", why="The first item comes before a newcomer gives up.")
    single_steps: int = dial(2, 0, 99, unit="trays", why="The next few come almost as soon.")
    step: int = dial(2, 0, 99, unit="captures", why="Each later item takes longer, as captures speed up.")
    showy_drops: int = dial(
        2, 0, 9, unit="drops", why="The first items must be seen to work.", source="guessed"
    )


def draft_among(items: int) -> object:
    @dataclass(frozen=True)
    class Draft:
        fewest: int = dial(25, 1, items, unit="items", why="A pool must be too wide to be one fixed build.")
        most: int = dial(30, 1, items, unit="items", why="A full run sees about this many drops.")
        rounds: int = dial(5, 0, 9, unit="picks", why="A draft takes under a minute.", absent=0)
        offers: int = dial(3, 1, 4, unit="bundles", why="As many as can be weighed at a glance.", absent=3)
        bundle: int = dial(5, 1, 8, unit="items", why="One idea, and the picks add up to a pool.", absent=5)

    return Draft()


@dataclass(frozen=True)
class Rescue:
    enabled: bool = switch(True, why="A long stretch at 1 life is tense, and then only tiring.")
    after: int = dial(20, 1, 999, unit="beats", why="About one chunk.", source="guessed")
    one_in: int = dial(8, 1, 99, unit="beats", why="A hope, and no plan.", source="guessed")


@dataclass(frozen=True)
class King:
    enabled: bool = switch(True, why="Gives a run an end to aim for.")
    after: int = dial(1000, 0, 99_999, unit="captures", why="A whole pool has dropped by then.")
    health: int = dial(
        120,
        1,
        99_999,
        unit="health",
        why="In each phase: what a middling build deals on his walk.",
        source="tuned",
    )
    phases: int = dial(3, 1, 3, unit="phases", why="Each favours another kind of build.", absent=1)
    toll: int = dial(
        1,
        0,
        99,
        unit="health",
        why="Each pawn captured wounds him, so any build can.",
        source="tuned",
        absent=0,
    )
    weakness: int = dial(2, 1, 9, unit="×", why="What a phase favours counts for more.", absent=1)
    most_a_blow: int = dial(
        4,
        0,
        999,
        unit="health",
        why="Or stacked multipliers skip the fight. At 0, any.",
        source="tuned",
        absent=0,
    )
    flees_every: int = dial(
        2, 1, 99, unit="beats", why="The last phase is a race.", source="guessed", absent=2
    )
    descends_every: int = dial(3, 1, 99, unit="beats", why="His walk lasts about a chunk.", source="guessed")
    calls_every: int = dial(4, 1, 99, unit="beats", why="Guards come as a pulse.", source="guessed")
    guards: int = dial(2, 0, 5, unit="pawns", why="They must not wall him in.", source="guessed")
    finale_ms: int = dial(
        1500, 0, 9999, unit="ms", why="Presses meant for the King must not start the next wave.", absent=0
    )
    guard_health: int = dial(3, 1, 99, unit="health", why="As tough as the menu's worst.", source="guessed")


@dataclass(frozen=True)
class Turns:
    enabled: bool = switch(False, why="No clock: the pawns wait for your moves.")
    moves_a_beat: int = dial(3, 1, 20, unit="moves", why="About a good player's pace.", source="guessed")


@dataclass(frozen=True)
class Mastery:
    first: int = dial(15, 1, 9999, unit="score", why="Within reach of a second run.", source="guessed")
    factor: int = dial(3, 2, 9, unit="×", why="Each tier is a new stage of the run.", source="guessed")


@dataclass(frozen=True, kw_only=True)
class Dials:
    """`game.py` gives it the items, and the draft that their number allows."""

    knight: Knight = field(default_factory=Knight)
    strike: Strike = field(default_factory=Strike)
    practice: Practice = field(default_factory=Practice)
    tray: Tray = field(default_factory=Tray)
    draft: Any
    rescue: Rescue = field(default_factory=Rescue)
    king: King = field(default_factory=King)
    turns: Turns = field(default_factory=Turns)
    mastery: Mastery = field(default_factory=Mastery)
    chunks: Chunks = field(default_factory=Chunks)
    difficulty: Any = field(default_factory=Difficulties)
    beats: Any = field(default_factory=Lengths)
    beat_ms: Any = field(default_factory=BeatTimes)
    menus: Menus = field(default_factory=Menus)
    colours: Colours = field(default_factory=Colours)
    stream: Stream = field(default_factory=Stream)
    item: Content[Any]
    revision: int = rules_revision()

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Every view looks its cards up by the dials, and there are hundreds to hash."""
        return hash((*(getattr(self, each.name) for each in fields(self)), *self.item.values()))

    @cached_property
    def difficulties(self) -> list[int]:
        return list(vars(self.difficulty).values())

    @cached_property
    def lengths(self) -> list[int]:
        return list(vars(self.beats).values())

    @cached_property
    def beat_times(self) -> list[int]:
        return list(vars(self.beat_ms).values())
