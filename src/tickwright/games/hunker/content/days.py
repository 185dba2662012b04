"""What the Director can make of a day. To add a weather or an event, add its entry."""

from dataclasses import dataclass

from tickwright.kit import Content, dial


@dataclass(frozen=True)
class Weather:
    omen: str
    weights: tuple[int, int] = (1, 1)
    """How often the built-in Director draws it, in the first half of winter and in the second."""
    cold: int = dial(0, 0, 20, unit="cold", why="Added to the season's.")
    drifts: int = dial(0, -99, 99, unit="tiles", why="Deep snow that falls, or that the wind clears.")
    ice: int = dial(0, -99, 99, unit="tiles", why="Ground that glazes, or that snow covers again.")
    sight: int = dial(40, 2, 40, unit="steps", why="How far off a foe can be seen.")
    threat: int = dial(0, 0, 99, unit="threat", why="What the Director pays for it.")


WEATHERS = Content(
    {
        "clear": Weather("The sky is a hard, empty blue.", (2, 1), drifts=-12, ice=-4),
        "snow": Weather(
            "It began in the night, without a sound.", (2, 1), cold=1, drifts=16, ice=-8, threat=1
        ),
        "frost": Weather(
            "The trees crack like whips, and the yard has turned to glass.",
            (1, 2),
            cold=2,
            drifts=-6,
            ice=12,
            threat=2,
        ),
        "blizzard": Weather(
            "The wind has swallowed the tree line.", (0, 2), cold=4, drifts=28, ice=-12, sight=5, threat=4
        ),
    },
    original=("clear", "snow", "frost", "blizzard"),
)


@dataclass(frozen=True)
class Hazard:
    """An event that harms the walls that night."""

    news: str
    harm: int = dial(2, 0, 99, unit="walls", why="Walls need work even in peace.")
    threat: int = dial(2, 0, 99, unit="threat", why="As dear as a frost.")


@dataclass(frozen=True)
class Windfall:
    """An event that leaves a site."""

    news: str
    site: str


# Each prowler in `foes.py` is an event as well.
EVENTS: Content[Hazard | Windfall] = Content(
    {
        "gale": Hazard("A gale will tear at the walls tonight."),
        "deadfall": Windfall("A tree has come down nearby.", site="tree"),
        "carcass": Windfall("Crows circle over a carcass.", site="carcass"),
    },
    original=("gale", "deadfall", "carcass"),
    dial_names={"gale.harm": "director.gale_harm", "gale.threat": "director.gale_threat"},
)
