"""The closed vocabulary of what an invented thing can do."""

from dataclasses import dataclass

from tickwright.kit import Content, dial


@dataclass(frozen=True)
class EffectKind:
    text: str
    """Its card, which may name the dials of `gear`. `{n}` is the level times the strength."""
    materials: str
    """After a slash come the makeshift ones, which serve but count for less."""
    adds_to: str = ""
    """A dial of `gear` that `{n}` includes."""
    on_the_ground: str = ""
    """Its card on a thing that is placed, if it works there too."""
    worth: int = dial(8, 1, 999, unit="worth", why="What a ruling must pay for each level.")
    cap: int = dial(3, 1, 9, unit="levels", why="The best that can be made.")
    strength: int = dial(1, 0, 99, unit="a level", why="What each level adds, in the unit of its card.")


EFFECTS = Content(
    {
        "damage": EffectKind(
            "A lunge deals {n} more.",
            "stone bone iron / wood",
            on_the_ground="Placed: as a trap or a barrier, it deals {n} more.",
            worth=9,
        ),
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
            strength=3,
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
            strength=3,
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
            adds_to="lure_range",
            worth=6,
            strength=3,
        ),
        "ward": EffectKind(
            "Placed: turns back foes within {n} tiles, and dazes them.",
            "bone herb iron / wood stone fibre hide",
            adds_to="ward_range",
            worth=9,
        ),
        "yield": EffectKind(
            "Each gathering gives {n} more.", "stone iron bone fibre / wood hide", worth=10, cap=1
        ),
        "durability": EffectKind(
            "Lasts {n} more uses.", "iron hide fibre / wood stone bone", worth=4, strength=3
        ),
        "throwing": EffectKind(
            "Hits a foe up to {n} steps away for {throw_damage}, plus any damage that it has.",
            "wood fibre hide stone / bone iron",
            adds_to="throw_range",
        ),
        "armour": EffectKind(
            "A blow deals you {n} less, though at least {least_blow}.",
            "hide bone iron / wood fibre stone",
            worth=10,
        ),
        "footing": EffectKind(
            "You cross deep snow at full speed, and do not slide on ice.",
            "wood fibre hide bone iron / stone",
            cap=1,
        ),
        "carrying": EffectKind(
            "You bring back {n} more of a site's gatherings in the time of one.",
            "wood fibre hide / bone iron",
            worth=10,
            cap=1,
        ),
        "stealth": EffectKind(
            "Foes and game notice you {n} steps later.",
            "hide fibre herb wood / bone stone food",
            worth=6,
            cap=2,
            strength=2,
        ),
        "alarm": EffectKind(
            "Placed: it wakes you {n} turns before the raiders move.",
            "bone fibre iron / wood stone hide",
            worth=7,
            cap=2,
            strength=2,
        ),
        "noise": EffectKind(
            "Sound it, even indoors, to daze foes within {noise_range} steps for {n} turns. "
            "It works once on each.",
            "bone hide wood iron / stone fibre seed",
            cap=2,
            strength=2,
        ),
        "flame": EffectKind(
            "What you hit catches fire: for {n} turns it flees, and takes {burn} a turn.",
            "wood hide fibre / herb bone food",
            on_the_ground="Placed: what it catches, stops or lures burns and flees for {n} turns.",
            worth=12,
            cap=2,
        ),
        "poison": EffectKind(
            "What you hit takes {burn} a turn for {n} turns, and its meat is spoiled.",
            "herb / food bone seed iron",
            on_the_ground="Placed: what it catches, stops or lures takes {burn} a turn for {n} turns. "
            "The meat is spoiled.",
            worth=12,
            strength=2,
        ),
        "smoke": EffectKind(
            "Placed: foes within {n} tiles cannot see to attack.",
            "wood herb fibre / hide bone food",
            adds_to="smoke_range",
            worth=9,
            cap=2,
        ),
        "fishing": EffectKind(
            "Takes {n} food a day from the hole in the pond.",
            "bone fibre iron / wood hide stone",
            adds_to="catch",
            worth=10,
            cap=2,
        ),
        "healing": EffectKind(
            "Mends up to {n} health, whenever you are down to {dressed_at}.",
            "herb / fibre hide wood food",
            worth=9,
            strength=2,
        ),
        "comfort": EffectKind(
            "A night needs {n} less fuel, and a warm, fed one heals {n} more.",
            "fibre hide / wood herb",
            worth=12,
            cap=1,
            strength=2,
        ),
        "heat": EffectKind(
            "When your warmth runs out, each use gives back {n}.",
            "stone iron wood / hide bone fibre herb",
            worth=6,
            cap=1,
        ),
    },
    original=(
        *("damage", "reach", "push", "light", "insulation", "nutrition", "keeping"),
        *("trap", "barrier", "lure", "ward", "yield", "durability"),
    ),
    dial_names={f"yield.{name}": f"effects.yield_.{name}" for name in ("worth", "cap", "strength")},
)
PLACED = ("trap", "barrier", "lure", "ward", "alarm", "smoke")
"""These work only on the ground. The rest work from the pack."""
CONSUMED = {"nutrition": ("lure",), "healing": ()}
"""Their uses are portions, which any other wear would eat. Each has the only effects that can join it."""
ADDED_UP = ("durability", "nutrition", "healing", "heat", "throwing")
"""Each thing with one of these may count, whatever else the pack holds."""
