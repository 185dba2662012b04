"""Finding where two runs of one seed part."""

import json
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from tickwright.core.errors import BadInput
from tickwright.core.game import Fields
from tickwright.lab.studies.changes.comparison import Change, FirstDifference, Place

MOST_FIELDS = 5
LONGEST_VALUE = 60


def located(
    seed: int, results: list[Change], sides: tuple[Iterable[str], Iterable[str]] | None
) -> FirstDifference:
    """`sides` are the two runs' steps, which a simulation lacks."""
    if sides is None:
        return FirstDifference(seed, results)
    try:
        place = _first_place(*sides)
    except BadInput as error:
        return FirstDifference(seed, results, why_no_place=f"Where it parts is unknown: {error}")
    same = "Both sides took the same inputs, and agree throughout in every field that both save."
    return FirstDifference(seed, results, place, None if place else same)


def _first_place(before: Iterable[str], after: Iterable[str]) -> Place | None:
    """A field that only one side saves is no parting, and nor are an event's new words."""
    inputs = time = 0
    for lines in zip_longest(before, after, fillvalue="null"):
        old, new = map(json.loads, lines)
        if old is None or new is None:
            return Place(time, inputs, None, [Change("over", old is None, new is None)])
        if old["input"] != new["input"]:
            return Place(time, inputs, None, [], Change("input", old["input"], new["input"]))
        inputs += old["input"] is not None
        time, shared = old["time"], [name for name in old["state"] if name in new["state"]]
        if fields := [
            each for name in shared for each in _changes(name, old["state"][name], new["state"][name])
        ]:
            # Numbers say more than text does, which may be packed bytes.
            fields.sort(key=lambda each: isinstance(each.before, str))
            return Place(time, inputs, old["input"], fields[:MOST_FIELDS], None, _event(old, new))
    return None


def _changes(name: str, old: object, new: object) -> Iterator[Change]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _changes(f"{name}.{key}", old.get(key), new.get(key))
    elif isinstance(old, list) and isinstance(new, list):
        for at, pair in enumerate(zip_longest(old, new)):
            yield from _changes(f"{name}[{at}]", *pair)
    else:
        yield Change(name, _short(old), _short(new))


def _short(value: object) -> object:
    text = value if isinstance(value, str) else json.dumps(value)
    return value if len(text) <= LONGEST_VALUE else text[:LONGEST_VALUE] + "…"


def _event(old: Fields, new: Fields) -> Change | None:
    words = ([event.get("text") or event.get("type") for event in step["events"]] for step in (old, new))
    return next((Change("event", a, b) for a, b in zip_longest(*words) if a != b), None)
