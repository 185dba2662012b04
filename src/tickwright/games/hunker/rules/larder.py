"""Eating, rot and theft."""

from tickwright.games.hunker.rules import gear
from tickwright.games.hunker.rules.winter import Winter


def held(winter: Winter) -> int:
    """All that could be eaten."""
    food = winter.stores["food"] + winter.stores["rations"]
    for thing in winter.things:
        if thing.tile is None and "nutrition" in thing.design.effects:
            food += thing.uses
    return food


def exposed(winter: Winter) -> int:
    return max(winter.stores["food"] + winter.stores["rations"] - gear.bonus(winter, "keeping"), 0)


def supper(winter: Winter) -> int:
    body = winter.dials.body
    return max(body.meal - body.thrift_saves * winter.stores["thrift"], 0)


def food_short(winter: Winter) -> int:
    return max(supper(winter) - held(winter), 0)


def is_supper_hot(winter: Winter) -> bool:
    return bool(winter.dials.gear.supper_fuel and gear.best(winter, "nutrition") and supper(winter))


def eat(winter: Winter, wanted: int) -> int:
    """A bite of something hot, and then what rots first. Gives how much was lacking."""
    if wanted and is_supper_hot(winter):
        wanted += _eat_dishes(winter, 1) - 1
    wanted += winter.add("food", -wanted)
    wanted += winter.add("rations", -wanted)
    return _eat_dishes(winter, wanted)


def _eat_dishes(winter: Winter, wanted: int) -> int:
    while wanted > 0 and (dish := gear.best(winter, "nutrition")):
        eaten = min(wanted, dish.uses)
        wanted -= eaten
        dish.uses -= eaten
        if dish.uses == 0:
            winter.things.remove(dish)
        # The hot bite and the rest of the same dish are told as one.
        if not (
            winter.events
            and winter.events[-1].get("thing") == dish.id
            and winter.events[-1]["type"] == "dish"
        ):
            winter.tell("dish", f"You eat {dish.design.name}.", thing=dish.id)
        gear.credit(winter, dish, "fed", eaten)
    return wanted


def will_rot(winter: Winter, food: int) -> int:
    fresh = max(food - gear.bonus(winter, "keeping"), 0)
    return min(-(-fresh * winter.plan.rot * winter.dials.director.rot_percent // 100), fresh)


def rot(winter: Winter) -> None:
    if winter.plan.rot and winter.stores["food"]:
        gear.credit(winter, gear.best(winter, "keeping"), "kept")
    if lost := -winter.add("food", -will_rot(winter, winter.stores["food"])):
        winter.tell("rot", f"{lost} food has rotted.", amount=lost)


def steal(winter: Winter, amount: int) -> int:
    stolen = min(amount, exposed(winter))
    winter.add("rations", -(stolen + winter.add("food", -stolen)))
    return stolen
