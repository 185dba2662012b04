"""Boons and heirlooms, in the order that bots prefer them. Any boon can become an heirloom."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from tickwright.games.warren.content.entry import Numbered, entered
from tickwright.games.warren.content.warrens import WARRENS
from tickwright.kit import Content, dial


@dataclass(frozen=True)
class Gift(Numbered):
    """All that one can do. An entry declares as dials the fields that it changes."""

    noise: float = 1.0
    attack: float = 1.0
    defence: float = 1.0
    """In a warren."""
    habits: float = 1.0
    """The weight that hunters give to the troop's habits."""
    move_points: int = 0
    growth: int = 0
    growth_every: int = 1
    deepens: bool = False
    digs_from: int = 0
    digs_to: int = 0
    born_to: int = -1
    """The kind of warren that a troop is attuned to for life. Such a gift is only ever inherited."""


_ENTRIES: dict[str, Gift] = {}
gift = partial(entered, _ENTRIES)


@gift(0, "Noise {noise:change}, everywhere.")
class Hush(Gift):
    noise: float = dial(0.8, 0.1, 1.0, unit="×", why="Hides a troop half again as large.")


@gift(1, "+{growth} growth every {growth_every:#tick} in a warren.")
class Brood(Gift):
    growth: int = dial(1, 0, 5, unit="people", why="A small gain that adds up over a night.")
    growth_every: int = dial(3, 1, 20, unit="ticks", why="A third of a newcomer's growth.")


@gift(2, "Defence {defence:change} in a warren.")
class Walls(Gift):
    defence: float = dial(1.2, 1.0, 3.0, unit="×", why="Makes a muster wait for one more hunter.")


@gift(3, "This warren becomes deep: noise ×{dials.warren.deep_noise:g}.")
class Deepen(Gift):
    deepens: bool = True


@gift(4, "Attack {attack:change}.")
class Teeth(Gift):
    attack: float = dial(1.2, 1.0, 3.0, unit="×", why="Turns a gamble of an attack into a safe one.")


@gift(5, "+{move_points:#move point} a tick, on top of {dials.troop.move_points}.")
class Legs(Gift):
    move_points: int = dial(1, 0, 5, unit="move points", why="Enough to outrun a hound.")


@gift(6, "At dusk, hunters search your favourite warrens first. Now they favour them {habits:.0%} as much.")
class Scatter(Gift):
    habits: float = dial(0.5, 0.0, 1.0, unit="×", why="Habits still count, but less.")


@gift(7, "A new warren opens {digs_from} to {digs_to} cells away.")
class Dig(Gift):
    digs_from: int = dial(4, 1, 12, unit="cells", why="Outside a siege of the old warren.")
    digs_to: int = dial(7, 1, 20, unit="cells", why="Near enough to be a bolt-hole.")


class Birthright(Gift):
    """Its card may name what its kind of warren gives, at the attunement that a troop is born with."""

    def card(self, dials: Any, **more: object) -> str:  # noqa: ANN401
        kind, born = dials.numbered.warrens[self.born_to], dials.family.born_attunement
        picture = ", and their belief always in view" if born > dials.attunement.shows_belief else ""
        shares = {name: getattr(kind, name) * born for name in ("strength", "defence", "hush")}
        return super().card(dials, picture=picture, **shares)


@gift(8, "Born attuned: strength at least {strength:more}, for life.")
class Combat(Birthright):
    born_to: int = WARRENS["combat"].number


@gift(9, "Born attuned: defence {defence:more} in any warren.")
class Defense(Birthright):
    born_to: int = WARRENS["defense"].number


@gift(10, "Born attuned: noise {hush:less} in the open{picture}.")
class Scout(Birthright):
    born_to: int = WARRENS["scout"].number


GIFTS = Content(
    _ENTRIES,
    original=[name for name, each in _ENTRIES.items() if each.number < 11],
    dial_names={
        "hush.noise": "boon.hush",
        "brood.growth": "boon.brood_growth",
        "brood.growth_every": "boon.brood_every",
        "walls.defence": "boon.walls",
        "teeth.attack": "boon.teeth",
        "legs.move_points": "boon.legs",
        "scatter.habits": "boon.scatter",
        "dig.digs_from": "boon.dig_nearest",
        "dig.digs_to": "boon.dig_farthest",
    },
)
