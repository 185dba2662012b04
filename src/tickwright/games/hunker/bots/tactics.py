"""Choosing a step among foes: off the marks first, and then toward a lunge."""

from collections.abc import Iterator

from tickwright.games.hunker.actions import WAIT, walk
from tickwright.games.hunker.rules import fighting, gear, hours, routes, walking
from tickwright.games.hunker.rules.grid import DOOR, NEXT, WAYS, line, steps
from tickwright.games.hunker.rules.winter import Foe, Winter
from tickwright.kit import Action

# What a step is weighed by, in health. Only their order matters much.
WOUND, KILL, CROWD, PROGRESS, DAWDLE = 0.5, 0.4, 0.25, 0.2, 0.05
DITHER = 0.15
"""For each time that it has stood there since it last hurt a foe, or it would dodge one lane all night."""
DETOUR = 5

Stood = dict[tuple[int, int], dict[int, int]]
"""For the day and the foes' health, how often it has stood on each tile."""


def go(winter: Winter, tile: int) -> Action:
    """Walks there, or with foes about takes the safest step that way."""
    way = routes.starting_at(winter, winter.tile).first_way(tile)
    if way and not (winter.siege_turns or routes.threats(winter)):
        return walk(tile)
    return _best_step(winter, way, zeal=0.2, visits={})


def attack(winter: Winter, foes: list[Foe], stood: Stood) -> Action:
    """Makes for the nearest tile from which a step would be a lunge."""
    here, best = winter.tile, (float(routes.NEVER), winter.tile)
    ways = routes.starting_at(winter, here, min([steps(foe.tile, here) for foe in foes]) + DETOUR)
    # The nearest first, so that the search need not reach the rest.
    for _, toughness, tile in sorted(_lunging_spots(winter, foes)):
        if (turns := ways.turns_to(tile, best[0] - toughness + routes.ROUNDING)) is not None:
            best = min(best, (turns + toughness, tile))
    fight = (winter.day, sum([foe.health for foe in winter.foes]))
    if fight not in stood:
        stood.clear()
    visits = stood.setdefault(fight, {})
    visits[here] = visits.get(here, 0) + 1
    return _best_step(winter, ways.first_way(best[1]), zeal=1, visits=visits)


def _lunging_spots(winter: Winter, foes: list[Foe]) -> Iterator[tuple[int, float, int]]:
    """How many steps away each is, its foe's health for each threat, and its tile."""
    closed, furthest = (
        winter.solid_tiles() | {foe.tile for foe in winter.foes},
        2 + gear.bonus(winter, "reach"),
    )
    for foe in foes:
        toughness = foe.health / (winter.raider(foe.kind).threat if foe.kind in winter.dials.raiders else 1)
        for way in WAYS:
            for tile in (lane := line(foe.tile, way, furthest)):
                if tile in closed:
                    break
                if tile != lane[0] and tile != winter.tile:
                    yield steps(tile, winter.tile), toughness, tile


def _best_step(winter: Winter, wanted: str, *, zeal: float, visits: dict[int, int]) -> Action:
    foes = hours.seen_foes(winter)
    targets: dict[int | None, Foe] = {foe.tile: foe for foe in foes}
    options = {"": walking.Step("wait", winter.tile, 1)} | walking.open_steps(winter)

    def worth(way: str) -> float:
        step = options[way]
        target = targets.get(step.target)
        dealt, is_stopped = _blow(winter, step, way, target) if target else (0, False)
        score = zeal * WOUND * dealt + PROGRESS * (way == wanted) - DAWDLE * step.turns
        score -= DITHER * visits.get(step.ends, 0)
        if target and is_stopped:
            # A shove also leaves the foe just where a lunge can reach it.
            score += zeal * (KILL if dealt >= target.health else KILL / 2 + DAWDLE)
        harm = ready = 0
        for foe in foes if step.ends != DOOR else ():
            if foe is target and is_stopped:
                continue
            if step.ends in foe.marks:
                harm += winter.raider(foe.kind).damage
            elif not (foe.marks or foe.dazed) and steps(foe.tile, step.ends) == 1:
                ready += 1
        return score - harm - (CROWD * (ready - 1) if ready else 0)

    return f"step {way}" if (way := max(options, key=worth)) else WAIT


def _blow(winter: Winter, step: walking.Step, way: str, foe: Foe) -> tuple[int, bool]:
    """What the step deals, and whether it stops the foe's own blow."""
    can_move = not winter.beast(foe.kind).is_unmovable
    if step.kind == "lunge":
        dealt = min(fighting.lunge_damage(winter), foe.health)
        return dealt, dealt == foe.health or (can_move and gear.bonus(winter, "push") > 0)
    behind = NEXT[foe.tile].get(way)
    is_backed = behind is None or winter.is_solid(behind) or winter.foe_at(behind) is not None
    return winter.dials.outdoors.collision * (can_move and is_backed), can_move
