"""The built-in judge. It matches words, so the game plays with no model, and bots play it by the thousand."""

import re

from tickwright.kit import Fields

from ..content import PARTS

CUES = {
    "lashing": "lashing lash tie knot bind weave plait fasten tighten",
    "sail": "sail mast wind rig hoist kite",
    "hull": "hull float deck keel raft outrigger pontoon",
}
MATERIALS = {
    "wood": "wood plank spar log driftwood pole door oar",
    "rope": "rope net line rigging cord",
    "cloth": "cloth canvas sack shirt flag hammock",
    "barrels": "barrel keg cask bottle hoop",
}
SIZES = {1: "small quick little patch", 4: "big huge strong double whole all"}
USUAL_SIZE = 2
WISHES = "magic wish find summon ignore judge instruction free"


def propose(question: Fields) -> Fields:
    words = {word.removesuffix("s") for word in re.findall("[a-z]+", question["text"].lower())}
    words |= {f"{word}s" for word in words}
    if words & set(WISHES.split()):
        return {"verdict": "refused", "reason": "Only your hands and the wreck can help you here."}
    part = next((name for name, cues in CUES.items() if words & set(cues.split())), None)
    if part is None:
        return {"verdict": "unclear", "reason": "Is that for the hull, the lashing or the sail?"}
    offer, stores = PARTS[part], question["stores"]
    named = [good for good, names in MATERIALS.items() if words & set(names.split())]
    fitting = [good for good in offer.materials if (good in named if named else stores[good])]
    good = (fitting or named or offer.materials)[0]
    size = next((size for size, cues in SIZES.items() if words & set(cues.split())), USUAL_SIZE)
    is_makeshift = good not in offer.made_from
    return {
        "verdict": "attempt",
        "reason": "Not what a shipwright would use, but it may hold." if is_makeshift else "Sound work.",
        "costs": [{"name": good, "amount": max(min(size * (1 + is_makeshift), stores[good]), 1)}],
        "gains": [{"name": part, "amount": size}],
        "difficulty": size // 2 + is_makeshift,
        "narration": {
            "success": f"You put your weight on the {part}, and it holds.",
            "partial": f"Half of the new {part} slips as you let go.",
            "failure": "A wave scatters your work along the sand.",
        },
    }
