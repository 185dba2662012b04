"""Everything that is counted: the goods, which can be spent, and the gauges, which cannot."""

from dataclasses import dataclass

from tickwright.kit import dial


@dataclass(frozen=True)
class Line:
    start: int = dial(0, 0, 999, unit="units", why="What the first morning finds.")
    most: int = dial(99, 1, 999, unit="units", why="All that there is room for.")
    worth: int = dial(4, 0, 999, unit="worth", why="What a ruling must pay for one. Scarce is dear.")


@dataclass(frozen=True)
class Gain(Line):
    """A line that some surface can grant. The others are only gathered or grown."""

    cap: int = dial(4, 1, 99, unit="units", why="The most that one ruling gives.")


@dataclass(frozen=True)
class Ledger:
    wood: Line = Line(start=8)
    stone: Line = Line(start=2)
    fibre: Gain = Gain(start=3, cap=3)
    bone: Line = Line(start=2, worth=5)
    hide: Line = Line(start=1, worth=8)
    iron: Line = Line(worth=12)
    herb: Line = Line(start=1, worth=6)
    seed: Gain = Gain(start=2, worth=6, cap=2)
    food: Gain = Gain(start=6, worth=8, cap=20)
    rations: Gain = Gain(worth=8, cap=6)
    crop: Line = Line(worth=8)
    health: Gain = Gain(start=10, most=10, worth=6, cap=3)
    warmth: Gain = Gain(start=10, most=10, worth=1, cap=6)
    fire: Gain = Gain(start=2, most=14, cap=10)
    walls: Gain = Gain(start=8, most=20, worth=2, cap=8)
    door: Gain = Gain(start=4, most=8, worth=3)
    lore: Gain = Gain(most=4, worth=12, cap=1)
    thrift: Gain = Gain(most=1, cap=1)
    sleep: Gain = Gain(most=1, worth=0, cap=1)
    planted: Gain = Gain(most=3, worth=6, cap=3)
    soil: Gain = Gain(most=2, worth=8, cap=1)
    water: Gain = Gain(start=1, most=4, worth=1)
    growth: Gain = Gain(most=4, worth=16, cap=1)
    vigour: Gain = Gain(start=3, most=3, worth=3, cap=3)


GOODS = {
    "wood": "Logs, poles, planks, bark and ash.",
    "stone": "Rock, flint and clay.",
    "fibre": "Reeds, cord, cloth, moss and straw.",
    "bone": "Bone, antler, teeth and sinew.",
    "hide": "Fur, leather and fat.",
    "iron": "Ore, and whatever is forged from it.",
    "herb": "Healing and pungent plants.",
    "seed": "For the plot.",
    "food": "Fresh meat, berries and greens. It rots.",
    "rations": "Preserved food. It keeps.",
    "crop": "Ripe in the plot. A harvest turns it into food.",
}
GAUGES = {
    "health": "At none, you die.",
    "warmth": "It drains outside. At none, the cold takes health.",
    "fire": "Fuel laid in the hearth. Each night burns some.",
    "walls": "They keep out raiders and draughts.",
    "door": "Thieves go for it.",
    "lore": "Each point is a discovery.",
    "thrift": "Tonight you eat less, and do not heal.",
    "sleep": "Ends the day.",
    "planted": "Rows that are sown.",
    "soil": "Richer soil gives a larger crop.",
    "water": "The plot drinks some each night.",
    "growth": "The crop is ripe when this is full.",
    "vigour": "Blight lowers it. A sick crop does not grow, and at none it dies.",
}
