"""The closed vocabulary of what an invented thing can do."""

from dataclasses import dataclass

from tickwright.kit import dial


@dataclass(frozen=True)
class EffectDials:
    worth: int = dial(8, 1, 999, unit="worth", why="What a ruling must pay for each level.")
    cap: int = dial(3, 1, 9, unit="levels", why="The best that can be made.")
    strength: int = dial(1, 0, 99, unit="a level", why="What each level adds, in the unit of its card.")


@dataclass(frozen=True)
class Effects:
    damage: EffectDials = EffectDials(worth=9)
    reach: EffectDials = EffectDials(worth=6, cap=2)
    push: EffectDials = EffectDials(worth=5)
    light: EffectDials = EffectDials(worth=8)
    insulation: EffectDials = EffectDials(worth=10)
    nutrition: EffectDials = EffectDials(worth=11, strength=2)
    keeping: EffectDials = EffectDials(worth=6, strength=5)
    trap: EffectDials = EffectDials(worth=8)
    barrier: EffectDials = EffectDials(worth=4, strength=3)
    lure: EffectDials = EffectDials(worth=6, strength=3)
    ward: EffectDials = EffectDials(worth=9)
    yield_: EffectDials = EffectDials(worth=10, cap=1)
    durability: EffectDials = EffectDials(worth=4, strength=3)

    def of(self, effect: str) -> EffectDials:
        found: EffectDials = getattr(self, "yield_" if effect == "yield" else effect)
        return found


@dataclass(frozen=True)
class Meaning:
    card: str
    """`{n}` is the level times the strength, and for a ward or a lure its own range as well."""
    made_from: str
    makeshift: str
    """Materials that serve, but count for less."""


EFFECTS = {
    "damage": Meaning("A lunge deals {n} more.", "stone bone iron", "wood"),
    "reach": Meaning("A lunge hits {n} further.", "wood fibre", "bone hide iron"),
    "push": Meaning("A shove throws {n} further, and a lunge throws {n}.", "wood stone iron", "bone hide"),
    "light": Meaning(
        "You work {n} h longer, and see {n} further in the dark.", "wood hide", "fibre bone food"
    ),
    "insulation": Meaning("The cold bites {n} less, by day and by night.", "hide fibre", "wood stone"),
    "nutrition": Meaning(
        "Is eaten in place of {n} food, and keeps.", "food rations crop", "bone herb seed hide wood"
    ),
    "keeping": Meaning("Keeps {n} food from rot and thieves.", "wood stone fibre hide herb", "bone iron"),
    "trap": Meaning(
        "Placed: deals {n} and holds what steps in. It may catch game overnight.",
        "wood fibre iron",
        "stone bone hide",
    ),
    "barrier": Meaning(
        "Placed: blocks its tile, and takes {n} more blows.", "wood stone iron", "bone fibre hide"
    ),
    "lure": Meaning(
        "Placed: draws foes from {n} steps away, and game to a trap.",
        "food rations herb seed bone",
        "hide wood fibre iron stone crop",
    ),
    "ward": Meaning("Placed: turns back foes within {n} tiles.", "bone herb iron", "wood stone fibre hide"),
    "yield": Meaning("Each gathering gives {n} more.", "stone iron bone fibre", "wood hide"),
    "durability": Meaning("Lasts {n} more uses.", "iron hide fibre", "wood stone bone"),
}
PLACED = ("trap", "barrier", "lure", "ward")
"""These work only on the ground. The rest work from the pack."""


def card(effects: Effects, effect: str, level: int, base: int = 0) -> str:
    return EFFECTS[effect].card.format(n=base + level * effects.of(effect).strength)
