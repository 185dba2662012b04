"""What the planner would like to do inside, the most pressing first."""

from collections.abc import Iterator

from tickwright.games.hunker.bots.dials import PlannerDials
from tickwright.games.hunker.bots.intent_bot import SALVAGE, Wish, room_for
from tickwright.games.hunker.bots.trips import nights_after
from tickwright.games.hunker.rules import gear, larder, lore, night
from tickwright.games.hunker.rules.winter import Thing, Winter

BEST = 9
"""Of a level: as much as it knows how to make, and can pay for."""
KEPT_BONE, KEPT_HERB, SIEGE_BITES, WARD_USES = 4, 3, 9, 10
REPAIR, WORTH_COOKING, SPARE_ROOM = 6, 2, 3


def before_a_trip(winter: Winter, habits: PlannerDials) -> Iterator[Wish]:
    """What the trip needs, and what cannot risk waiting for the evening."""
    if winter.stores["crop"] and larder.held(winter) <= larder.supper(winter):
        yield Wish("plot", "food", winter.stores["crop"])
    if len(winter.things) >= winter.dials.terms.most_things - SPARE_ROOM:
        yield Wish("storage", SALVAGE)
    coat = gear.best(winter, "insulation")
    if coat is None or (nights_after(winter) > 1 and coat.design.effects["insulation"] < best_level(winter)):
        yield Wish("forge", "insulation", BEST)
    if nights_after(winter) > 1 and not gear.best(winter, "yield"):
        yield Wish("forge", "yield", BEST)
    if winter.plan.raiders:
        yield from _arming(winter, habits)
    if nights_after(winter) > 2 and not gear.best(winter, "carrying"):
        yield Wish("forge", "carrying")
    if habits.farms:
        yield from _farming(winter)


def by_day(winter: Winter, habits: PlannerDials) -> Iterator[Wish]:
    stores, left, raiders = winter.stores, nights_after(winter), winter.plan.raiders
    if stores["health"] <= room_for(winter, "health"):
        yield from _healing(winter)
    if (gap := winter.dials.body.sound_walls + night.wall_harm(winter) - stores["walls"]) > 0:
        yield Wish("forge", "walls", gap + gap % 2)
    if left > 2 and stores["lore"] < min(habits.lore, 1):
        yield Wish("study", "lore")
    if habits.farms and stores["planted"] > 1 and room_for(winter, "soil") and stores["bone"] > KEPT_BONE:
        yield Wish("plot", "soil")
    if left > 2 and _owned(winter, "trap") < habits.traps:
        yield Wish("forge", "trap", BEST)
    if raiders and room_for(winter, "walls") > 1:
        yield Wish("forge", "walls", min(room_for(winter, "walls"), REPAIR))
    if any(winter.raider(kind).steals for kind in raiders) and stores["door"] < room_for(winter, "door"):
        yield Wish("forge", "door", room_for(winter, "door"))
    if room_for(winter, "health") > (0 if raiders else winter.dials.body.healing) and (left or raiders):
        yield from _healing(winter)
    if not gear.best(winter, "comfort"):
        yield Wish("bed", "comfort", BEST)
    yield from _cooking(winter)
    if left > 1 and stores["lore"] < habits.lore:
        yield Wish("study", "lore")


def at_bedtime(winter: Winter) -> Iterator[Wish]:
    stores, left = winter.stores, nights_after(winter)
    if short := night.fuel_short(winter):
        # A log over keeps the room warm to work in tomorrow, and more allow for a siege's draught.
        yield Wish(
            "hearth",
            "fire",
            min(short + (left > 0) + len(winter.plan.raiders) // 3, room_for(winter, "fire")),
        )
    if short := larder.food_short(winter):
        yield Wish("hearth", "nutrition", -(-short // max(winter.dials.strength("nutrition", 1), 1)))
    is_lean = larder.held(winter) + stores["crop"] < (1 + left) * winter.dials.body.meal
    if not stores["thrift"] and (short or (is_lean and room_for(winter, "health") < 2)):
        yield Wish("storage", "thrift")


def junk(winter: Winter) -> list[Thing]:
    """Coats that a warmer one has replaced."""
    best = gear.best(winter, "insulation")
    return [each for each in gear.pack(winter) if "insulation" in each.design.effects and each is not best]


def best_level(winter: Winter) -> int:
    is_master = lore.knows(winter, lore.MASTERWORK)
    return winter.dials.effects["insulation"].cap if is_master else winter.dials.gear.apprentice_level


def _arming(winter: Winter, habits: PlannerDials) -> Iterator[Wish]:
    lunges = sum(thing.uses for thing in gear.pack(winter) if "damage" in thing.design.effects)
    if lunges < sum(winter.beast(kind).health for kind in winter.plan.raiders) // (1 + best_level(winter)):
        yield Wish("forge", "damage", BEST)
    if habits.wards and lore.knows(winter, lore.WARDING) and _uses(winter, "ward") < WARD_USES:
        yield Wish("study", "ward", BEST)
    if not gear.best(winter, "armour"):
        yield Wish("forge", "armour", BEST)
    if not gear.best(winter, "heat"):
        yield Wish("bed", "heat", BEST)
    if not gear.best(winter, "healing") and winter.stores["herb"] > KEPT_HERB:
        yield Wish("bed", "healing", BEST)


def _healing(winter: Winter) -> Iterator[Wish]:
    yield from (Wish(surface, "health", room_for(winter, "health")) for surface in ("hearth", "bed"))


def _cooking(winter: Winter) -> Iterator[Wish]:
    """A dish goes further than what went into it, and neither rots nor is stolen."""
    left, fresh = nights_after(winter), winter.stores["food"] + winter.stores["crop"]
    in_dishes = larder.held(winter) - winter.stores["food"] - winter.stores["rations"]
    nights = 1 if larder.held(winter) >= (1 + left) * winter.dials.body.meal else 1 + min(left, 3)
    # A siege is fought on what is in the pack.
    wanted = nights * winter.dials.body.meal + SIEGE_BITES * bool(winter.plan.raiders)
    if fresh >= WORTH_COOKING and in_dishes < wanted:
        yield Wish("hearth", "nutrition", BEST)
    if left and larder.will_rot(winter, spare := winter.stores["food"] - larder.supper(winter)):
        yield Wish("storage", "rations", spare)


def _farming(winter: Winter) -> Iterator[Wish]:
    stores, farm = winter.stores, winter.dials.farm
    if nights_after(winter) * (1 + farm.green_thumb * lore.knows(winter, lore.GREEN_THUMB)) < room_for(
        winter, "growth"
    ):
        return
    if not stores["growth"] and (lacking := room_for(winter, "planted") - stores["seed"]) > 0:
        yield Wish("storage", "seed", lacking)
    if stores["seed"] and room_for(winter, "planted") and not stores["growth"]:
        yield Wish("plot", "planted", room_for(winter, "planted"))
    if stores["planted"]:
        if stores["water"] < farm.thirst:
            yield Wish("plot", "water", room_for(winter, "water"))
        if stores["vigour"] - winter.plan.blight < farm.healthy_from and room_for(winter, "vigour"):
            yield Wish("plot", "vigour", room_for(winter, "vigour"))


def _uses(winter: Winter, effect: str) -> int:
    return sum([thing.uses for thing in winter.things if effect in thing.design.effects])


def _owned(winter: Winter, effect: str) -> int:
    return sum([effect in thing.design.effects for thing in winter.things])
