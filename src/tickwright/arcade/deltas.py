"""Views as they travel: after the first, only the fields that differ from the view sent before."""

from tickwright.core.game import Fields


class Deltas:
    """One connection's views, in the order in which they are sent. `web/deltas.js` makes them whole again.

    It keeps the last view and not a copy, so a game must not change a view that it has given.
    """

    def __init__(self) -> None:
        self._last: Fields | None = None

    def pack(self, view: Fields) -> Fields:
        """A message's `view`, or its `changed` if the last view had the same fields."""
        last, self._last = self._last, view
        if last is None or last.keys() != view.keys():
            return {"view": view}
        # A table that the game has cached is the same object, and need not be read.
        changed = {name: new for name, new in view.items() if new is not last[name] and new != last[name]}
        return {"changed": changed}
