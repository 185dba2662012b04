"""Hunger, thirst and lamp oil. Heroes help themselves from the stores."""

from tickwright.games.guild.dials import Needs
from tickwright.games.guild.rules import sheets, stories, wounds
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.people import FALLEN, FULL, Hero, on_gauge

RATIONS = {"lean": -1, "fair": 0, "hearty": 1}


def consume(delve: Delve, ticks: int) -> None:
    if not delve.has_opened("needs"):
        return
    needs, modifiers, edge = delve.dials.needs, delve.modifiers, delve.dials.moods.edge
    burned = needs.lamp * modifiers["oil"] * ticks
    hunger, thirst = needs.hunger * modifiers["hunger"] * ticks, needs.thirst * modifiers["thirst"] * ticks
    low, high = needs.set_point - needs.comfort, needs.set_point + needs.comfort
    # The frightened eat for comfort.
    mealtime, frightened_mealtime = _mealtime(delve, 0), _mealtime(delve, 1)
    for hero in delve.heroes.copy():
        fed, watered = hero.fed, hero.watered
        hero.lamp = hero.lamp - burned if hero.lamp > burned else 0.0
        hero.fed, hero.watered = _after(needs, fed, hunger), _after(needs, watered, thirst)
        if hero.fed <= (frightened_mealtime if hero.dread > edge else mealtime):
            hero.fed = _meal(delve, hero, hero.fed, "food")
        if hero.watered <= mealtime:
            hero.watered = _meal(delve, hero, hero.watered, "water")
        if (
            (fed < low) is not (hero.fed < low)
            or (fed > high) is not (hero.fed > high)
            or (watered < low) is not (hero.watered < low)
            or (watered > high) is not (hero.watered > high)
        ):
            sheets.readjust(delve, hero)
        if hero.fed <= 0.0 or hero.watered <= 0.0:
            _starve(delve, hero, ticks)


def refill_lamp(delve: Delve, hero: Hero) -> None:
    if hero.lamp <= delve.dials.needs.lamp_refill and delve.stores["oil"]:
        delve.stock("oil", -1)
        delve.count("oil_burned")
        hero.lamp = FULL


def _after(needs: Needs, level: float, loss: float) -> float:
    level -= loss * (1.0 + needs.lean_saving * (level - needs.set_point) / needs.comfort)
    return level if level > 0.0 else 0.0


def _mealtime(delve: Delve, more_appetite: int) -> float:
    needs, appetite = delve.dials.needs, RATIONS[delve.rations] + more_appetite
    level = needs.set_point - needs.portion / 2 + needs.ration_step * appetite
    return level if level > 0.0 else 0.0


def _meal(delve: Delve, hero: Hero, level: float, store: str) -> float:
    if not delve.stores[store] or hero.status == FALLEN:
        return level
    delve.stock(store, -1)
    delve.count("meals")
    return on_gauge(level + delve.dials.needs.portion)


def _starve(delve: Delve, hero: Hero, ticks: int) -> None:
    if hero.health > (harm := max(round(delve.dials.needs.starving * ticks * hero.sheet.health), 1)):
        wounds.hurt(delve, hero, harm, "want")
        delve.explain(hero, f"Is wasting away, with no {'water' if hero.fed else 'food'} in the stores.")
    elif hero.status != FALLEN:
        # No friend can help with this, or two could raise each other for ever.
        delve.falls["want"] = delve.falls.get("want", 0) + 1
        stories.fall(hero, "want")
        wounds.die(delve, hero)
