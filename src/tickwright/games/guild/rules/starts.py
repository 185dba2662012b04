"""What the collection opens, chosen before the first tick: a class, a founding relic and a harder house."""

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.rules import equipment, priorities, sheets, treasury
from tickwright.games.guild.rules.delve import Delve
from tickwright.kit import IllegalAction, quoted


def is_open(delve: Delve) -> bool:
    return delve.time == 0 and not delve.is_first_revision and not delve.ending


def houses(delve: Delve) -> list[str]:
    return [name for name, own in delve.dials.houses.items() if own.opens_at <= len(delve.collection)]


def relics(delve: Delve) -> list[str]:
    """Any that has reached the collection."""
    return [
        name
        for name in delve.dials.relics
        if CONTENT.relics[name].name in delve.collection and (name == delve.founding or name not in delve.met)
    ]


def classes(delve: Delve) -> list[str]:
    """The last apprentice's usual calling, and each that the collection has opened."""
    usual = delve.callings[(len(delve.heroes) - 1) % len(delve.callings)]
    return [name for name in delve.classes if name == usual or delve.dials.classes[name].opens_at]


def begin(delve: Delve, calling: str | None, relic: str | None, house: str | None) -> None:
    """None leaves a choice as it is, and an empty relic or house undoes one."""
    if not is_open(delve):
        raise IllegalAction("a start is chosen before the first tick.")
    for chosen, allowed in (
        (calling, classes(delve)),
        (relic, ["", *relics(delve)]),
        (house, ["", *houses(delve)]),
    ):
        if chosen is not None and chosen not in allowed:
            raise IllegalAction(f"the collection has not opened {quoted(chosen)}.")
    if relic is not None:
        _found(delve, relic)
    if house is not None:
        delve.house = house
    sheets.reset_modifiers(delve)
    if calling is not None:
        hero = delve.heroes[-1]
        hero.bar, hero.ranks = {calling: priorities.NOTCHES}, {calling: hero.level}
        delve.meet(calling)
        sheets.refresh(delve, hero)
        equipment.reconsider(delve)
    delve.tell("begin", "The guild changes its plans.")


def _found(delve: Delve, relic: str) -> None:
    delve.relics.pop(delve.founding, None)
    delve.met.pop(delve.founding, None)
    delve.founding = relic
    if relic:
        delve.relics[relic] = treasury.has_free_slot(delve)
        delve.meet(relic)
