"""What the bots share: asking the judge for what they want, and weighing its ruling."""

from abc import abstractmethod
from collections.abc import Iterable
from copy import copy
from typing import NamedTuple

from tickwright.games.hunker.actions import COMMIT, say
from tickwright.games.hunker.bots.tactics import Stood
from tickwright.games.hunker.rules.winter import Winter
from tickwright.games.hunker.state import HunkerState
from tickwright.kit import Action, Bot
from tickwright.kit.llm import Ruling

SALVAGE = "salvage"


class Wish(NamedTuple):
    surface: str
    goal: str
    """A gain, an effect or `SALVAGE`."""
    amount: int = 1


class IntentBot(Bot):
    def __init__(self) -> None:
        self._wish: Wish | None = None
        self._asked: set[tuple[object, ...]] = set()
        self._stood: Stood = {}

    def for_run(self, luck: int) -> Bot:
        fresh = copy(self)
        fresh._asked, fresh._stood = set(), {}
        return fresh

    def choose(self, state: HunkerState, luck: int) -> Action:
        winter = state.winter
        wish, ruling, self._wish = self._wish, winter.ruling, None
        if wish and ruling and _grants(ruling, wish) and self.accepts(winter, wish, ruling):
            return COMMIT
        if winter.siege_turns:
            return self.besieged(winter)
        return self.inside(winter) if winter.is_inside else self.outside(winter)

    def ask(self, winter: Winter, wishes: Iterable[Wish]) -> Action | None:
        """The next words to try. None is tried twice until something has changed."""
        for wish in wishes:
            for text in self.words(winter, wish):
                goods = tuple(map(winter.stores.get, winter.dials.table.goods))
                if (key := (winter.day, winter.tally.get("attempts"), goods, text)) not in self._asked:
                    self._asked.add(key)
                    self._wish = wish
                    return say(wish.surface, text)
        return None

    def accepts(self, winter: Winter, wish: Wish, ruling: Ruling) -> bool:
        return True

    @abstractmethod
    def words(self, winter: Winter, wish: Wish) -> Iterable[str]: ...

    @abstractmethod
    def inside(self, winter: Winter) -> Action: ...

    @abstractmethod
    def outside(self, winter: Winter) -> Action: ...

    @abstractmethod
    def besieged(self, winter: Winter) -> Action: ...


def _grants(ruling: Ruling, wish: Wish) -> bool:
    return ruling.takes_apart is not None if wish.goal == SALVAGE else wish.goal in ruling.granted


def room_for(winter: Winter, name: str) -> int:
    return winter.dials.table.entries[name].most - winter.stores[name]
