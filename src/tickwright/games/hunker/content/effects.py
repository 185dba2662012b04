"""The closed vocabulary of what an invented thing can do."""

from dataclasses import dataclass

from tickwright.kit import Content, dial


@dataclass(frozen=True)
class EffectKind:
    text: str
    """Its card. `{n}` is the level times the strength, and for a ward or a lure its own range as well."""
    materials: str
    """After a slash come the makeshift ones, which serve but count for less."""
    worth: int = dial(8, 1, 999, unit="worth", why="What a ruling must pay for each level.")
    cap: int = dial(3, 1, 9, unit="levels", why="The best that can be made.")
    strength: int = dial(1, 0, 99, unit="a level", why="What each level adds, in the unit of its card.")

    def card(self, level: int, base: int = 0) -> str:
        return self.text.format(n=base + level * self.strength)


EFFECTS = Content(
    {
        "damage": EffectKind("A lunge deals {n} more.", "stone bone iron / wood", worth=9),
        "reach": EffectKind("A lunge hits {n} further.", "wood fibre / bone hide iron", worth=6, cap=2),
        "push": EffectKind(
            "A shove throws {n} further, and a lunge throws {n}.", "wood stone iron / bone hide", worth=5
        ),
        "light": EffectKind(
            "You work {n} h longer, and see {n} further in the dark.", "wood hide / fibre bone food"
        ),
        "insulation": EffectKind(
            "The cold bites {n} less, by day and by night.", "hide fibre / wood stone", worth=10
        ),
        "nutrition": EffectKind(
            "Is eaten in place of {n} food, and keeps.",
            "food rations crop / bone herb seed hide wood",
            worth=11,
            strength=2,
        ),
        "keeping": EffectKind(
            "Keeps {n} food from rot and thieves.",
            "wood stone fibre hide herb / bone iron",
            worth=6,
            strength=5,
        ),
        "trap": EffectKind(
            "Placed: deals {n} and holds what steps in. It may catch game overnight.",
            "wood fibre iron / stone bone hide",
        ),
        "barrier": EffectKind(
            "Placed: blocks its tile, and takes {n} more blows.",
            "wood stone iron / bone fibre hide",
            worth=4,
            strength=3,
        ),
        "lure": EffectKind(
            "Placed: draws foes from {n} steps away, and game to a trap.",
            "food rations herb seed bone / hide wood fibre iron stone crop",
            worth=6,
            strength=3,
        ),
        "ward": EffectKind(
            "Placed: turns back foes within {n} tiles.", "bone herb iron / wood stone fibre hide", worth=9
        ),
        "yield": EffectKind(
            "Each gathering gives {n} more.", "stone iron bone fibre / wood hide", worth=10, cap=1
        ),
        "durability": EffectKind(
            "Lasts {n} more uses.", "iron hide fibre / wood stone bone", worth=4, strength=3
        ),
    },
    original=(
        *("damage", "reach", "push", "light", "insulation", "nutrition", "keeping"),
        *("trap", "barrier", "lure", "ward", "yield", "durability"),
    ),
    dial_names={f"yield.{name}": f"effects.yield_.{name}" for name in ("worth", "cap", "strength")},
)
PLACED = ("trap", "barrier", "lure", "ward")
"""These work only on the ground. The rest work from the pack."""
