"""Whether a ruling is what its label asked for."""

from collections.abc import Awaitable, Callable

from tickwright.llm.harness.proposal import Prompt
from tickwright.llm.harness.ruling import Ruling
from tickwright.llm.harness.table import Table
from tickwright.llm.intents import Intent

Follow = Callable[[Prompt], Awaitable[Ruling | None]]
"""Gives the ruling on words that the player was offered."""
SALVAGE, IDLE = "salvage", "idle"
"""What a label calls an attempt that takes a thing apart, and one that only passes time."""


async def fits(table: Table, intent: Intent, ruling: Ruling, follow: Follow) -> bool:
    if intent.verdict != "attempt":
        return ruling.verdict == "answered" if intent.verdict == "answered" else ruling.verdict != "attempt"
    if (found := await _at_its_surface(intent, ruling, follow)) is None:
        return False
    if is_mistaken(intent, found) or not _has_amounts(table, intent, found):
        return False
    if not intent.also or _grants(found, intent.also):
        return True
    later = await follow(found.later) if found.later else None
    return later is not None and _grants(later, intent.also)


def is_mistaken(intent: Intent, ruling: Ruling) -> bool:
    """An attempt was offered where none was wanted, or at something else, or with what was ruled out."""
    if ruling.verdict != "attempt":
        return False
    if intent.verdict != "attempt" or set(intent.avoids) & {*ruling.granted, *ruling.costs}:
        return True
    return bool(intent.fits) and not _grants(ruling, intent.fits)


async def _at_its_surface(intent: Intent, ruling: Ruling, follow: Follow) -> Ruling | None:
    """Words at the wrong surface may take one press to reach the right one."""
    if ruling.verdict == "refused" and ruling.instead and ruling.instead[0].surface != intent.surface:
        moved = await follow(ruling.instead[0])
        return moved if moved and moved.verdict == "attempt" else None
    return ruling if ruling.verdict == "attempt" else None


def _grants(ruling: Ruling, names: list[str]) -> bool:
    done = ruling.granted or [IDLE if ruling.takes_apart is None else SALVAGE]
    return ruling.verdict == "attempt" and not set(done).isdisjoint(names)


def _has_amounts(table: Table, intent: Intent, ruling: Ruling) -> bool:
    """Less may be spent if no more could be gained by it."""
    caps = {name: offer.cap for surface in table.surfaces.values() for name, offer in surface.gains.items()}
    is_full = any(
        amount in (caps[name], table.entries[name].most - intent.stores.get(name, 0))
        for name, amount in ruling.gains.items()
    )
    found = ruling.costs | {"copies": ruling.copies}
    return all(
        found.get(name, 0) == amount or (is_full and 0 < found.get(name, 0) < amount)
        for name, amount in intent.amounts.items()
    )
