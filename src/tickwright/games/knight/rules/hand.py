"""The items that are held, sorted once by what each takes part in."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Generic, TypeVar

from tickwright.games.knight.rules.hooks import Hooks

Item = TypeVar("Item", bound=Hooks[Any, Any])
Hook = Callable[..., object]
HOOKS = [value for name, value in vars(Hooks).items() if callable(value) and not name.startswith("_")]


class Hand(Generic[Item]):
    def __init__(self, items: Iterable[Item]) -> None:
        self.items = tuple(items)
        self.with_hook: dict[Hook, list[Item]] = {hook: [] for hook in HOOKS}
        """In the order in which they were taken, which is the order in which they act."""
        self.perks: Counter[str] = Counter()
        self.granting: dict[str, list[Item]] = {}
        for item in self.items:
            kind: type = type(item)
            for hook in _hooks_of(kind):
                self.with_hook[hook].append(item)
            for perk, amount in item.perks().items():
                self.perks[perk] += amount
                self.granting.setdefault(perk, []).append(item)


@cache
def _hooks_of(kind: type) -> list[Hook]:
    return [hook for hook in HOOKS if getattr(kind, hook.__name__) is not hook]
