"""The planner's question: one more tree, or home?"""

from functools import cache

from tickwright.games.hunker.bots.dials import PlannerDials
from tickwright.games.hunker.rules import gear, hours, larder, night, routes
from tickwright.games.hunker.rules.grid import DOOR
from tickwright.games.hunker.rules.winter import Winter

CHASE_TURNS = 5
URGENT, SURPLUS = 4, 0.1
"""What a good is worth, as a multiple of its price, when tonight lacks it and when there is enough."""
KIT = {"fibre": 5, "hide": 3, "bone": 4, "stone": 3, "iron": 2, "herb": 2, "seed": 3}
"""What it likes to have for making things."""
WOOD_FOR_WORK, FROSTBITE = 3, 2


def nights_after(winter: Winter) -> int:
    """Tonight, and before the thaw."""
    return winter.dials.season.days - (0 if winter.is_endless else winter.day)


def errand(winter: Winter, habits: PlannerDials, homeward: dict[int, routes.Leg]) -> int | None:
    """The site or hare that gives most for its turns, of those from which it can get home in time."""
    legs = homeward if winter.is_inside else routes.legs_from(winter, winter.tile)
    home_now, dials, stores = legs[DOOR].turns if DOOR in legs else 0, winter.dials, winter.stores
    wants, bonus = _wants(winter, habits), gear.bonus(winter, "yield")
    easily = _turns_on(winter, stores["warmth"] - habits.margin)
    # For what tonight lacks it will take a little frostbite, since the lack would hurt more.
    at_a_push = _turns_on(winter, stores["warmth"] + min(stores["health"] - FROSTBITE, FROSTBITE))

    @cache
    def worth(kind: str, times: int, takings: int) -> tuple[float, bool]:
        if kind not in dials.sites:
            prey = dials.foes[kind]
            return _worth(winter, wants, {"food": prey.food, "hide": prey.hide, "bone": prey.bone})
        source = dials.sites[kind]
        main, second = source.main_good, source.second_good
        return _worth(
            winter, wants, {main: times * (source.gives + bonus), second: source.extra * (times == takings)}
        )

    options = [(tile, site.kind, site.takings, 0) for tile, site in winter.sites.items()]
    game = [foe for foe in hours.seen_foes(winter) if foe.kind not in dials.raiders]
    options += [(foe.tile, foe.kind, 1, CHASE_TURNS) for foe in game]
    daylight, best, chosen = hours.day_turns(winter) - winter.turn, habits.fussiness, None
    for tile, kind, takings, chase in options:
        if (leg := legs.get(tile)) is None or leg.before not in homeward:
            continue
        there = leg.turns + min(chase, leg.turns)
        whole = there + homeward[leg.before].turns + chase // 2
        for times in range(1, takings + 1):
            more = dials.outdoors.gathering_turns * (times - 1)
            gain, is_urgent = worth(kind, times, takings)
            if there + more > daylight or whole + more > (at_a_push if is_urgent else easily):
                break
            if (rate := gain / (max(whole - home_now, there) + more)) > best:
                best, chosen = rate, tile
    return chosen


def _turns_on(winter: Winter, warmth: int) -> int:
    """How long it can stay out on this much warmth, and still have an hour for the fire."""
    season, body, cold = winter.dials.season, winter.dials.body, hours.cold(winter)
    chill, daylight = (
        (warmth + 1) * body.chill_a_warmth - 1 - winter.chill,
        hours.day_turns(winter) - winter.turn,
    )
    if chill <= daylight * cold:
        return chill // cold
    in_the_dark = (chill - daylight * cold) // (cold + body.dark_cold)
    return daylight + min(in_the_dark, (season.evening - 1) * season.turns_an_hour)


def _wants(winter: Winter, habits: PlannerDials) -> dict[str, tuple[int, int]]:
    """Of each good: what tonight lacks, and what it lacks of the stock that it likes."""
    stores, left = winter.stores, nights_after(winter)
    wants = {name: (0, (amount - stores[name]) * (left > 1)) for name, amount in KIT.items()}
    unheated = night.fuel_short(winter) - stores["wood"]
    stock = min(left, habits.fuel_days) * (night.fuel_needed(winter) + 1) + WOOD_FOR_WORK
    stock += WOOD_FOR_WORK * bool(winter.plan.raiders)
    wants["wood"] = (unheated, unheated + stock)
    meals = (1 + min(left, habits.food_days)) * winter.dials.body.meal
    wants["food"] = (larder.food_short(winter), meals - larder.held(winter) - stores["crop"])
    return wants


def _worth(winter: Winter, wants: dict[str, tuple[int, int]], goods: dict[str, int]) -> tuple[float, bool]:
    total, is_urgent = 0.0, False
    for name, amount in goods.items():
        tonight, wanted = (max(min(lack, amount), 0) for lack in wants.get(name, (0, 0)))
        units = URGENT * tonight + wanted - tonight + SURPLUS * (amount - wanted)
        total += winter.dials.table.entries[name].worth * units
        is_urgent |= tonight > 0
    return total, is_urgent
