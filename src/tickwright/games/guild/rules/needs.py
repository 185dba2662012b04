"""Hunger, thirst and lamp oil. Heroes help themselves from the stores."""

from tickwright.games.guild.rules import sheets, wounds
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.people import FALLEN, FULL, Hero

RATIONS = {"lean": -1, "fair": 0, "hearty": 1}


def consume(delve: Delve, ticks: int) -> None:
    if not delve.has_opened("needs"):
        return
    needs, modifiers = delve.dials.needs, delve.modifiers
    for hero in list(delve.heroes):
        before = _zones(delve, hero)
        hero.lamp = max(hero.lamp - needs.lamp * modifiers["oil"] * ticks, 0.0)
        hero.fed = _after(delve, hero, hero.fed, needs.hunger * modifiers["hunger"] * ticks, "food")
        hero.watered = _after(delve, hero, hero.watered, needs.thirst * modifiers["thirst"] * ticks, "water")
        if _zones(delve, hero) != before:
            sheets.refresh(delve, hero)
        if hero.fed > 0 and hero.watered > 0:
            continue
        if hero.health > (harm := max(round(needs.starving * ticks * hero.sheet.health), 1)):
            wounds.hurt(delve, hero, harm, "want")
            delve.explain(hero, f"Is wasting away, with no {'water' if hero.fed else 'food'} in the stores.")
        elif hero.status != FALLEN:
            # No friend can help with this, or two could raise each other for ever.
            wounds.die(delve, hero)


def refill_lamp(delve: Delve, hero: Hero) -> None:
    if hero.lamp <= delve.dials.needs.lamp_refill and delve.stores["oil"]:
        delve.stock("oil", -1)
        delve.count("oil_burned")
        hero.lamp = FULL


def _after(delve: Delve, hero: Hero, level: float, loss: float, store: str) -> float:
    needs = delve.dials.needs
    level = max(level - loss * (1 + needs.lean_saving * (level - needs.set_point) / needs.comfort), 0.0)
    # The frightened eat for comfort.
    appetite = RATIONS[delve.rations] + (store == "food" and hero.dread > delve.dials.moods.edge)
    mealtime = needs.set_point - needs.portion / 2 + needs.ration_step * appetite
    if level > max(mealtime, 0.0) or not delve.stores[store] or hero.status == FALLEN:
        return level
    delve.stock(store, -1)
    delve.count("meals")
    return min(level + needs.portion, FULL)


def _zones(delve: Delve, hero: Hero) -> tuple[bool, ...]:
    needs = delve.dials.needs
    low, high = needs.set_point - needs.comfort, needs.set_point + needs.comfort
    return hero.fed < low, hero.fed > high, hero.watered < low, hero.watered > high
