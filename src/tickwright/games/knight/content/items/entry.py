"""How an item is declared, and the kinds of dial that most of them have."""

import re
from collections.abc import Callable
from dataclasses import dataclass, make_dataclass
from typing import Literal, TypeVar, cast

from tickwright.games.knight.rules.board import Item
from tickwright.games.knight.rules.pieces import LIFE
from tickwright.kit import BadInput, dial

Kind = TypeVar("Kind", bound=type[Item])
Source = Literal["designed", "tuned", "guessed"]
ITEMS: dict[str, type[Item]] = {}
COMMON, USUAL, RARE = 4, 2, 1


def item(
    icon: str, *tags: str, weight: int = USUAL, name: str = "", is_showy: bool = False
) -> Callable[[Kind], Kind]:
    """The first tag is its own archetype. The class's `text` is its card, as `view/cards.py` explains."""

    def declare(kind: Kind) -> Kind:
        words = re.findall("[A-Z][a-z]*|[0-9]+", kind.__name__)
        facts = {"id": "_".join(words).lower(), "name": name or " ".join(words), "icon": icon, "tags": tags}
        if facts["id"] in (*ITEMS, LIFE):
            raise BadInput(f'{kind.__name__} gives the id "{facts["id"]}", which is taken. Rename it.')
        why = "How often it drops, against the rest. At 0, never."
        drops = dial(weight, 0, 99, unit="weight", why=why)
        makes = frozenset(thing for base in kind.__mro__ for thing in vars(base).get("makes", ()))
        declared = make_dataclass(
            kind.__name__,
            [("weight", int, drops)],
            bases=(dataclass(frozen=True)(kind),),
            namespace=facts | {"text": kind.text, "is_showy": is_showy, "makes": makes},
            frozen=True,
        )
        ITEMS[str(facts["id"])] = declared
        return cast(Kind, declared)

    return declare


def _kind_of_dial(unit: str, low: int, high: int) -> Callable[..., int]:
    def declare(default: int, why: str, source: Source = "guessed") -> int:
        return dial(default, low, high, unit=unit, why=why, source=source)

    return declare


captures = _kind_of_dial("captures", 1, 200)
beats = _kind_of_dial("beats", 1, 200)
moves = _kind_of_dial("moves", 1, 200)
odds = _kind_of_dial("1 in", 1, 200)
times = _kind_of_dial("×", 1, 20)
health = _kind_of_dial("health", 1, 50)
lives = _kind_of_dial("lives", 1, 20)
squares = _kind_of_dial("squares", 1, 8)
count = _kind_of_dial("count", 1, 50)
ms = _kind_of_dial("ms", 10, 20_000)


def extra(default: int, unit: str, why: str) -> int:
    """The size of an item's second effect, which its `also` words. At 0 it has none."""
    return dial(default, 0, 200, unit=unit, why=why, source="tuned", absent=0)
