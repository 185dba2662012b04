"""The dials of what is outside: the land, the weather and the beasts."""

from dataclasses import dataclass

from tickwright.core.dials import dial


@dataclass(frozen=True)
class Source:
    count: int = dial(4, 0, 30, unit="sites", why="How many the map holds, if they fit.")
    nearest: int = dial(3, 2, 14, unit="steps", why="The scarcer, the further from the door.")
    furthest: int = dial(9, 2, 20, unit="steps", why="A trip there and back fits in a day.")
    takings: int = dial(2, 1, 9, unit="gatherings", why="What is near runs out, so trips grow longer.")
    gives: int = dial(2, 0, 20, unit="units", why="Of its main good, at each gathering.")
    extra: int = dial(1, 0, 9, unit="units", why="Of its second good, with the last gathering.")


@dataclass(frozen=True)
class Sources:
    ore: Source = Source(count=2, nearest=10, furthest=13, gives=1)
    bush: Source = Source(count=4, nearest=6, furthest=10)
    reeds: Source = Source(count=3, nearest=4, furthest=8)
    rock: Source = Source(count=3, nearest=5, furthest=8, extra=0)
    carcass: Source = Source(count=1, nearest=6, furthest=9, takings=1, extra=2)
    tree: Source = Source(count=20, furthest=12, gives=3, extra=0)


SITE_GOODS = {
    "ore": ("iron", "stone"),
    "bush": ("food", "seed"),
    "reeds": ("fibre", "herb"),
    "rock": ("stone", "iron"),
    "carcass": ("bone", "hide"),
    "tree": ("wood", "fibre"),
}
"""Each site's main and second good, the hardest to place first."""


@dataclass(frozen=True)
class Sky:
    cold: int = dial(0, 0, 20, unit="cold", why="Added to the season's.")
    drifts: int = dial(0, -99, 99, unit="tiles", why="Deep snow that falls, or that the wind clears.")
    ice: int = dial(0, -99, 99, unit="tiles", why="Ground that glazes, or that snow covers again.")
    sight: int = dial(40, 2, 40, unit="steps", why="How far off a foe can be seen.")
    threat: int = dial(0, 0, 99, unit="threat", why="What the Director pays for it.")


@dataclass(frozen=True)
class Skies:
    clear: Sky = Sky(drifts=-12, ice=-4)
    snow: Sky = Sky(cold=1, drifts=16, ice=-8, threat=1)
    frost: Sky = Sky(cold=2, drifts=-6, ice=12, threat=2)
    blizzard: Sky = Sky(cold=4, drifts=28, ice=-12, sight=5, threat=4)


@dataclass(frozen=True)
class Beast:
    health: int = dial(2, 1, 99, unit="health", why="How many bare lunges it takes.")
    food: int = dial(1, 0, 20, unit="food", why="A fight can feed you.")
    hide: int = dial(1, 0, 20, unit="hide", why="And clothe you.")
    bone: int = dial(1, 0, 20, unit="bone", why="And arm you.")


@dataclass(frozen=True)
class Roamer(Beast):
    """It can be met by day."""

    notices: int = dial(5, 0, 40, unit="steps", why="It can be skirted by day.")


@dataclass(frozen=True)
class Raider(Beast):
    """It attacks, and the Director can send it."""

    damage: int = dial(2, 0, 99, unit="health", why="What standing on its mark costs.")
    battering: int = dial(1, 0, 99, unit="walls", why="What each blow does to what you built.")
    threat: int = dial(3, 1, 99, unit="threat", why="What the Director pays for it.")


@dataclass(frozen=True)
class Prowler(Roamer, Raider):
    range: int = dial(2, 1, 9, unit="tiles", why="How far its attack goes.")


@dataclass(frozen=True)
class Beasts:
    wolf: Prowler = Prowler(damage=3, food=0)
    boar: Prowler = Prowler(health=4, damage=3, battering=2, range=5, threat=6, food=2)
    thief: Prowler = Prowler(battering=2, range=4, notices=6, threat=2, food=0, bone=0)
    bear: Raider = Raider(health=10, damage=5, battering=4, threat=10, food=3, hide=2, bone=2)
    hare: Roamer = Roamer(health=1, notices=3, food=2)
