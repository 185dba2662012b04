"""The foes' turn. Each does one thing: strike what it marked, mark, or move."""

from tickwright.games.hunker.content.foes import Roamer
from tickwright.games.hunker.rules import body, fighting, gear, larder
from tickwright.games.hunker.rules.attacks import AIMS
from tickwright.games.hunker.rules.grid import BESIDE, CABIN, DOOR, rings, steps
from tickwright.games.hunker.rules.winter import Foe, Thing, Winter


def take_turns(winter: Winter) -> None:
    blinding: list[Thing] = []
    for foe in list(winter.foes):
        if winter.ending or foe.health <= 0:
            continue
        if (winter.burning or winter.poisoned) and _suffers(winter, foe):
            continue
        if foe.dazed:
            foe.dazed -= 1
        elif foe.marks:
            _strike(winter, foe)
        else:
            _stalk(winter, foe)
        if foe.marks and (smoke := _smoke_over(winter, foe)):
            foe.marks = []
            blinding += [smoke] * (smoke not in blinding)
    # Once a turn, however many it blinds.
    for smoke in blinding:
        if smoke in winter.things:
            winter.tell("smoke", f"They grope in the smoke of {smoke.design.name}.", thing=smoke.id)
            gear.credit(winter, smoke, "blinded")
            gear.wear(winter, smoke)


def _suffers(winter: Winter, foe: Foe) -> bool:
    """Fire and poison do their harm. Says whether that has taken the foe's turn."""
    is_alight = winter.burning.get(foe.id, 0) > 0
    for left in (winter.burning, winter.poisoned):
        if left.get(foe.id) and foe.health > 0:
            left[foe.id] -= 1
            fighting.wound(winter, foe, winter.dials.gear.burn)
    if is_alight and foe.health > 0:
        foe.marks = []
        _flee(winter, foe)
    return is_alight or foe.health <= 0


def _smoke_over(winter: Winter, foe: Foe) -> Thing | None:
    for thing, tile in gear.placed(winter, "smoke"):
        if rings(foe.tile, tile) <= gear.strength(winter, thing, "smoke"):
            return thing
    return None


def notices(winter: Winter, usual: int) -> int:
    """From how far the player is noticed, by a foe that usually does so from this far."""
    return max(usual - gear.bonus(winter, "stealth"), min(usual, 1))


def _stalk(winter: Winter, foe: Foe) -> None:
    raider, prey = winter.dials.raiders.get(foe.kind), _prey_of(winter, foe)
    if raider is None and (not prey or prey == [winter.tile]):
        if prey:
            _flee(winter, foe)
        return
    if not prey:
        return
    lure = winter.thing_at(prey[0]) if prey[0] != winter.tile else None
    # Those that crowd round eat too, or one scrap of bait would hold a whole pack all night.
    if lure and steps(foe.tile, prey[0]) <= 1 and winter.foe_at(prey[0]):
        foe.is_tracked = True
        gear.credit(winter, lure, "lured")
        fighting.taint(winter, foe, lure)
        gear.wear(winter, lure)
        return
    if raider and (lure is None or "barrier" in lure.design.effects):
        # A raider on its way to the walls still strikes at you if its rule lets it.
        for tile in prey if lure or winter.is_inside or _overlooks(winter, foe) else [winter.tile, *prey]:
            if marks := AIMS[raider.attack](winter, foe, tile):
                _mark(winter, foe, marks)
                return
    _approach(winter, foe, prey)


def _overlooks(winter: Winter, foe: Foe) -> bool:
    beast = winter.beast(foe.kind)
    if not (isinstance(beast, Roamer) and gear.bonus(winter, "stealth")):
        return False
    return steps(foe.tile, winter.tile) > notices(winter, beast.notices)


def _prey_of(winter: Winter, foe: Foe) -> list[int]:
    """The tiles that it is after: the player if at its heels, else a lure, else the player or the cabin."""
    distance = None if winter.is_inside else steps(foe.tile, winter.tile)
    near = winter.dials.siege.distraction
    if distance is not None and distance <= near and distance <= notices(winter, near):
        return [winter.tile]
    lures = []
    for thing in winter.things:
        if thing.tile is None or "lure" not in thing.design.effects:
            continue
        if steps(foe.tile, thing.tile) <= gear.strength(winter, thing, "lure"):
            lures.append(thing.tile)
    if lures:
        return [min(lures, key=lambda tile: steps(foe.tile, tile))]
    beast = winter.beast(foe.kind)
    if foe.is_raider or not isinstance(beast, Roamer):
        return [DOOR] if beast.steals else list(CABIN)
    return [winter.tile] if distance is not None and distance <= notices(winter, beast.notices) else []


def _mark(winter: Winter, foe: Foe, marks: list[int]) -> None:
    if not _is_turned_back(winter, foe, foe.tile):
        foe.marks, foe.is_tracked = marks, True
        if not _smoke_over(winter, foe):
            winter.tell("mark", f"The {foe.kind} gathers itself.", foe=foe.id, tiles=marks)


def _approach(winter: Winter, foe: Foe, prey: list[int]) -> None:
    step = _first_step(winter, foe, prey, winter.solid_tiles())
    if step is None:
        # No way is open, so it goes through what the player built.
        step = _first_step(winter, foe, prey, {*CABIN, *winter.sites})
    if step is None or step == winter.tile or step in CABIN or winter.foe_at(step):
        return
    if winter.is_solid(step):
        if foe.kind in winter.dials.raiders:
            _mark(winter, foe, [step])
    elif not _is_turned_back(winter, foe, step):
        _move(winter, foe, step)


def _first_step(winter: Winter, foe: Foe, prey: list[int], solid: set[int]) -> int | None:
    """Around other foes where it can, so that a pack spreads out."""
    for closed in (solid.union([other.tile for other in winter.foes], [winter.tile]), solid):
        edge = list(BESIDE[foe.tile])
        first = {tile: tile for tile in edge}
        for tile in edge:
            if tile in prey:
                return tile
        for tile in edge:
            for beyond in () if tile in closed else BESIDE[tile]:
                if beyond not in first:
                    if beyond in prey:
                        return first[tile]
                    first[beyond] = first[tile]
                    edge.append(beyond)
    return None


def _flee(winter: Winter, foe: Foe) -> None:
    closed = winter.solid_tiles() | {other.tile for other in winter.foes} | {winter.tile}
    if ways_out := [tile for tile in BESIDE[foe.tile] if tile not in closed]:
        _move(winter, foe, max(ways_out, key=lambda tile: steps(tile, winter.tile)))


def _move(winter: Winter, foe: Foe, tile: int) -> None:
    foe.dazed = int(winter.beast(foe.kind).rests)
    fighting.enter(winter, foe, tile)


def _is_turned_back(winter: Winter, foe: Foe, tile: int) -> bool:
    for ward in winter.things if foe.kind in winter.dials.raiders else ():
        if ward.tile is None or "ward" not in ward.design.effects:
            continue
        if rings(tile, ward.tile) <= gear.strength(winter, ward, "ward"):
            winter.tell("ward", f"{ward.design.name} turns the {foe.kind} back.", thing=ward.id, foe=foe.id)
            foe.dazed, foe.is_tracked = winter.dials.gear.ward_daze + ward.design.effects["ward"], True
            winter.siege_turns -= min(winter.dials.gear.ward_hastens, max(winter.siege_turns - 1, 0))
            gear.credit(winter, ward, "warded")
            gear.wear(winter, ward)
            return True
    return False


def _strike(winter: Winter, foe: Foe) -> None:
    beast, marks = winter.raider(foe.kind), foe.marks
    foe.marks = []
    winter.tell("strike", f"The {foe.kind} strikes.", foe=foe.id, tiles=marks)
    has_hit_cabin, charges = False, beast.attack == "charge"
    for tile in marks:
        other, thing = winter.foe_at(tile), winter.thing_at(tile)
        if tile in CABIN:
            if not has_hit_cabin:
                _batter(winter, foe, "door" if tile == DOOR else "walls")
            has_hit_cabin = True
        elif tile == winter.tile:
            body.take_blow(winter, beast.damage, "wounds", f"The {foe.kind} hits you for {{amount}}.")
        elif other:
            fighting.wound(winter, other, beast.damage, how=f" from a {foe.kind} that struck its tile")
        elif thing and "barrier" in thing.design.effects:
            gear.credit(winter, thing, "held")
            if spikes := gear.strength(winter, thing, "damage") + gear.strength(winter, thing, "trap"):
                fighting.wound(winter, foe, spikes, thing)
            fighting.taint(winter, foe, thing)
            gear.wear(winter, thing, beast.battering)
        elif not charges or (tile not in winter.sites and fighting.enter(winter, foe, tile)):
            continue
        if foe.health <= 0 or charges:
            return


def _batter(winter: Winter, foe: Foe, part: str) -> None:
    blow, siege = winter.raider(foe.kind).battering, winter.dials.siege
    if winter.stores[part] > 0:
        lost = -winter.add(part, -blow)
        winter.tell("batter", f"The {foe.kind} batters the {part}.", foe=foe.id, part=part, amount=lost)
    elif winter.is_inside and not (winter.beast(foe.kind).steals and larder.exposed(winter)):
        text = f"The {foe.kind} reaches you through the {part}."
        body.take_blow(winter, blow * siege.breach_harm, "a breach", text)
    elif stolen := larder.steal(winter, siege.theft):
        winter.tell("theft", f"The {foe.kind} takes {stolen} food.", foe=foe.id, taken="food", amount=stolen)
    elif winter.dials.revision == 1 and foe.is_raider and (lost := -winter.add("fire", -blow)):
        text = f"The {foe.kind} scatters {lost} fuel from the hearth."
        winter.tell("theft", text, foe=foe.id, taken="fuel", amount=lost)
