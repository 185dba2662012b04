"""The dials that say who enters, and how fast."""

from collections.abc import Sequence
from dataclasses import dataclass, field, make_dataclass
from typing import Any

from tickwright.kit import dial, switch

MOODS = ("calm", "rising", "spike")
ARMOURED, SKITTISH, EMBER, MOLE = "armoured", "skittish", "ember", "mole"
GLUTTON, THIEF, HEAVY, STUBBORN = "glutton", "thief", "heavy", "stubborn"
DUELLIST = "duellist"
COLOURS = {
    ARMOURED: "Is immune to hits.",
    SKITTISH: "Marches twice a beat once it has been hit.",
    EMBER: "Cannot be Frozen.",
    MOLE: "Burrows under fire and walls.",
    GLUTTON: "Eats an Ally unharmed.",
    THIEF: "Steals the coins, gems and carriers beside it.",
    HEAVY: "Costs {heavy_lives:life} if it escapes.",
    STUBBORN: "Cannot be staggered.",
    DUELLIST: "No item can touch it, or absorb its escape. Take it yourself.",
}
DEALT_COLOURS = [colour for colour in COLOURS if colour != DUELLIST]
"""A run brings some of these, and always duellists."""


def mood_of(chunk: int) -> str:
    return MOODS[(chunk - 1) % len(MOODS)]


def _by_chunk(name: str, values: Sequence[int], low: int, high: int, unit: str, why: str) -> type:
    fields = [
        (f"chunk_{chunk}", int, dial(value, low, high, unit=unit, why=why.format(mood=mood_of(chunk))))
        for chunk, value in enumerate(values, start=1)
    ]
    return make_dataclass(name, fields, frozen=True)


Difficulties = _by_chunk(
    "Difficulties",
    (1, 2, 4, 2, 3, 6, 4, 5, 9, 5, 7, 12, 7, 9, 15, 9, 12, 19, 12, 15, 24, 15, 19, 30),
    *(1, 200, "points", "A {mood} chunk: each three build to a spike, and the next start lower."),
)
Lengths = _by_chunk(
    "Lengths",
    (12, 18, 24, 12, 16, 24, 12, 16, 24, 12, 18, 24),
    *(1, 200, "beats", "A {mood} chunk: the harder, the longer."),
)
BeatTimes = _by_chunk(
    "BeatTimes",
    (1000, 950, 850, 950, 900, 750, 900, 850, 700, 850, 800, 600),
    *(100, 5000, "ms", "A {mood} chunk: the pulse tells the mood."),
)


@dataclass(frozen=True)
class Chunks:
    enabled: bool = switch(True, why="Off, plain pawns come in one quickening stream.")
    first_entry_ms: int = dial(
        400, 0, 9999, unit="ms", why="A chunk's first pawn comes soon, and off the beat.", absent=0
    )
    rest: int = dial(4, 0, 99, unit="beats", why="A breath after each spike.")
    growth: float = dial(1.3, 1.0, 3.0, unit="×", why="Past the table, each three chunks outgrow the last.")
    most_difficulty: int = dial(500, 1, 5000, unit="points", why="More than the top row can let in.")
    shortest_beat_ms: int = dial(400, 50, 5000, unit="ms", why="A faster beat leaves no time to bounce.")
    health_a_point: float = dial(3.0, 0.5, 20.0, unit="health", why="What a point of difficulty buys.")
    swing: float = dial(0.15, 0.0, 0.5, unit="share", why="No two runs have the same count.")
    skulls_from: int = dial(6, 0, 999, unit="points", why="Skulls wait until moving is second nature.")
    skulls_a_point: float = dial(0.8, 0.0, 5.0, unit="skulls", why="They punish moving without looking.")
    edges_from: int = dial(4, 0, 999, unit="points", why="Edge columns are the hardest to reach.")


def _menu(first_chunk: int, *cards: int) -> type:
    fields = [
        ("from_chunk", int, dial(first_chunk, 1, 999, unit="chunk", why="Tanks come as builds grow.")),
        *(
            (
                f"health_{health}",
                int,
                dial(count, int(health == 1), 9, unit="cards", why="Its share of the menu."),
            )
            for health, count in enumerate(cards, start=1)
        ),
    ]
    return make_dataclass("Menu", fields, frozen=True)


@dataclass(frozen=True)
class Menus:
    light: Any = field(default_factory=_menu(9, 3, 1, 0))
    mixed: Any = field(default_factory=_menu(12, 2, 2, 1))
    heavy: Any = field(default_factory=_menu(15, 1, 2, 2))

    def of(self, chunk: int) -> list[int]:
        """The healths to draw from."""
        for menu in (self.heavy, self.mixed, self.light):
            if chunk >= menu.from_chunk:
                return [1] * int(menu.health_1) + [2] * int(menu.health_2) + [3] * int(menu.health_3)
        return [1]


def _first_chunk(chunk: int, answers: str) -> int:
    return dial(
        chunk, 1, 999, unit="chunk", why=f"The first with pawns that answer {answers}.", source="guessed"
    )


@dataclass(frozen=True)
class Colours:
    share: float = dial(
        0.4, 0.0, 1.0, unit="share", why="Enough for a gap in a build to cost lives.", source="tuned"
    )
    a_run: int = dial(4, 0, 8, unit="colours", why="Few enough to draft against.", source="guessed", absent=8)
    duellist: int = dial(
        13,
        1,
        999,
        unit="chunk",
        why="The first with pawns that answer builds that play alone.",
        source="tuned",
        absent=13,
    )
    duellist_every: int = dial(
        3,
        0,
        99,
        unit="beats",
        why="More than any build can heal or absorb. At 0, none come.",
        source="tuned",
        absent=0,
    )
    heavy_lives: int = dial(2, 1, 9, unit="lives", why="Letting one through must hurt.")
    stubborn: int = _first_chunk(13, "strikes")
    armoured: int = _first_chunk(14, "ranged builds")
    ember: int = _first_chunk(16, "freezing")
    mole: int = _first_chunk(17, "fire and walls")
    glutton: int = _first_chunk(19, "summons")
    thief: int = _first_chunk(20, "economy")
    skittish: int = _first_chunk(22, "weak hits from afar")
    heavy: int = _first_chunk(23, "spare lives")

    def of(self, chunk: int, brought: list[str]) -> list[str]:
        return [colour for colour in brought if chunk >= getattr(self, colour)]


@dataclass(frozen=True)
class Stream:
    beat_ms: int = dial(850, 50, 5000, unit="ms", why="A walking pace.")
    beat_step_ms: int = dial(80, 0, 1000, unit="ms", why="The beat quickens with the score.")
    score_a_step: int = dial(100, 1, 9999, unit="score", why="Each quickening is an event.")
    shortest_beat_ms: int = dial(100, 20, 5000, unit="ms", why="Nobody outlasts it.")
    first_pawn_ms: int = dial(400, 0, 9999, unit="ms", why="There is something to do at once.")
    gap_ms: int = dial(2000, 50, 9999, unit="ms", why="One pawn at a time, at first.")
    gap_step_ms: int = dial(15, 0, 999, unit="ms a second", why="Pressure rises even for a low score.")
    gap_floor_ms: int = dial(450, 20, 9999, unit="ms", why="Time alone takes it no further.")
    rush_from: int = dial(50, 0, 9999, unit="score", why="By then a build has begun.")
    rush_score: int = dial(285, 1, 9999, unit="score", why="This much more doubles the flow.")
    shortest_gap_ms: int = dial(120, 20, 9999, unit="ms", why="The top row can hold no more.")
