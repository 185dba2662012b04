"""Which relics are worth wearing together, as an attentive player might reckon it."""

from functools import lru_cache
from math import inf, log

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.content.modifiers import FACTORS
from tickwright.games.guild.dials import Dials
from tickwright.games.guild.rules import influences

WORTH = {
    "damage": 1.0, "health": 1.0, "wounds": -1.0, "blows": -0.45, "hexes": -0.55, "bosses": -0.4,
    "speed": 0.6, "tiring": -0.8, "misses": -0.07, "stuns": -0.01, "healing": 0.12, "song": 0.09,
    "cheer": 0.02, "strength": 0.6, "constitution": 0.8, "dexterity": 0.3, "intellect": 0.25,
    "spirit": 0.35, "learning": 0.5,
    "darkness": -0.06, "shock": -0.1, "drain": -0.04, "ghosts": -0.01, "rest": 0.05, "bleeding": 0.03,
    "hunger": -0.1, "thirst": -0.1, "oil": -0.06, "supplies": 0.08, "bounty": 0.08, "ambush": -0.03,
    "spread": -0.02, "curses": 0.0, "pride": 0.0, "confidence": 0.0,
    "thorns": 0.06, "leech": 2.0, "cleave": 0.7, "dazzle": 0.035, "hush": 0.003, "second_wind": 0.08,
    "fury": 0.1, "forage": 0.05, "dew": 0.05, "tinder": 0.02, "whispers": 0.03, "polish": 0.05,
    "riposte": 0.55, "opener": 0.13, "finisher": 1.1, "bully": 0.2, "giant": 0.3, "pierce": 0.12,
    "stagger": 0.35, "burst": 1.1, "echo": 0.8, "desperate": 0.1, "vengeance": 0.1, "nightmare": 0.25,
    "goodwill": 7.0, "comfort": 0.06, "supper": 0.4, "bolt": 0.03,
}  # fmt: skip
"""The share by which the party is stronger for a unit of each rule, or of each factor's logarithm."""
Styles = tuple[tuple[str, float], ...]
"""The share of the party that fights in each style."""


@lru_cache(maxsize=256)
def _values(dials: Dials, styles: Styles) -> tuple[dict[str, float], dict[str, list[tuple[int, float]]]]:
    """Of each relic, and of each build's bonuses."""
    worth = WORTH | dict(styles)

    def value(changes: dict[str, float]) -> float:
        return sum(worth.get(name, 0.0) * (log(n) if name in FACTORS else n) for name, n in changes.items())

    return (
        {name: value(vars(changes)) for name, changes in dials.relics.items()},
        {name: [(n, value(each)) for n, each in influences.tiers(dials, name)] for name in dials.builds},
    )


def least_useful(dials: Dials, relics: list[str], styles: Styles) -> str:
    values = _values(dials, styles)[0]
    return min(relics, key=lambda name: (values[name], name))


@lru_cache(maxsize=64)
def best_sets(dials: Dials, held: frozenset[str], styles: Styles) -> list[tuple[float, tuple[str, ...]]]:
    """For each number of relics, the best set of just that many and its value. Builds add up separately."""
    values, bonuses = _values(dials, styles)
    by_build: dict[str, list[str]] = {}
    for name in sorted(held, key=lambda name: (-values[name], name)):
        by_build.setdefault(CONTENT.relics[name].build, []).append(name)
    best: list[tuple[float, tuple[str, ...]]] = [(0.0, ())]
    for build, relics in by_build.items():
        grown, gain = best + [(-inf, ())] * len(relics), 0.0
        for count, name in enumerate(relics, 1):
            gain += values[name]
            for least, bonus in bonuses.get(build, ()):
                gain += bonus * (least == count)
            added = tuple(relics[:count])
            for size, (value, chosen) in enumerate(best, count):
                if value + gain > grown[size][0]:
                    grown[size] = value + gain, chosen + added
        best = grown
    return best
