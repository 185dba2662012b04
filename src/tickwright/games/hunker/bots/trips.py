"""The planner's question: one more tree, or home?"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from tickwright.games.hunker.bots.dials import PlannerDials
from tickwright.games.hunker.rules import gear, hours, larder, night, routes
from tickwright.games.hunker.rules.fighting import SPOILS
from tickwright.games.hunker.rules.grid import DOOR, STEPS
from tickwright.games.hunker.rules.winter import Site, Winter

CHASE_TURNS = 5
URGENT, SURPLUS = 4, 0.1
"""What a good is worth, as a multiple of its price, when tonight lacks it and when there is enough."""
KIT = {"fibre": 5, "hide": 3, "bone": 4, "stone": 3, "iron": 2, "herb": 2, "seed": 3}
"""What it likes to have for making things."""
WOOD_FOR_WORK, FROSTBITE = 3, 2
ENOUGH = (0, 0)

Wants = dict[str, tuple[int, int]]
"""Of each good: what tonight lacks, and what it lacks of the stock that it likes."""
Good = tuple[int, tuple[int, int], int, int]
"""Its worth, its wants, how much each gathering gives, and how much more the last one does."""
Haul = tuple[int, float, bool]
"""The turns after the first gathering, the worth of all that is gathered, and whether tonight needs it."""


def nights_after(winter: Winter) -> int:
    """Tonight, and before the thaw."""
    return winter.dials.season.days - (0 if winter.is_endless else winter.day)


def errand(winter: Winter, habits: PlannerDials, homeward: routes.Routes) -> int | None:
    """The site or hare that gives most for its turns, of those from which it can get home in time."""
    return [None, *better_errands(winter, habits, homeward)][-1]


def better_errands(winter: Winter, habits: PlannerDials, homeward: routes.Routes) -> Iterator[int]:
    """Errands that are worth the cold, each better than the one before."""
    outward = homeward if winter.is_inside else routes.starting_at(winter, winter.tile)
    dials, stores, wants = winter.dials, winter.stores, _wants(winter, habits)
    daylight, cold = hours.day_turns(winter) - winter.turn, hours.cold(winter)
    easily = _turns_on(winter, stores["warmth"] - habits.margin, daylight, cold)
    # For what tonight lacks it will take a little frostbite, since the lack would hurt more.
    frostbite = min(stores["health"] - FROSTBITE, FROSTBITE)
    at_a_push = _turns_on(winter, stores["warmth"] + frostbite, daylight, cold)
    home_now, gathering = outward.turns_to(DOOR) or 0, dials.outdoors.gathering_turns
    furthest, bonus = min(daylight, max(easily, at_a_push)), gear.bonus(winter, "yield")

    game = [foe for foe in hours.seen_foes(winter) if foe.kind not in dials.raiders]
    options = {tile: site for tile, site in winter.sites.items() if _is_open(winter, site)}
    options |= {foe.tile: Site(foe.kind, 1) for foe in game}
    best, chosen, hauls, limits = habits.fussiness, None, {}, dict[tuple[str, int], float]()
    # The nearest first, so that the search need not reach those that are too far to do better.
    for tile in sorted(options, key=STEPS[winter.tile].__getitem__):
        kind, takings = source = options[tile].kind, options[tile].takings
        if source not in hauls:
            hauls[source] = _hauls(_goods(winter, wants, kind, bonus), takings, gathering)
        if source not in limits:
            limits[source] = _furthest_worth_going(hauls[source], best, furthest)
        if (turns := outward.turns_to(tile, limits[source])) is None:
            continue
        if (back := homeward.turns_to(outward.before(tile))) is None:
            continue
        there, whole = turns, turns + back
        if kind not in dials.sites:
            there += min(CHASE_TURNS, turns)
            whole = there + back + CHASE_TURNS // 2
        detour = there if whole - home_now < there else whole - home_now
        for more, gain, is_urgent in hauls[source]:
            if there + more > daylight or whole + more > (at_a_push if is_urgent else easily):
                break
            rate = gain / (detour + more)
            # Of two that are as good, it takes the one that is listed first.
            if rate > best or (rate == best and chosen is not None and _is_before(options, tile, chosen)):
                best, chosen, limits = rate, tile, {}
                yield tile


def _is_open(winter: Winter, site: Site) -> bool:
    needs = winter.dials.sites[site.kind].needs
    return not needs or bool(site.takings and gear.bonus(winter, needs))


def _furthest_worth_going(hauls: Iterable[Haul], rate: float, most: int) -> float:
    """The most turns, up to `most`, at which one of these hauls could still come at this rate."""
    furthest = 0.0
    for more, gain, _ in hauls:
        turns = (gain / rate if gain < rate * most else most) - more
        if turns > furthest:
            furthest = turns
    return furthest + routes.ROUNDING


def _is_before(tiles: Iterable[int], tile: int, other: int) -> bool:
    return next(each for each in tiles if each in (tile, other)) != other


def _turns_on(winter: Winter, warmth: int, daylight: int, cold: int) -> int:
    """How long it can stay out on this much warmth, and still have an hour for the fire."""
    season, body = winter.dials.season, winter.dials.body
    chill = (warmth + 1) * body.chill_a_warmth - 1 - winter.chill
    if chill <= daylight * cold:
        return chill // cold
    in_the_dark = (chill - daylight * cold) // (cold + body.dark_cold)
    return daylight + min(in_the_dark, (season.evening - 1) * season.turns_an_hour)


def _wants(winter: Winter, habits: PlannerDials) -> Wants:
    stores, left = winter.stores, nights_after(winter)
    wants = {name: (0, (amount - stores[name]) * (left > 1)) for name, amount in KIT.items()}
    unheated = night.fuel_short(winter) - stores["wood"]
    stock = min(left, habits.fuel_days) * (night.fuel_needed(winter) + 1) + WOOD_FOR_WORK
    stock += WOOD_FOR_WORK * bool(winter.plan.raiders)
    wants["wood"] = (unheated, unheated + stock)
    meals = (1 + min(left, habits.food_days)) * winter.dials.body.meal
    wants["food"] = (larder.food_short(winter), meals - larder.held(winter) - stores["crop"])
    return wants


def _goods(winter: Winter, wants: Wants, kind: str, bonus: int) -> tuple[Good, ...]:
    dials, entries = winter.dials, winter.dials.table.entries
    if source := dials.sites.get(kind):
        main, second = source.main_good, source.second_good
        bonus = gear.bonus(winter, source.needs) if source.needs else bonus
        return (
            (entries[main].worth, wants.get(main, ENOUGH), source.gives + bonus, 0),
            (entries[second].worth, wants.get(second, ENOUGH), 0, source.extra),
        )
    prey = dials.foes[kind]
    return tuple([(entries[name].worth, wants.get(name, ENOUGH), getattr(prey, name), 0) for name in SPOILS])


@lru_cache(maxsize=4096)
def _hauls(goods: tuple[Good, ...], takings: int, gathering_turns: int) -> tuple[Haul, ...]:
    """From gathering once, twice and so on."""
    hauls = []
    for times in range(1, takings + 1):
        total, is_urgent = 0.0, False
        for worth, lacks, each, last in goods:
            amount = times * each + last * (times == takings)
            tonight, wanted = max(min(lacks[0], amount), 0), max(min(lacks[1], amount), 0)
            total += worth * (URGENT * tonight + wanted - tonight + SURPLUS * (amount - wanted))
            is_urgent |= tonight > 0
        hauls.append((gathering_turns * (times - 1), total, is_urgent))
    return tuple(hauls)
