"""The foes and the game. To add one, add its entry to FOES."""

from dataclasses import asdict, dataclass
from typing import Literal

from tickwright.kit import Content, dial

Attack = Literal["pounce", "charge", "sling", "swipe"]
"""Which tiles it marks. `rules/attacks.py` has each."""
Lure = Literal["smoke", "larder", "crop"]


@dataclass(frozen=True)
class Beast:
    rule: str
    """Its card, which may name its dials."""
    plural: str = ""
    fate: str = "falls"
    rests: bool = False
    """It moves only every other turn."""
    is_unmovable: bool = False
    steals: bool = False
    health: int = dial(2, 1, 99, unit="health", why="How many bare lunges it takes.")
    food: int = dial(1, 0, 20, unit="food", why="A fight can feed you.")
    hide: int = dial(1, 0, 20, unit="hide", why="And clothe you.")
    bone: int = dial(1, 0, 20, unit="bone", why="And arm you.")

    @property
    def card(self) -> str:
        return self.rule.format(**asdict(self))


@dataclass(frozen=True)
class Roamer(Beast):
    """It can be met by day."""

    notices: int = dial(5, 0, 40, unit="steps", why="It can be skirted by day.")


@dataclass(frozen=True)
class Quarry(Roamer):
    """It only runs, some are about every morning, and a trap may catch one overnight."""

    count: int = dial(1, 0, 9, unit="hares", why="Some meat for the quick.", source="tuned")


@dataclass(frozen=True, kw_only=True)
class Raider(Beast):
    """It attacks, and the Director can send it."""

    attack: Attack
    omen: str
    drawn_by: Lure | None = None
    """What makes the built-in Director likelier to send it."""
    comes_unbidden: bool = True
    """The built-in Director may put it at the head of any siege."""
    fills_band: bool = False
    """The engine adds these to a band, as long as there is room and threat to spend."""
    stiffens_band: bool = False
    """With threat still to spend, it takes the place of a cheaper raider."""
    joins_finale: bool = False
    damage: int = dial(2, 0, 99, unit="health", why="What standing on its mark costs.")
    battering: int = dial(1, 0, 99, unit="walls", why="What each blow does to what you built.")
    threat: int = dial(3, 1, 99, unit="threat", why="What the Director pays for it.")


@dataclass(frozen=True, kw_only=True)
class Prowler(Roamer, Raider):
    """A raider that can also be a day's event."""

    news: str
    range: int = dial(2, 1, 9, unit="tiles", why="How far its attack goes.")


FOES: Content[Beast] = Content(
    {
        "wolf": Prowler(
            "Beside you, it marks a line of {range} and bites for {damage}.",
            attack="pounce",
            plural="wolves",
            news="A wolf is prowling.",
            omen="Your smoke hung low all night, and something howled at it.",
            drawn_by="smoke",
            fills_band=True,
            damage=3,
            food=0,
        ),
        "boar": Prowler(
            "In line within {range}, it marks the lane and charges for {damage}.",
            attack="charge",
            news="A boar is rooting about.",
            omen="The ground by the fence is torn up, and the stink is fresh.",
            drawn_by="crop",
            comes_unbidden=False,
            stiffens_band=True,
            health=4,
            damage=3,
            battering=2,
            range=5,
            threat=6,
        ),
        "thief": Prowler(
            "Within {range}, he slings a stone for {damage}. He is after the larder.",
            attack="sling",
            plural="thieves",
            fate="flees",
            steals=True,
            news="A stranger skulks in the trees.",
            omen="There are boot prints under the larder wall.",
            drawn_by="larder",
            comes_unbidden=False,
            battering=2,
            range=4,
            notices=6,
            threat=2,
            food=0,
            bone=0,
        ),
        "bear": Raider(
            "Slow, and cannot be shoved. It swipes all around for {damage}.",
            attack="swipe",
            rests=True,
            is_unmovable=True,
            omen="Claw marks on the pines, higher than you can reach.",
            comes_unbidden=False,
            stiffens_band=True,
            joins_finale=True,
            health=20,
            damage=6,
            battering=4,
            threat=10,
            hide=2,
            bone=2,
        ),
        "hare": Quarry(
            "Harmless. It runs, and rests every other turn.", rests=True, health=1, notices=3, food=2
        ),
    },
    original=("wolf", "boar", "thief", "bear", "hare"),
    dial_names={"hare.count": "outdoors.hares"},
)
