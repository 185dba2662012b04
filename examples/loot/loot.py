"""How many chests does a player open before the rare sword drops? It knows nothing of Tickwright."""

from random import Random


def open_chests(seed: int, dials: dict[str, float]) -> dict[str, object]:
    dice, chests = Random(seed), 0
    while True:
        chests += 1
        if dice.random() < dials["drop.chance"]:
            return {"chests": chests, "pitied": False, "outcome": "a lucky drop"}
        if dials["pity.enabled"] and chests == dials["pity.after"]:
            return {"chests": chests, "pitied": True, "outcome": "a drop out of pity"}
