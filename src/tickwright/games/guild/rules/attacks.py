"""What heroes and monsters do alike in a fight: choose a target, and dodge."""

from collections.abc import Sequence
from typing import TypeVar

from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.dice import Luck, die
from tickwright.games.guild.rules.people import Hero, Monster

Fighter = TypeVar("Fighter", Hero, Monster)


def drawn(delve: Delve, attacker: int, targets: Sequence[Fighter], threats: Sequence[float]) -> Fighter:
    """By chance, in proportion to threat."""
    total, place = 0.0, -1
    for each in threats:
        total += each
    left = total * die(delve.key, Luck.TARGET, attacker, delve.time)
    for each in threats:
        left, place = left - each, place + 1
        if left < 0.0:
            break
    return targets[place]


def lands(delve: Delve, attacker: int, target: Hero | Monster, tiring: float) -> bool:
    dodge, now = target.dodge, delve.time
    if (
        dodge > 0.0
        and target.stunned_until <= now
        and die(delve.key, Luck.DODGE, attacker + target.id * 2**14, now) < dodge
    ):
        target.dodge = dodge - tiring if dodge > tiring else 0.0
        if delve.is_watched:
            delve.tell("dodge", "", by=attacker, on=target.id)
        return False
    target.dodge = delve.dials.combat.dodge
    return True


def stun(delve: Delve, target: Hero | Monster, ticks: float) -> None:
    """Not again while it lasts, or a fighter could be held for good."""
    if target.stunned_until <= delve.time:
        target.stunned_until = delve.time + ticks
        if target.ready < target.stunned_until:
            target.ready = target.stunned_until


def show(delve: Delve, kind: str, by: int, on: int, amount: int) -> None:
    """Blows are too many to put in words."""
    if delve.is_watched:
        delve.tell(kind, "", by=by, on=on, amount=amount)
