"""The stairs: the party lingers there, and the player may order a detour."""

from tickwright.games.guild.rules import floors
from tickwright.games.guild.rules.delve import STORES, Delve
from tickwright.kit import IllegalAction


def reach(delve: Delve) -> None:
    """Everyone is at the stairs. Left alone, they go down."""
    if delve.leaves_at < 0 and not why_no_detour(delve):
        delve.leaves_at = delve.time + delve.dials.detours.linger
        delve.progress()
        delve.tell(
            "stairs", "They pause at the stairs. There is a back way, if you want a detour.", asks=True
        )
    if delve.time >= delve.leaves_at:
        floors.descend(delve)


def is_lingering(delve: Delve) -> bool:
    return delve.leaves_at > delve.time


def toll(delve: Delve) -> int:
    """Of each store."""
    return delve.dials.detours.toll + delve.dials.detours.toll_rise * delve.tally.get("detours", 0)


def why_no_detour(delve: Delve) -> str:
    if delve.is_first_revision:
        return "this game began before there were detours."
    if delve.is_detour or delve.wants_detour:
        return "there is only one detour at each stairs."
    if delve.depth >= delve.dials.dungeon.levels:
        return "this is the last level."
    if min(delve.stores.values()) < toll(delve):
        return f"a detour takes {toll(delve)} each of food, water and oil."
    return ""


def order_detour(delve: Delve) -> None:
    """It can be ordered at any time on the level. The stores are packed at once."""
    if why := why_no_detour(delve):
        raise IllegalAction(why)
    for store in STORES:
        delve.stock(store, -toll(delve))
    delve.wants_detour = True
    _stop_lingering(delve)
    delve.record("detour", f"They pack {toll(delve)} each of food, water and oil for a detour.")


def can_go_onward(delve: Delve) -> bool:
    return delve.wants_detour or is_lingering(delve)


def go_onward(delve: Delve) -> None:
    if not can_go_onward(delve):
        raise IllegalAction("they are going straight down already.")
    if delve.wants_detour:
        delve.wants_detour = False
        for store in STORES:
            delve.stock(store, toll(delve))
    _stop_lingering(delve)
    delve.tell("onward", "They will go straight down.")


def _stop_lingering(delve: Delve) -> None:
    delve.leaves_at = min(delve.leaves_at, delve.time)
