"""Dials of the troop and its warrens."""

from dataclasses import dataclass

from tickwright.kit import dial, switch


@dataclass(frozen=True)
class Warrens:
    deep_noise: float = dial(0.45, 0.0, 2.0, unit="×", why="A deep warren is worth a long run.")
    mid_noise: float = dial(0.7, 0.0, 2.0, unit="×", why="Halfway, so depth is a scale and not a switch.")
    shallow_noise: float = dial(1.0, 0.0, 2.0, unit="×", why="No quieter than open ground.")


@dataclass(frozen=True)
class Attunement:
    gain: float = dial(0.25, 0.0, 1.0, unit="a tick", why="A short visit is enough to learn a kind.")
    decay: float = dial(0.88, 0.0, 1.0, unit="× a tick", why="Lasts for one journey, not for a night.")
    shows_belief: float = dial(0.5, 0.0, 1.0, unit="attunement", why="A Scout's picture outlasts the exit.")


@dataclass(frozen=True)
class Troop:
    size: int = dial(4, 1, 200, unit="people", why="Weaker than one hunter: the first lesson is fear.")
    move_points: int = dial(3, 1, 9, unit="move points", why="Faster than all but hounds, so running works.")
    bank: int = dial(6, 0, 18, unit="move points", why="Enough to save up for a lake.")
    holding_noise: float = dial(0.7, 0.0, 2.0, unit="×", why="Lying still is quieter than walking.")
    can_attack: bool = switch(True, why="Off shows what fighting back is worth.")
    can_spend: bool = switch(True, why="Off shows what the four spends are worth.")
    kept: int = dial(2, 1, 20, unit="people", why="A spend never leaves one alone.")


@dataclass(frozen=True)
class Cover:
    enabled: bool = switch(
        False, why="Off, a troop that holds in forest is only harder to see.", absent=False
    )
    ticks: int = dial(
        12,
        1,
        120,
        unit="ticks",
        why="Long enough for a pack to pass, too short to sit out a night.",
        source="guessed",
        absent=12,
    )
    noise: float = dial(
        0.2,
        0.0,
        1.0,
        unit="×",
        why="A grown troop would be heard from where it cannot be seen.",
        source="guessed",
        absent=0.2,
    )
    found_at: int = dial(
        0, 0, 3, unit="cells", why="A hunter must stumble on the troop.", source="guessed", absent=0
    )
    growth: int = dial(0, 0, 3, unit="people a tick", why="Stragglers rejoin a troop that hides.", absent=0)


@dataclass(frozen=True)
class Growth:
    base: int = dial(1, 0, 5, unit="people a tick", why="Each tick of staying is visibly worth something.")
    step: int = dial(1, 0, 5, unit="people a tick", why="Settling in is the reason not to leave.")
    second_at: int = dial(10, 1, 120, unit="ticks", why="About when hunters first draw near.")
    third_at: int = dial(20, 1, 120, unit="ticks", why="The prize for nerve.")
    leaving_loss: int = dial(3, 0, 120, unit="ticks", why="Small, so an old home is worth returning to.")


@dataclass(frozen=True)
class Route:
    commitment: bool = switch(
        True, why="Off, a journey can be changed at any tick, and running is no gamble.", absent=False
    )
    # These ranges keep a route through every hunter at once below `paths.CLOSED`.
    danger_on: int = dial(18, 0, 40, unit="move points", why="Almost any detour beats a hunter's square.")
    danger_beside: int = dial(12, 0, 24, unit="move points", why="A hunter can step here next tick.")
    danger_near: int = dial(6, 0, 12, unit="move points", why="Worth a short detour only.")
    detour: int = dial(
        3,
        0,
        9999,
        unit="move points",
        why="Dodging hunters too weak to fight adds only this, or a troop could dither all night.",
        absent=9999,
    )
    ahead: int = dial(
        3, 0, 40, unit="cells", why="A pack this far along the route is worth any detour.", absent=3
    )
    bolt_range: int = dial(5, 0, 12, unit="cells", why="Only hunters who are close can spring.")
    bolt_points: float = dial(
        0.08, 0.0, 2.0, unit="move points a tick", why="Dithering when seen has a price."
    )
    bolt_cap: float = dial(8.0, 0.0, 20.0, unit="move points", why="Running is never hopeless.")


@dataclass(frozen=True)
class Advice:
    slack: int = dial(1, 0, 10, unit="ticks", why="The least gain that is called safer.", source="guessed")
    horizon: int = dial(
        12, 3, 60, unit="ticks", why="Hunters further off are all equally far.", source="guessed"
    )
    near: int = dial(
        6,
        0,
        30,
        unit="ticks",
        why="When a fight could come this soon, each tick is a choice.",
        source="guessed",
        absent=6,
    )
    soon: int = dial(
        2, 0, 30, unit="ticks", why="Most runs that can be cut off this early are.", source="tuned", absent=2
    )
