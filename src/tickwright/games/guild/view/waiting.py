"""The decisions that wait for the player."""

from collections.abc import Iterator

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.rules import morale, riddles, stairs, treasury
from tickwright.games.guild.rules.delve import STORES, Delve, Riddle
from tickwright.games.guild.view import outlook
from tickwright.kit import Fields

COUNTDOWN_STEP = 20
"""In ticks. A button whose words changed with each would be hard to read."""
NEW_FOR = 120
"""Ticks for which a relic counts as a new find."""
FIELDS = ("window", "page", "text", "key")


def decisions(delve: Delve) -> list[Fields]:
    """`window` and `page` say where each is made. `key` changes when the choice has, and only then."""
    return [dict(zip(FIELDS, each, strict=True)) for each in _decisions(delve) if not delve.ending]


def _decisions(delve: Delve) -> Iterator[tuple[str, str, str, str]]:
    if (left := morale.ticks_left(delve)) is not None:
        rounded = -(-left // COUNTDOWN_STEP) * COUNTDOWN_STEP
        yield "journal", "story", f"Losing heart: home within {rounded} ticks", f"doubt {delve.progress_at}"
    if outlook.start(delve):
        yield "collection", "start", "Choose how to start", "start"
    if stairs.is_lingering(delve):
        yield "stairs", "", "Take a detour?", f"stairs {delve.depth}"
    for each in delve.riddles:
        yield (
            "journal",
            f"riddle {each.id}",
            _question(each),
            f"riddle {each.id} {len(riddles.still_possible(each))} {each.is_known}",
        )
    yield from _relics(delve)
    if delve.curios and not treasury.why_no_courier(delve):
        yield "stores", "courier", "Send a courier?", "courier"
    if delve.has_opened("needs") and (short := [at for at in STORES if delve.stores[at] < len(delve.heroes)]):
        yield "stores", "supplies", f"Short of {', '.join(short)}", "short"


def _relics(delve: Delve) -> Iterator[tuple[str, str, str, str]]:
    """With every slot full, only the newest find is a question, and only for a while."""
    stowed = treasury.stowed(delve)
    key = f"relics {delve.met.get('relic', 0)}"
    if stowed and treasury.has_free_slot(delve):
        which = CONTENT.relics[stowed[0]].name if len(stowed) == 1 else "another relic"
        yield "relics", "" if _recent_find(delve, stowed) else "held", f"Wear {which}?", key
    elif name := _recent_find(delve, stowed):
        yield "relics", "", f"Swap in {CONTENT.relics[name].name}?", key


def _recent_find(delve: Delve, stowed: list[str]) -> str | None:
    if not delve.relic_finds:
        return None
    name, time, _ = delve.relic_finds[-1]
    return name if name in stowed and delve.time - time < NEW_FOR else None


def _question(riddle: Riddle) -> str:
    name = riddles.title(riddle)
    if not riddle.is_ghost:
        return f"Solve {name[0].lower()}{name[1:]}"
    return f"Honour {name}?" if riddle.is_known else f"Help {name}"
