"""The plot's night: blight, thirst, warmth and growth."""

from tickwright.games.hunker.rules import lore
from tickwright.games.hunker.rules.winter import Winter


def setback(winter: Winter, *, is_warm: bool, blight: int = 0) -> str:
    """Why the crop would not grow tonight. `blight` has yet to strike."""
    farm, stores = winter.dials.farm, winter.stores
    if stores["vigour"] - blight < farm.healthy_from:
        return "blight"
    if stores["water"] < farm.thirst:
        return "thirst"
    return "" if is_warm else "cold"


def grow(winter: Winter, *, is_warm: bool) -> None:
    farm, stores, entries = winter.dials.farm, winter.stores, winter.dials.table.entries
    if not stores["planted"]:
        return
    if winter.add("vigour", -winter.plan.blight):
        winter.tell("blight", "Blight spreads in the plot.")
    if stores["vigour"] == 0:
        winter.tell("blight", "The crop is dead.")
        winter.remember("blighted")
        _clear(winter)
    elif why := setback(winter, is_warm=is_warm):
        winter.tell("stunted", f"The crop does not grow, for {why}.", why=why)
    else:
        winter.add("water", -farm.thirst)
        winter.add("growth", 1 + farm.green_thumb * lore.knows(winter, lore.GREEN_THUMB))
    if stores["growth"] == entries["growth"].most:
        ripe = winter.add("crop", stores["planted"] * (farm.crop_a_row + stores["soil"]))
        herbs = winter.add("herb", stores["planted"] * farm.herbs_a_row)
        picked = f" You pick {herbs} herb from between the rows." if herbs else ""
        winter.tell("ripe", f"The plot is ripe, with {ripe} crop to harvest.{picked}", amount=ripe)
        _clear(winter)


def _clear(winter: Winter) -> None:
    winter.stores |= {"planted": 0, "growth": 0, "vigour": winter.dials.table.entries["vigour"].most}
