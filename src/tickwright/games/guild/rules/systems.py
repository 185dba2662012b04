"""A tick: every system, with its period, in the order in which they run."""

from math import gcd

from tickwright.games.guild.rules import ghosts, horde, moods, morale, needs, roaming, treasury
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.fighting import battles


def run_until(delve: Delve, tick: int) -> None:
    """A system is told its period, so that a rate a tick means the same at any."""
    periods, doubt = delve.dials.periods, delve.dials.moods.doubt
    beat = gcd(periods.infestation, periods.riddles, periods.couriers)
    moment = float(delve.time)  # Turns are timed in floats, which compare fastest with a float.
    moods_at, needs_at = _next(delve, periods.moods), _next(delve, periods.needs)
    world_at = _next(delve, beat)
    for now in range(delve.time + 1, tick + 1):
        if delve.ending:
            break
        delve.time, moment, ready = now, moment + 1.0, []
        for hero in delve.heroes:
            if hero.ready <= moment:
                ready.append(hero)
        if delve.battles:
            battles.fight(delve, ready, moment)
        if now == moods_at and not delve.ending:
            moods.feel(delve, periods.moods)
            moods_at += periods.moods
        if now == needs_at and not delve.ending:
            needs.consume(delve, periods.needs)
            needs_at += periods.needs
        if ready:
            roaming.roam(delve, ready, moment)
        if now == world_at and not delve.ending:
            _run_world(delve, now)
            world_at += beat
        if now - delve.progress_at >= doubt and not delve.ending:
            morale.waver(delve)
    if delve.ending:
        treasury.settle(delve)


def _next(delve: Delve, period: int) -> int:
    return delve.time - delve.time % period + period


def _run_world(delve: Delve, now: int) -> None:
    """What goes on by itself. None of it ends a game."""
    periods = delve.dials.periods
    if now % periods.infestation == 0:
        horde.spread(delve, periods.infestation)
    if delve.riddles and now % periods.riddles == 0:
        ghosts.experiment(delve, periods.riddles)
    if delve.parcel and delve.parcel.due <= now and now % periods.couriers == 0:
        treasury.deliver(delve)
