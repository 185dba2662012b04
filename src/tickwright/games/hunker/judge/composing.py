"""Composes a proposal from the materials and purposes in the player's words."""

from tickwright.core.game import Fields
from tickwright.games.hunker.dials import Dials
from tickwright.llm.harness.words import normalised
from tickwright.llm.judged import Embed

PURPOSES = {
    "spear": "damage reach", "coat": "insulation", "blanket": "insulation", "snare": "trap", "axe": "yield",
    "torch": "light", "stew": "nutrition", "box": "keeping", "ward": "ward", "lure": "lure",
    "fence": "barrier", "smoke": "rations", "preserve": "rations", "fire": "fire", "tea": "health",
    "rest": "health", "huddle": "warmth", "sleep": "sleep", "ration": "thrift", "walls": "walls",
    "door": "door", "study": "lore", "harvest": "food", "plant": "planted", "blight": "vigour",
    "water": "water", "soil": "soil", "strip": "fibre",
}  # fmt: skip
MATERIALS = {"pole": "wood", "herbs": "herb", "meat": "food", "seeds": "seed"}


def propose(question: Fields, dials: Dials, embed: Embed | None) -> Fields:
    table, words = dials.table, normalised(question["text"]).split(" ")
    surface = table.surfaces[question["surface"]]
    noun = next((word for word in PURPOSES if word in words), None)
    if noun is None:
        return {"verdict": "unclear", "reason": "Say what you want to make or do, and from what."}
    wanted = PURPOSES[noun].split()
    offer = table.effects[wanted[0]].offer if wanted[0] in table.effects else surface.gains.get(wanted[0])
    if offer is None:
        return {"verdict": "refused", "reason": "This is not the place for that."}
    named = [name for name in table.goods if name in (MATERIALS.get(word, word) for word in words)]
    costs = [name for name in named if name != wanted[0]] or offer.materials[:1]
    proposal: Fields = {
        "verdict": "attempt",
        "reason": "That could work.",
        "costs": [{"name": name, "amount": 1} for name in costs],
    }
    if wanted[0] not in table.effects:
        return proposal | {"gains": [{"name": wanted[0], "amount": offer.cap}]}
    effects = [{"name": name, "amount": 1} for name in wanted]
    return proposal | {"makes": {"name": noun.capitalize(), "description": "", "effects": effects}}
