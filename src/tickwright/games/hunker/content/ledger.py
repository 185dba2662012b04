"""Everything that is counted: the goods, which can be spent, and the gauges, which cannot."""

from dataclasses import dataclass

from tickwright.kit import Content, dial


@dataclass(frozen=True)
class Line:
    about: str
    start: int = dial(0, 0, 999, unit="units", why="What the first morning finds.")
    most: int = dial(99, 1, 999, unit="units", why="All that there is room for.")
    worth: int = dial(4, 0, 999, unit="worth", why="What a ruling must pay for one. Scarce is dear.")


@dataclass(frozen=True)
class Gain(Line):
    """A line that some surface can grant. The others are only gathered or grown."""

    cap: int = dial(4, 1, 99, unit="units", why="The most that one ruling gives.")


@dataclass(frozen=True)
class Gauge(Gain):
    """It cannot be spent."""


LEDGER = Content(
    {
        "wood": Line("Logs, poles, planks, bark and ash.", start=8),
        "stone": Line("Rock, flint and clay.", start=2),
        "fibre": Gain("Reeds, cord, cloth, moss and straw.", start=3, cap=3),
        "bone": Line("Bone, antler, teeth and sinew.", start=2, worth=5),
        "hide": Line("Fur, leather and fat.", start=1, worth=8),
        "iron": Line("Ore, and whatever is forged from it.", worth=12),
        "herb": Line("Healing and pungent plants.", start=1, worth=6),
        "seed": Gain("For the plot.", start=2, worth=6, cap=2),
        "food": Gain("Fresh meat, berries and greens. It rots.", start=6, worth=8, cap=20),
        "rations": Gain("Preserved food. It keeps.", worth=8, cap=6),
        "crop": Line("Ripe in the plot. A harvest turns it into food.", worth=8),
        "health": Gauge("At none, you die.", start=10, most=10, worth=6, cap=3),
        "warmth": Gauge(
            "It drains outside. At none, the cold takes health.", start=10, most=10, worth=1, cap=6
        ),
        "fire": Gauge("Fuel laid in the hearth. Each night burns some.", start=2, most=18, cap=18),
        "walls": Gauge("They keep out raiders and draughts.", start=8, most=20, worth=2, cap=8),
        "door": Gauge("Thieves go for it.", start=4, most=8, worth=3),
        "lore": Gauge("Each point is a discovery.", most=4, worth=8, cap=1),
        "thrift": Gauge("Tonight you eat less, and do not heal.", most=1, cap=1),
        "sleep": Gauge("Ends the day.", most=1, worth=0, cap=1),
        "planted": Gauge("Rows that are sown.", most=3, worth=6, cap=3),
        "soil": Gauge("Richer soil gives a larger crop.", most=2, worth=8, cap=1),
        "water": Gauge("The plot drinks some each night.", start=1, most=4, worth=1),
        "growth": Gauge("The crop is ripe when this is full.", most=4, worth=16, cap=1),
        "vigour": Gauge(
            "Blight lowers it. A sick crop does not grow, and at none it dies.",
            start=3,
            most=3,
            worth=3,
            cap=3,
        ),
    },
    original=(
        *("wood", "stone", "fibre", "bone", "hide", "iron", "herb", "seed", "food", "rations", "crop"),
        *("health", "warmth", "fire", "walls", "door", "lore", "thrift", "sleep"),
        *("planted", "soil", "water", "growth", "vigour"),
    ),
)
