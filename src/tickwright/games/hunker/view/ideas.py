"""Which idea did most for the player, and which might have saved them."""

from typing import NamedTuple

from tickwright.games.hunker.rules import larder
from tickwright.games.hunker.rules.winter import Winter
from tickwright.games.hunker.rules.wording import either
from tickwright.kit import Fields


class Feat(NamedTuple):
    told: str
    """`{s}` is the ending of a plural."""
    merit: float
    """Roughly the health that each one saves. It only ranks things for the ending."""


FEATS = {
    "felled": Feat("brought down {n} foe{s}", 3),
    "sprung": Feat("caught {n} foe{s} by the leg", 2),
    "warded": Feat("turned {n} attack{s} back", 2),
    "held": Feat("took {n} blow{s} for you", 1),
    "lured": Feat("drew off {n} bite{s}", 1),
    "caught": Feat("caught {n} supper{s}", 3),
    "fed": Feat("gave you {n} food", 1),
    "warmed": Feat("kept the cold off for {n} night{s}", 1),
    "stopped": Feat("stopped {n} harm", 1),
    "mended": Feat("mended {n} health", 1),
    "heated": Feat("gave back {n} warmth", 1),
    "burned": Feat("set {n} foe{s} alight", 2),
    "poisoned": Feat("poisoned {n} foe{s}", 2),
    "startled": Feat("made {n} foe{s} cower", 1.5),
    "blinded": Feat("blinded them for {n} turn{s}", 1.5),
    "kept": Feat("held the rot off for {n} night{s}", 1),
    "woke": Feat("woke you for {n} siege{s}", 2),
    "rested": Feat("slept {n} health back into you", 1),
    "spared": Feat("saved you {n} fuel", 1),
    "crossed": Feat("carried you over {n} drift{s}", 0.2),
    "fished": Feat("pulled {n} food from the pond", 1.5),
    "gathered": Feat("made {n} gathering{s} richer", 0.7),
    "hauled": Feat("hauled {n} extra load{s}", 0.7),
}
MOST_FEATS_TOLD = 2
REMEDIES = {
    "frostbite": {
        "insulation": "A fur cloak would have slowed the cold, out there.",
        "heat": "A hot stone in your pocket would have given back warmth on the way home.",
        "footing": "Snowshoes would have brought you home sooner.",
        "": "Turning for home one tree sooner would have done it.",
    },
    "cold": {
        "insulation": "A quilt or a fur cloak would have let the same fuel go further.",
        "comfort": "A mattress would have let you sleep by a lower fire.",
        "yield": "An axe would have brought more wood from every tree.",
        "carrying": "A sled would have brought a whole tree home in one go.",
        "": "A night's wood kept in hand would have done it.",
    },
    "hunger": {
        "fishing": "A bone hook would have taken food from the pond every day.",
        "trap": "A baited snare might have caught your supper while you slept.",
        "": "A stew would have made the same food go further.",
    },
    "wounds": {
        "armour": "A vest of hide or bone would have taken the weight out of every blow.",
        "throwing": "A sling would have let you fight from out of their reach.",
        "healing": "A salve in your pack would have mended you as you fought.",
        "": "Behind the door, the walls would have taken those blows.",
    },
    "a breach": {
        "ward": "A ward by the wall would have turned them back.",
        "damage": "With a spear, you could have gone out and thinned them.",
        "smoke": "A smudge pot by the wall would have left them groping.",
        "noise": "A horn, blown from indoors, would have bought you some turns.",
        "": "Higher walls, or a fresh ward for each siege, might have held until dawn.",
    },
}
"""For each way to die, by the effect that the player lacked."""


def merit(winter: Winter, thing: int) -> float:
    return sum(FEATS[feat].merit * count for feat, count in _feats(winter, thing))


def done_by(winter: Winter, thing: int) -> str:
    """The rest of a sentence that begins "It", or nothing."""
    feats = _feats(winter, thing)[:MOST_FEATS_TOLD]
    told = [FEATS[feat].told.format(n=count, s="s" * (count != 1)) for feat, count in feats]
    return either(told, "and") if told else ""


def saviour(winter: Winter) -> Fields | None:
    made = [deed for deed in winter.deeds if deed["kind"] == "made" and merit(winter, deed["thing"])]
    if not made:
        return None
    best = max(made, key=lambda deed: merit(winter, deed["thing"]))
    return {"name": best["name"], "words": best["words"], "did": f"It {done_by(winter, best['thing'])}."}


def missed(winter: Winter) -> str:
    is_out = winter.ending == "cold" and not winter.is_inside
    if winter.ending == "cold" and not is_out and (wood := winter.stores["wood"]):
        return f"You had {wood} wood in store. It counts only once it is in the hearth."
    if winter.ending == "hunger" and (crop := winter.stores["crop"]) and not larder.held(winter):
        return f"You had {crop} crop standing in the plot. It feeds you only once it is picked."
    remedies = REMEDIES["frostbite" if is_out else winter.ending]
    lacked = (name for name in remedies if name in winter.dials.effects and not _has_tried(winter, name))
    return remedies[next(lacked, "")]


def _has_tried(winter: Winter, effect: str) -> bool:
    """It may have worn out since."""
    is_held = any(effect in thing.design.effects for thing in winter.things)
    return is_held or winter.picks.get(effect, (0, 0))[1] > 0


def _feats(winter: Winter, thing: int) -> list[tuple[str, int]]:
    """The weightiest first."""
    done = [(feat, count) for feat in FEATS if (count := winter.feats.get(f"{thing} {feat}"))]
    return sorted(done, key=lambda each: -FEATS[each[0]].merit * each[1])
