"""The kinds of warren."""

from dataclasses import dataclass
from functools import partial

from tickwright.games.warren.content.entry import Numbered, entered
from tickwright.kit import Content, dial


@dataclass(frozen=True)
class WarrenKind(Numbered):
    """All that one can do. An entry declares as dials the fields that it changes."""

    noise: float = 1.0
    growth: int = 0
    exit_cost: int = 0
    is_fortified: bool = True
    # A troop takes these three with it, for as long as it stays attuned.
    strength: float = 0.0
    defence: float = 0.0
    hush: float = 0.0


_ENTRIES: dict[str, WarrenKind] = {}
kind = partial(entered, _ENTRIES)


@kind(0, "Strength {strength:more}. Noise {noise:change}.")
class Combat(WarrenKind):
    noise: float = dial(1.44, 0.5, 3.0, unit="×", why="Drilling is loud.")
    strength: float = dial(0.3, 0.0, 2.0, unit="share", why="Strength that can be carried out of doors.")


@kind(1, "Defence {defence:more}. Leaving costs {exit_cost:#move point}.")
class Defense(WarrenKind):
    defence: float = dial(0.3, 0.0, 2.0, unit="share", why="Makes a muster wait for one more hunter.")
    exit_cost: int = dial(2, 0, 9, unit="move points", why="Thick walls are slow to leave.")


@kind(2, "Shows their belief. Noise {hush:less} on leaving. Not fortified.")
class Scout(WarrenKind):
    is_fortified: bool = False
    hush: float = dial(0.3, 0.0, 1.0, unit="share", why="Scouts teach the troop to travel quietly.")


@kind(3, "Growth +{growth} a tick. Noise {noise:change}.")
class Nursery(WarrenKind):
    noise: float = dial(1.61, 0.5, 3.0, unit="×", why="The fastest growth draws the hunt soonest.")
    growth: int = dial(1, 0, 5, unit="people a tick", why="Doubles a newcomer's growth.")


WARRENS = Content(
    _ENTRIES,
    original=("combat", "defense", "scout", "nursery"),
    dial_names={
        "combat.noise": "warren.combat_noise",
        "combat.strength": "warren.combat_bonus",
        "defense.defence": "warren.defense_bonus",
        "defense.exit_cost": "warren.defense_exit",
        "scout.hush": "warren.scout_hush",
        "nursery.noise": "warren.nursery_noise",
        "nursery.growth": "warren.nursery_growth",
    },
)
