"""What tonight's siege would do to a player who sat it out, found by playing it on a copy."""

from typing import NamedTuple

from tickwright.games.hunker.rules import night, walking
from tickwright.games.hunker.rules.grid import DOOR
from tickwright.games.hunker.rules.winter import Winter


class Outlook(NamedTuple):
    walls: int
    door: int
    stolen: int
    harm: int
    """By the raiders alone."""
    is_fatal: bool
    """With the rest of the night."""


def sitting_out(winter: Winter) -> Outlook | None:
    if not winter.plan.raiders or winter.siege_turns or winter.ending or winter.asking == night.DIRECTOR:
        return None
    # In revision 1 the raiders' tiles are drawn from the seed, which this would give away.
    if winter.dials.revision == 1:
        return None
    things = [(thing.id, thing.uses, thing.tile) for thing in winter.things]
    facts = (winter.day, winter.stores | {"warmth": 0}, things, list(winter.sites))
    if winter.last_outlook is None or winter.last_outlook[0] != facts:
        winter.last_outlook = (facts, _played(winter.copy()))
    outlook: Outlook = winter.last_outlook[1]
    return outlook


def _played(twin: Winter) -> Outlook:
    twin.tile, twin.events = DOOR, []
    night.sleep(twin)
    while twin.siege_turns and not twin.ending:
        walking.end_turn(twin)
    blows = [event for event in twin.events if event["type"] == "batter" and "foe" in event]
    return Outlook(
        walls=sum(event["amount"] for event in blows if event["part"] == "walls"),
        door=sum(event["amount"] for event in blows if event["part"] == "door"),
        stolen=sum(event["amount"] for event in twin.events if event["type"] == "theft"),
        harm=sum(
            each["amount"] for each in twin.events if each["type"] == "hurt" and each["cause"] == "a breach"
        ),
        is_fatal=twin.ending not in ("", night.THAW),
    )
