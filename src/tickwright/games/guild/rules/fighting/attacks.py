"""What heroes and monsters do alike in a fight: choose a target, hit, and dodge."""

from collections.abc import Sequence
from typing import TypeVar

from tickwright.games.guild.content import BOSSES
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


def lands(delve: Delve, attacker: int, misses: float, target: Hero | Monster, tiring: float | None) -> bool:
    """A blow must hit, and can then be dodged, unless `tiring` is None. One die settles both."""
    now = delve.time
    dodge = 0.0 if tiring is None else target.dodge
    if (dodge > 0.0 or misses > 0.0) and target.stunned_until <= now:
        rolled = die(delve.key, Luck.DODGE, attacker + target.id * 2**14, now)
        if rolled < misses:
            if type(target) is Monster:
                delve.note("misses")
            if delve.is_watched:
                delve.tell("miss", "", by=attacker, on=target.id)
            return False
        if tiring is not None and rolled < misses + (1.0 - misses) * dodge:
            target.dodge = dodge - tiring if dodge > tiring else 0.0
            if delve.is_watched:
                delve.tell("dodge", "", by=attacker, on=target.id)
            return False
    target.dodge = delve.dials.combat.dodge
    return True


def softening(delve: Delve, monster: Monster, hero: Hero) -> float:
    """What relics, boons and scars multiply this monster's damage by."""
    modifiers = delve.modifiers
    factor = modifiers["wounds"] * (modifiers["blows"] if monster.style == "melee" else modifiers["hexes"])
    if monster.kind in BOSSES:
        factor *= modifiers["bosses"]
    if hero.story and monster.kind in hero.story.scars:
        factor *= delve.dials.stories.scar
    return factor


def stun(delve: Delve, by: int, target: Hero | Monster, ticks: float, rule: str = "") -> None:
    """Not again while it lasts, or a fighter could be held for good."""
    if target.stunned_until <= delve.time:
        target.stunned_until = delve.time + ticks
        if target.ready < target.stunned_until:
            target.ready = target.stunned_until
        if type(target) is Hero:
            delve.note("stunned", round(ticks))
        if ticks and delve.is_watched:
            show(delve, "stun", by, target.id, round(ticks), rule)


def show(delve: Delve, kind: str, by: int, on: int, amount: int, rule: str = "") -> None:
    """Blows are too many to put in words. `rule` labels what a relic or a boon did."""
    if delve.is_watched:
        delve.tell(kind, "", by=by, on=on, amount=amount, **{"rule": rule} if rule else {})
