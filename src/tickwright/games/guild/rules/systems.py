"""The tick table: every system, with its period, in the order in which they run."""

from collections.abc import Callable

from tickwright.games.guild.dials import Periods
from tickwright.games.guild.rules import battles, ghosts, horde, moods, morale, needs, roaming, treasury
from tickwright.games.guild.rules.delve import Delve

System = Callable[[Delve, int], None]
"""It is told its period, so that a rate a tick means the same at any."""


def table(periods: Periods) -> list[tuple[System, int]]:
    return [
        (battles.fight, 1),
        (moods.feel, periods.moods),
        (needs.consume, periods.needs),
        (roaming.roam, 1),
        (horde.spread, periods.infestation),
        (ghosts.experiment, periods.riddles),
        (treasury.deliver, periods.couriers),
        (morale.waver, 1),
    ]


def run_until(delve: Delve, tick: int) -> None:
    systems = table(delve.dials.periods)
    while delve.time < tick and not delve.ending:
        delve.time = now = delve.time + 1
        for system, period in systems:
            if now % period == 0 and not delve.ending:
                system(delve, period)
    if delve.ending:
        treasury.award_badges(delve)
