"""What the player does outside. The foes answer each step with one turn, however long the step took."""

from typing import NamedTuple

from tickwright.games.hunker.content.effects import PLACED
from tickwright.games.hunker.rules import body, fighting, foes, gear, hours, night
from tickwright.games.hunker.rules.grid import DOOR, DOORSTEP, DRIFT, GROUND, ICE, NEXT, ROOM_MAT, WAYS
from tickwright.games.hunker.rules.winter import Thing, Winter, listed
from tickwright.kit import IllegalAction


class Step(NamedTuple):
    """What a step one way would be: `move`, `lunge`, `shove`, `gather` or `enter`."""

    kind: str
    ends: int
    turns: int
    target: int | None = None


def step_to(winter: Winter, way: str) -> Step:
    here, ahead = winter.tile, NEXT[winter.tile].get(way)
    if ahead is None:
        raise IllegalAction("the woods are too thick that way.")
    if ahead == DOOR:
        return Step("enter", DOOR, 1)
    if winter.foe_at(ahead):
        return Step("shove", here, 1, ahead)
    if ahead in winter.sites:
        if why := why_not_gather(winter, ahead):
            raise IllegalAction(why)
        return Step("gather", here, winter.dials.outdoors.gathering_turns, ahead)
    if winter.is_solid(ahead):
        raise IllegalAction("the way is blocked.")
    if (cover := winter.ground[ahead]) != GROUND and gear.bonus(winter, "footing"):
        cover = GROUND
    ends, turns = ahead, winter.dials.outdoors.drift_turns if cover == DRIFT else 1
    # Ice carries one tile further.
    beyond = NEXT[ahead].get(way)
    if cover == ICE and not (beyond is None or winter.is_solid(beyond) or winter.foe_at(beyond)):
        ends = beyond
    foe = fighting.lunge_target(winter, ends, way)
    return Step("lunge", ends, turns, foe.tile) if foe else Step("move", ends, turns)


def why_not_gather(winter: Winter, tile: int) -> str:
    if hours.is_dark(winter):
        return "it is too dark to gather."
    site = winter.sites[tile]
    if (needs := winter.dials.sites[site.kind].needs) and not gear.bonus(winter, needs):
        return f"that takes something made for {needs}."
    return "" if site.takings else "nothing more will bite today."


def open_steps(winter: Winter) -> dict[str, Step]:
    found = {}
    for way in WAYS:
        try:
            found[way] = step_to(winter, way)
        except IllegalAction:
            continue
    return found


def step(winter: Winter, way: str) -> None:
    taken = step_to(winter, way)
    if taken.ends != winter.tile:
        winter.tell("step", "", tile=taken.ends, way=way)
        if winter.ground[taken.ends] == DRIFT:
            gear.credit(winter, gear.best(winter, "footing"), "crossed")
    winter.tile = taken.ends
    foe = None if taken.target is None else winter.foe_at(taken.target)
    if foe:
        (fighting.lunge if taken.kind == "lunge" else fighting.shove)(winter, foe, way)
    elif taken.target is not None:
        _gather(winter, taken.target)
    elif taken.kind == "enter":
        winter.room = ROOM_MAT
        winter.tell("enter", "You shut the door behind you.")
    end_turn(winter, taken.turns)


def end_turn(winter: Winter, turns: int = 1) -> None:
    if winter.is_inside:
        winter.turn += turns
        winter.time += turns
    else:
        hours.pass_outside(winter, turns)
    foes.take_turns(winter)
    body.dress_wounds(winter)
    if winter.siege_turns and not winter.ending:
        night.besiege(winter)


def gathered(winter: Winter, tile: int) -> dict[str, int]:
    site = winter.sites[tile]
    source = winter.dials.sites[site.kind]
    if source.needs:
        return {source.main_good: source.gives + gear.bonus(winter, source.needs)}
    lots = _lots(winter, tile)
    extra = {source.second_good: source.extra} if site.takings == lots and source.extra else {}
    return {source.main_good: lots * (source.gives + gear.bonus(winter, "yield"))} | extra


def _lots(winter: Winter, tile: int) -> int:
    return min(1 + gear.bonus(winter, "carrying"), winter.sites[tile].takings)


def can_be_placed(thing: Thing) -> bool:
    return thing.tile is None and not thing.design.effects.keys().isdisjoint(PLACED)


def places(winter: Winter) -> list[int]:
    """The tiles beside the player on which a thing can be set down. The doorstep stays clear."""
    beside = () if winter.is_inside else NEXT[winter.tile].values()
    return [
        tile
        for tile in beside
        if not (tile == DOORSTEP or winter.is_solid(tile) or winter.foe_at(tile) or winter.thing_at(tile))
    ]


def place(winter: Winter, thing: Thing, tile: int) -> None:
    if not can_be_placed(thing):
        raise IllegalAction(f"only a {', '.join(PLACED[:-1])} or {PLACED[-1]} in your pack can be placed.")
    if tile not in places(winter):
        raise IllegalAction("a thing goes on a free tile beside you, outside, and not on the doorstep.")
    thing.tile = tile
    winter.tell("place", f"You set down {thing.design.name}.", thing=thing.id, tile=tile)
    winter.count("placed")
    end_turn(winter)


def can_be_lifted(winter: Winter, thing: Thing) -> bool:
    return not winter.is_inside and thing.tile in (winter.tile, *NEXT[winter.tile].values())


def lift(winter: Winter, thing: Thing) -> None:
    if not can_be_lifted(winter, thing):
        raise IllegalAction("stand beside a thing to pick it up.")
    winter.tell("lift", f"You pick up {thing.design.name}.", thing=thing.id, tile=thing.tile)
    thing.tile = None
    end_turn(winter)


def _gather(winter: Winter, tile: int) -> None:
    site = winter.sites[tile]
    gains = {name: winter.add(name, amount) for name, amount in gathered(winter, tile).items()}
    winter.tell("gather", f"You gather {listed(gains) or 'nothing'}.", tile=tile, gains=gains)
    if needs := winter.dials.sites[site.kind].needs:
        gear.credit(winter, gear.best(winter, needs), "fished", sum(gains.values()))
        gear.use(winter, needs)
        site.takings -= 1
        return
    lots = _lots(winter, tile)
    gear.credit(winter, gear.best(winter, "yield"), "gathered", lots)
    if lots > 1:
        gear.credit(winter, gear.best(winter, "carrying"), "hauled", lots - 1)
    gear.use(winter, "yield", *["carrying"] * (lots > 1))
    site.takings -= lots
    if site.takings == 0:
        del winter.sites[tile]
