"""Choosing a step among foes: off the marks first, and then toward a lunge."""

from tickwright.games.hunker.actions import WAIT, walk
from tickwright.games.hunker.rules import fighting, gear, hours, routes, walking
from tickwright.games.hunker.rules.grid import DOOR, NEXT, WAYS, line, steps
from tickwright.games.hunker.rules.winter import Foe, Winter
from tickwright.kit import Action

# What a step is weighed by, in health. Only their order matters much.
WOUND, KILL, CROWD, PROGRESS, DAWDLE = 0.5, 0.4, 0.25, 0.2, 0.05
DETOUR = 5


def go(winter: Winter, tile: int) -> Action:
    """Walks there, or with foes about takes the safest step that way."""
    legs = routes.legs_from(winter, winter.tile)
    ways = routes.ways_to(legs, tile) if tile in legs else []
    if ways and not (winter.siege_turns or routes.threats(winter)):
        return walk(tile)
    return _best_step(winter, ways[0] if ways else "", zeal=0.2)


def attack(winter: Winter, foes: list[Foe]) -> Action:
    """Makes for the nearest tile from which a step would be a lunge."""
    within = min(steps(foe.tile, winter.tile) for foe in foes) + DETOUR
    legs, solid = routes.legs_from(winter, winter.tile, within), winter.solid_tiles()
    spots, furthest = [], 2 + gear.bonus(winter, "reach")
    for foe, way in ((foe, way) for foe in foes for way in WAYS):
        for away, tile in enumerate(line(foe.tile, way, furthest), start=1):
            if tile in solid or winter.foe_at(tile):
                break
            if away > 1 and tile in legs and tile != winter.tile:
                threat = winter.raider(foe.kind).threat if foe.kind in winter.dials.raiders else 1
                spots.append((legs[tile].turns + foe.health / threat, tile))
    return _best_step(winter, routes.ways_to(legs, min(spots)[1])[0] if spots else "", zeal=1)


def _best_step(winter: Winter, wanted: str, *, zeal: float) -> Action:
    foes = hours.seen_foes(winter)
    options = {"": walking.Step("wait", winter.tile, 1)} | walking.open_steps(winter)

    def worth(way: str) -> float:
        step = options[way]
        target = next((foe for foe in foes if foe.tile == step.target), None)
        dealt, is_stopped = _blow(winter, step, way, target) if target else (0, False)
        score = zeal * WOUND * dealt + PROGRESS * (way == wanted) - DAWDLE * step.turns
        if target and is_stopped:
            # A shove also leaves the foe just where a lunge can reach it.
            score += zeal * (KILL if dealt >= target.health else KILL / 2 + DAWDLE)
        others = [foe for foe in foes if step.ends != DOOR and not (foe is target and is_stopped)]
        score -= sum(winter.raider(foe.kind).damage for foe in others if step.ends in foe.marks)
        ready = [foe for foe in others if not (foe.marks or foe.dazed) and steps(foe.tile, step.ends) == 1]
        return score - CROWD * max(len(ready) - 1, 0)

    return f"step {way}" if (way := max(options, key=worth)) else WAIT


def _blow(winter: Winter, step: walking.Step, way: str, foe: Foe) -> tuple[int, bool]:
    """What the step deals, and whether it stops the foe's own blow."""
    can_move = not winter.beast(foe.kind).is_unmovable
    if step.kind == "lunge":
        dealt = min(fighting.lunge_damage(winter), foe.health)
        return dealt, dealt == foe.health or (can_move and gear.bonus(winter, "push") > 0)
    behind = NEXT[foe.tile].get(way)
    is_backed = behind is None or behind in winter.solid_tiles() or winter.foe_at(behind) is not None
    return winter.dials.outdoors.collision * (can_move and is_backed), can_move
