"""What the player sees. It carries every number and verdict, so that the screen needs no rules."""

from dataclasses import asdict
from functools import cache

from tickwright.games.hunker.content.effects import ADDED_UP, PLACED
from tickwright.games.hunker.content.foes import Raider
from tickwright.games.hunker.content.surfaces import PLACES
from tickwright.games.hunker.dials import Dials
from tickwright.games.hunker.rules import (
    body,
    farm,
    fighting,
    gear,
    hours,
    larder,
    lore,
    night,
    outlook,
    ranged,
    room,
    routes,
    siege,
    walking,
)
from tickwright.games.hunker.rules.grid import (
    CABIN,
    DOOR,
    HEIGHT,
    ROOM_DOOR,
    ROOM_HEIGHT,
    ROOM_WIDTH,
    TILES,
    WIDTH,
)
from tickwright.games.hunker.rules.suggestions import idea_of_the_day, suggested
from tickwright.games.hunker.rules.winter import Foe, Thing, Winter
from tickwright.games.hunker.view import story
from tickwright.kit import Fields
from tickwright.kit.llm import MAX_INTENT_LETTERS, Design, outcome_of


def view_of(winter: Winter, *, reveal: bool) -> Fields:
    dials, plan = winter.dials, winter.plan
    return {
        "day": winter.day,
        "days": None if winter.is_endless else dials.season.days,
        "turn": winter.turn,
        "day_turns": hours.day_turns(winter),
        "turns_an_hour": dials.season.turns_an_hour,
        "is_dark": hours.is_dark(winter),
        "scene": "inside" if winter.is_inside and not winter.siege_turns else "outside",
        "siege_turns": winter.siege_turns,
        "is_stalled": bool(winter.siege_turns) and siege.is_stalled(winter),
        "cold": hours.cold(winter),
        "sound_walls": dials.body.sound_walls,
        "ledger": {
            name: {
                "amount": winter.stores[name],
                "most": entry.most,
                "is_good": entry.is_good,
                "about": entry.about,
            }
            for name, entry in dials.table.entries.items()
        },
        "today": {
            "weather": plan.weather,
            "event": plan.event,
            "news": dials.news[plan.event],
            "omen": plan.omen,
        },
        "tonight": _tonight(winter),
        "lore": [
            {"name": name, "about": lore.about(dials, name), "is_known": lore.knows(winter, name)}
            for name in lore.DISCOVERIES
        ],
        "things": [_thing(winter, thing) for thing in winter.things],
        "room": _room(winter),
        "outside": _outside(winter, reveal),
        "asking": winter.asking,
        "intent": winter.intent and dict(zip(("surface", "text"), winter.intent, strict=True)),
        "ruling": _ruling(winter),
        "later": winter.later and winter.later.model_dump(),
        "most_letters": MAX_INTENT_LETTERS,
        "judge": winter.judges[-1] if winter.judges else None,
        "ending": story.ending(winter) if winter.ending else None,
    }


def _tonight(winter: Winter) -> Fields:
    """What going to bed now would bring."""
    plan, dials = winter.plan, winter.dials.body
    fuel, supper = night.fuel_needed(winter), night.supper_left(winter)
    unheated, unfed = night.fuel_short(winter), max(supper - larder.held(winter), 0)
    harm = unheated * dials.cold_harm + unfed * dials.hunger_harm
    sat_out = outlook.sitting_out(winter)
    return {
        "fuel": fuel,
        "fuel_short": unheated,
        "siege_fuel": night.siege_fuel(winter),
        "sitting_out": sat_out and sat_out._asdict(),
        "food": larder.supper(winter),
        "food_short": unfed,
        "harm": harm,
        "is_fatal": harm >= winter.stores["health"],
        "rot": larder.will_rot(
            winter, winter.stores["food"] - supper + (supper > 0 and larder.is_supper_hot(winter))
        ),
        "blight": plan.blight,
        "crop_setback": farm.setback(winter, is_warm=not unheated, blight=plan.blight)
        if winter.stores["planted"]
        else "",
        "raiders": list(plan.raiders),
        "siege": f"{story.band(winter, plan.raiders)}, from the {plan.quarter}" if plan.raiders else "",
        "quarter": plan.quarter if plan.raiders else None,
    }


def _design(dials: Dials, design: Design) -> Fields:
    is_placed = not design.effects.keys().isdisjoint(PLACED)
    return {
        "name": design.name,
        "description": design.description,
        "effects": [
            {"name": name, "level": level, "text": dials.card(name, level, is_placed=is_placed)}
            for name, level in design.effects.items()
        ],
    }


def _thing(winter: Winter, thing: Thing) -> Fields:
    return _design(winter.dials, thing.design) | {
        "id": thing.id,
        "uses": thing.uses,
        "most_uses": thing.most_uses,
        "tile": thing.tile,
        "can_place": walking.can_be_placed(thing),
        "can_lift": walking.can_be_lifted(winter, thing),
        **{f"{name}_range": gear.strength(winter, thing, name) for name in ("ward", "lure", "smoke")},
        "outdone": _outdone(winter, thing),
        "catch_percent": night.catch_percent(winter, thing),
    }


def _outdone(winter: Winter, thing: Thing) -> list[str]:
    """Its effects that add nothing for now, since of two in the pack only the better counts."""
    carried = [name for name in thing.design.effects if name not in (*PLACED, *ADDED_UP)]
    is_carried = thing.tile is None and not walking.can_be_placed(thing)
    return [name for name in carried if is_carried and gear.best(winter, name) is not thing]


def _ruling(winter: Winter) -> Fields | None:
    if (ruling := winter.ruling) is None:
        return None
    shown = {name: value for name, value in asdict(ruling).items() if name not in ("narration", "trick")}
    return shown | {
        "later": ruling.later and ruling.later.model_dump(),
        "instead": [prompt.model_dump() for prompt in ruling.instead],
        "partial_gains": outcome_of(ruling, "partial").gains,
        "makes": ruling.makes and _design(winter.dials, ruling.makes),
        "takes_apart": None
        if ruling.takes_apart is None
        else gear.pack(winter)[ruling.takes_apart].design.name,
    }


def _room(winter: Winter) -> Fields:
    return {
        "width": ROOM_WIDTH,
        "height": ROOM_HEIGHT,
        "door": list(ROOM_DOOR),
        "player": list(winter.room),
        "at_hand": room.surface_at_hand(winter),
        "ways": room.open_ways(winter),
        "surfaces": {
            name: {
                "spot": list(place.spot),
                "about": place.about,
                "suggestions": suggested(winter, name),
                "idea": idea_of_the_day(winter, name),
            }
            for name, place in PLACES.items()
        },
    }


def _outside(winter: Winter, reveal: bool) -> Fields:
    seen = winter.foes if reveal else hours.seen_foes(winter)
    is_shown = not winter.is_inside or winter.siege_turns > 0
    return {
        "width": WIDTH,
        "height": HEIGHT,
        "ground": "".join(winter.ground),
        "cabin": list(CABIN),
        "door": DOOR,
        "player": winter.tile,
        "sight": hours.sight(winter),
        "damage": fighting.lunge_damage(winter),
        "has_footing": bool(gear.bonus(winter, "footing")),
        "targets": [foe.tile for foe in ranged.targets(winter)],
        "hearers": len(ranged.hearers(winter)) if is_shown else 0,
        "sites": [
            {
                "tile": tile,
                "kind": site.kind,
                "takings": site.takings,
                "gives": walking.gathered(winter, tile),
                "why_not": walking.why_not_gather(winter, tile),
            }
            for tile, site in winter.sites.items()
        ],
        "foes": [_foe(winter, foe) for foe in seen],
        "steps": {way: step._asdict() for way, step in walking.open_steps(winter).items()}
        if is_shown
        else {},
        "places": walking.places(winter),
        "routes": _routes(winter) if is_shown else {},
    }


def _foe(winter: Winter, foe: Foe) -> Fields:
    beast = winter.beast(foe.kind)
    return asdict(foe) | {
        "most_health": beast.health,
        "damage": body.blow(winter, beast.damage) if isinstance(beast, Raider) else 0,
        "rule": beast.card,
        "throw_damage": ranged.throw_damage(winter, foe),
        "burning": winter.burning.get(foe.id, 0),
        "poisoned": winter.poisoned.get(foe.id, 0),
    }


def _routes(winter: Winter) -> Fields:
    """For each tile: the tile before it, the turns and warmth to get there, both to be home after, the
    turns of daylight that would then be left, and the health that the cold would have taken."""
    homeward, outward = routes.starting_at(winter, DOOR), routes.starting_at(winter, winter.tile)

    @cache
    def warmth(turns: int) -> int:
        return (winter.chill + hours.chill_of(winter, turns)) // winter.dials.body.chill_a_warmth

    rows, daylight, spare = {}, hours.day_turns(winter) - winter.turn, body.spare_warmth(winter)
    for tile in TILES:
        if (turns := outward.turns_to(tile)) is None:
            continue
        # The way home is taken to be as long as the way out, which ice can make a turn or two untrue.
        before = outward.before(tile)
        back = homeward.turns_to(before if tile in winter.sites else tile)
        whole = turns + (turns if back is None else back)
        lost = warmth(whole)
        harm = max(lost - winter.stores["warmth"] - spare, 0)
        rows[str(tile)] = [before, turns, warmth(turns), whole, lost, daylight - whole, harm]
    return rows
