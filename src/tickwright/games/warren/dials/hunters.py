"""Dials of the hunters, their search and their fights."""

from dataclasses import dataclass

from tickwright.kit import dial, switch


@dataclass(frozen=True)
class Hunter:
    strength: float = dial(7.73, 0.5, 50.0, unit="people", why="Beats a new troop, loses to a settled one.")
    nightly_gain: float = dial(0.287, 0.0, 2.0, unit="share a night", why="Outgrows any one way of playing.")
    first_night: int = dial(2, 0, 6, unit="hunters", why="Two can be watched at once by a newcomer.")
    more_a_night: int = dial(1, 0, 3, unit="hunters", why="Each night leaves less room.")
    reinforce_every: int = dial(11, 5, 120, unit="ticks", why="The night tightens as the troop grows.")
    returns_after: int = dial(12, 1, 120, unit="ticks", why="A kill buys time, not peace.")
    bank: float = dial(3.0, 0.0, 9.0, unit="move points", why="Enough to save up for a forest.")
    entry_gap: int = dial(
        5, 0, 12, unit="cells", why="None arrives nearer, so no start is hopeless.", absent=0
    )


@dataclass(frozen=True)
class Belief:
    run_habit: float = dial(4.0, 0.0, 20.0, unit="weight", why="A favourite warren is searched first.")
    family_habit: float = dial(2.0, 0.0, 20.0, unit="weight", why="So is the kind that the family favours.")
    hearing_radius: float = dial(1.27, 0.0, 5.0, unit="cells a noise", why="Turns growth into danger.")
    hearing_blur: float = dial(0.75, 0.25, 4.0, unit="cells", why="The edge of earshot is a gamble.")
    silence: float = dial(0.9, 0.0, 0.99, unit="share", why="Silence is strong evidence, never proof.")
    seen_empty: float = dial(0.08, 0.001, 1.0, unit="×", why="A look nearly clears open ground.")
    poked_empty: float = dial(0.05, 0.001, 1.0, unit="×", why="A poked warren is safe for a while.")
    spread: float = dial(0.17, 0.0, 1.0, unit="share a tick", why="What hunters know goes stale.")
    homing: float = dial(0.04, 0.0, 1.0, unit="share a tick", why="They expect the troop to go to ground.")
    located: float = dial(0.5, 0.05, 0.99, unit="probability", why="More likely here than anywhere else.")


@dataclass(frozen=True)
class Estimate:
    enabled: bool = switch(False, why="Off, hunters know the troop's exact size.", absent=False)
    prior: float = dial(
        5.0,
        1.0,
        100.0,
        unit="people",
        why="The least that they expect at dusk: about a new troop.",
        source="guessed",
        absent=5.0,
    )
    growth: float = dial(
        1.3,
        0.0,
        5.0,
        unit="people a tick",
        why="They expect a troop to grow, but not how fast.",
        source="guessed",
        absent=1.3,
    )
    gain: float = dial(
        0.25,
        0.0,
        1.0,
        unit="share",
        why="How far one wholly unexpected sound or silence moves them.",
        source="guessed",
        absent=0.25,
    )
    eavesdrop: float = dial(
        0.3,
        0.0,
        1.0,
        unit="share a tick",
        why="Once they know which warren they hear, its loudness gives the size away.",
        source="guessed",
        absent=0.0,
    )


@dataclass(frozen=True)
class Sight:
    through_forest: int = dial(2, 0, 8, unit="cells", why="A belt of trees breaks a line of sight.")
    into_forest: int = dial(2, 0, 8, unit="cells", why="Standing in trees hides the troop from afar.")
    poke: int = dial(1, 0, 3, unit="cells", why="A warren must be visited to be cleared.")


@dataclass(frozen=True)
class Search:
    reach: float = dial(9.0, 1.0, 50.0, unit="cells", why="A cell this far off is worth half as much.")
    crowding: int = dial(3, 0, 10, unit="cells", why="Hunters fan out instead of queueing.")
    rethink_every: int = dial(3, 1, 20, unit="ticks", why="A hunter commits long enough to be read.")
    sector_floor: float = dial(0.02, 0.0, 1.0, unit="probability", why="A sweeper gives up a cleared sector.")


@dataclass(frozen=True)
class Tracks:
    last: int = dial(14, 0, 120, unit="ticks", why="A move stays dangerous for a while after it ends.")
    nose: int = dial(1, 0, 3, unit="cells", why="A tracker must cross a trail to find it.", source="guessed")
    end_weight: float = dial(
        0.15, 0.0, 2.0, unit="probability", why="A trail points at the warrens near its end."
    )
    end_range: int = dial(4, 0, 12, unit="cells", why="Usually one warren, sometimes two.")


@dataclass(frozen=True)
class Siege:
    enabled: bool = switch(True, why="Off, growth goes on under siege and staying put always wins.")
    range: int = dial(3, 1, 8, unit="cells", why="Hunters wait just outside the troop's reach.")
    muster_range: int = dial(4, 1, 10, unit="cells", why="Those a step behind the ring count too.")
    muster_margin: float = dial(
        1.01, 0.1, 3.0, unit="×", why="They storm, or fall on a moving troop, at even odds."
    )


@dataclass(frozen=True)
class Fight:
    contact: int = dial(1, 0, 3, unit="cells", why="A troop that has stopped is caught from next door.")
    join_range: int = dial(3, 3, 8, unit="cells", why="Hunters fight as a pack.")
    attack_range: int = dial(2, 1, 6, unit="cells", why="One more than contact: the troop can strike first.")
    fortify: float = dial(1.04, 0.5, 3.0, unit="×", why="Home ground helps, but is no plan.")
    attack: float = dial(0.99, 0.1, 3.0, unit="×", why="Picking off one hunter is reward enough.")
    luck: float = dial(0.25, 0.0, 0.9, unit="share", why="Close fights are gambles; clear ones are not.")
    losses: float = dial(0.3, 0.0, 2.0, unit="share", why="Winning still costs ticks of growth.")
    wading: bool = switch(True, why="Off, a lake or an island is out of the hunters' reach.", absent=False)
    wading_after: int = dial(
        8, 0, 120, unit="ticks a night", why="Enough to cross a lake, and too few to live in one.", absent=0
    )
