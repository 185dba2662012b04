"""Views as they travel: after the first, only what differs from the view sent before."""

from typing import Any

from tickwright.core.game import Fields


class Deltas:
    """One connection's views, in the order that they are sent. `web/live/deltas.js` makes them whole again.

    It keeps the last view and not a copy, so a game must not change a view that it has given.
    """

    def __init__(self) -> None:
        self._last: Fields | None = None

    def pack(self, view: Fields) -> Fields:
        """A message's `view`; or, if the last view had the same fields, its `changed` and `patched`."""
        last, self._last = self._last, view
        if last is None or last.keys() != view.keys():
            return {"view": view}
        changed, patched = {}, {}
        for name, new in view.items():
            # A table that the game has cached is the same object, and need not be read.
            if new is last[name] or new == last[name]:
                continue
            if patch := _patch(last[name], new):
                patched[name] = patch
            else:
                changed[name] = new
        return {"changed": changed, "patched": patched}


def _patch(old: object, new: object) -> dict[Any, object] | None:
    """The entries of a list or an object that differ or were added at its end, if most are the same."""
    if isinstance(old, list) and isinstance(new, list):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if not (isinstance(old, dict) and isinstance(new, dict)) or list(old) != list(new)[: len(old)]:
        return None
    patch = {key: value for key, value in new.items() if key not in old or value != old[key]}
    return patch if 2 * len(patch) < len(new) else None
