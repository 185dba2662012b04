"""An item's own test: it sets every dial of the item, and must see the item fire."""

from dataclasses import dataclass
from typing import Any

from tests.knight.boards import Drawn


@dataclass(frozen=True)
class Trial:
    item: str
    dials: dict[str, int]
    play: Any

    def run(self, **changes):
        own = {f"item.{self.item}.{name}": value for name, value in (self.dials | changes).items()}
        boards = []

        def drawn(drawing, *others, dials=None, **options):
            boards.append(Drawn(drawing, self.item, *others, dials=own | (dials or {}), **options))
            return boards[-1]

        self.play(drawn)
        assert any(self.item in board.fired() for board in boards), f"{self.item} gave no sign"


def trial(item, **dials):
    """The test gets `drawn`, which draws a board on which the knight holds the item, with these dials."""

    def declare(play):
        def test():
            test.trial.run()

        test.trial = Trial(item, dials, play)
        return test

    return declare
