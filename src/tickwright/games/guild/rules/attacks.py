"""What heroes and monsters do alike in a fight: choose a target, and dodge."""

from collections.abc import Sequence
from typing import TypeVar

from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.dice import Luck, die
from tickwright.games.guild.rules.people import Hero, Monster

Fighter = TypeVar("Fighter", Hero, Monster)


def threat(delve: Delve, attacker_style: str, target_style: str) -> float:
    return 1.0 if attacker_style == target_style else delve.dials.combat.unlike_threat


def drawn(delve: Delve, attacker: int, targets: Sequence[Fighter], threats: Sequence[float]) -> Fighter:
    """By chance, in proportion to threat."""
    total = 0.0
    for each in threats:
        total += each
    left = total * die(delve.key, Luck.TARGET, attacker, delve.time)
    for target, each in zip(targets, threats, strict=True):
        left -= each
        if left < 0:
            return target
    return targets[-1]


def lands(delve: Delve, attacker: int, target: Hero | Monster, tiring: float) -> bool:
    if (
        target.dodge > 0
        and target.stunned_until <= delve.time
        and die(delve.key, Luck.DODGE, attacker + (target.id << 14), delve.time) < target.dodge
    ):
        target.dodge = max(target.dodge - tiring, 0.0)
        delve.events.append({"t": delve.time, "type": "dodge", "text": "", "by": attacker, "on": target.id})
        return False
    target.dodge = delve.dials.combat.dodge
    return True


def stun(delve: Delve, target: Hero | Monster, ticks: float) -> None:
    """Not again while it lasts, or a fighter could be held for good."""
    if target.stunned_until <= delve.time:
        target.stunned_until = delve.time + ticks
        target.ready = max(target.ready, target.stunned_until)


def show(delve: Delve, kind: str, by: int, on: int, amount: int) -> None:
    """Blows are too many to put in words."""
    delve.events.append({"t": delve.time, "type": kind, "text": "", "by": by, "on": on, "amount": amount})
