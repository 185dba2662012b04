"""The six surfaces, and what each may grant from which materials. They make the value table."""

from collections.abc import Mapping
from dataclasses import dataclass

from tickwright.games.hunker.content.effects import CONSUMED, EffectKind
from tickwright.games.hunker.content.ledger import Gain, Gauge, Line
from tickwright.kit import Content
from tickwright.kit.llm import Effect, Entry, Offer, Surface, Table, Terms

TIME = ""


@dataclass(frozen=True)
class Place:
    about: str
    spot: tuple[int, int]
    gains: dict[str, str]
    """Each with its materials, and after a slash the makeshift ones."""
    effects: str = ""
    can_salvage: bool = False
    can_idle: bool = False


PLACES = {
    "hearth": Place(
        "Fire, cooking, drying, remedies, and things that burn.",
        (3, 0),
        {
            "fire": "wood / fibre bone hide",
            "warmth": "wood herb stone / food fibre hide bone",
            "health": "herb / food rations fibre hide bone wood",
            "rations": "food crop",
            "food": "/ bone hide seed herb wood",
        },
        "nutrition light insulation lure damage keeping durability throwing flame smoke poison healing heat",
    ),
    "forge": Place(
        "Tools, weapons, clothing, traps, and repairs to walls and door.",
        (7, 1),
        {"walls": "wood stone iron / fibre hide bone", "door": "wood iron / stone fibre hide bone"},
        "damage reach push light insulation keeping trap barrier lure yield durability throwing armour "
        "footing carrying stealth alarm noise flame poison smoke fishing",
        can_salvage=True,
    ),
    "bed": Place(
        "Rest, healing, bedding and passing time.",
        (0, 1),
        {"health": TIME, "warmth": TIME, "sleep": TIME},
        "insulation durability comfort heat healing",
        can_idle=True,
    ),
    "storage": Place(
        "Preserving, rationing, packs and salvage.",
        (7, 4),
        {"rations": "food crop", "thrift": TIME, "fibre": "hide wood", "seed": "food crop"},
        "keeping nutrition lure durability carrying poison healing",
        can_salvage=True,
    ),
    "study": Place(
        "Research, wards, scents and signals.",
        (0, 4),
        {"lore": TIME},
        "ward lure light durability alarm noise smoke poison stealth healing",
    ),
    "plot": Place(
        "Farming: soil, seed, water, warmth, growth and blight.",
        (5, 6),
        {
            "planted": "seed",
            "soil": "bone herb food / wood fibre stone hide",
            "water": TIME,
            "growth": "wood stone hide fibre iron / bone herb",
            "vigour": "herb / wood bone fibre stone",
            "food": "crop",
            "seed": "crop",
        },
    ),
}


def value_table(
    ledger: Content[Line], kinds: Content[EffectKind], cards: Mapping[str, str], terms: Terms
) -> Table:
    """It leaves out the lines and effects that are newer than the run."""
    entries = {}
    for name, line in ledger.items():
        is_good = not isinstance(line, Gauge)
        entries[name] = Entry(line.about, max(line.worth, is_good), line.most, is_good)

    def offer(worth: int, cap: int, materials: str) -> Offer:
        fit, _, makeshift = (tuple(filter(ledger.get, part.split())) for part in materials.partition("/"))
        return Offer(worth, cap, fit, makeshift)

    effects = {
        name: Effect(
            cards[name],
            offer(kind.worth, kind.cap, kind.materials),
            stands_alone=name != "durability",
            only_with=CONSUMED.get(name),
        )
        for name, kind in kinds.items()
    }
    surfaces = {}
    for name, place in PLACES.items():
        gains = {
            gain: offer(entries[gain].worth, granted.cap, materials)
            for gain, materials in place.gains.items()
            if isinstance(granted := ledger.get(gain), Gain)
        }
        made = tuple(filter(kinds.get, place.effects.split()))
        surfaces[name] = Surface(place.about, gains, made, place.can_salvage, place.can_idle)
    return Table(entries, effects, surfaces, "health", terms)
