"""Checks a map against the builder's rules, by plain search and with none of the builder's code.

python -m tests.guild.solver 10000    checks that many seeds on all twenty levels
"""

import math
import sys
from collections import Counter
from heapq import heappop, heappush

from tickwright.games.guild.dials import Architecture
from tickwright.games.guild.rules.dungeon.builder import build

AROUND = [(q, r) for q in (-1, 0, 1) for r in (-1, 0, 1) if q != r]


def neighbours(plan):
    beside = {room: [] for room in range(len(plan.cells))}
    for a, b in plan.doors:
        beside[a].append(b)
        beside[b].append(a)
    return beside


def reachable(beside, start, shut):
    shut = {*shut, *(door[::-1] for door in shut)}
    seen, waiting = {start}, [start]
    while waiting:
        room = waiting.pop()
        for other in beside[room]:
            if other not in seen and (room, other) not in shut:
                seen.add(other)
                waiting.append(other)
    return seen


def walked(plan, beside):
    """The rooms that a party gets to, if it picks up each key that it passes."""
    shut = set(plan.keys)
    while True:
        seen = reachable(beside, plan.entrance, shut)
        if not (opened := {lock for lock in shut if plan.keys[lock] in seen}):
            return seen
        shut -= opened


def journeys(beside, start, locks):
    steps, waiting = {}, [(0, start)]
    while waiting:
        far, room = heappop(waiting)
        if room not in steps:
            steps[room] = far
            for other in beside[room]:
                if other not in steps:
                    heappush(waiting, (far + 1 + ((room, other) in locks), other))
    return steps


def longest_journey(beside, start, locks):
    """Exactly, without a search from every room: none is needed whose bound is no more than the best."""
    bounds, best, room = dict.fromkeys(beside, math.inf), 0, start
    while bounds[room] > best:
        steps = journeys(beside, room, locks)
        furthest = max(steps.values())
        best = max(best, furthest)
        bounds = {each: min(bound, furthest + steps[each]) for each, bound in bounds.items()}
        room = max(bounds, key=bounds.get)
    return best


def is_on_border(plan, room):
    rooms, limit = set(plan.cells), max(abs(axis) for cell in plan.cells for axis in cell)
    seen, waiting = set(), [plan.cells[room]]
    while waiting:
        q, r = waiting.pop()
        if max(abs(q), abs(r)) > limit:
            return True
        fresh = {(q + dq, r + dr) for dq, dr in AROUND} - rooms - seen
        seen |= fresh
        waiting += fresh
    return False


def aspect(plan):
    xs, ys = [math.sqrt(3) * (q + r / 2) for q, r in plan.cells], [1.5 * r for _, r in plan.cells]
    width, height = max(xs) - min(xs) + math.sqrt(3), max(ys) - min(ys) + 2
    return max(width / height, height / width)


def faults(plan, rooms, most_aspect):
    """The names of the rules that it breaks."""
    beside, every = neighbours(plan), set(range(len(plan.cells)))
    # The two ends are chosen before any lock is removed.
    placed = [*plan.keys, *plan.removed]
    locks = {*placed, *(door[::-1] for door in placed)}
    steps = [
        (plan.cells[a][0] - plan.cells[b][0], plan.cells[a][1] - plan.cells[b][1]) for a, b in plan.doors
    ]
    between_ends = journeys(beside, plan.entrance, locks).get(plan.exit)
    is_whole = reachable(beside, 0, ()) == every
    holds = {
        "room count": len(set(plan.cells)) == len(plan.cells) == rooms,
        "square": aspect(plan) <= most_aspect + 0.001,
        "doors join neighbours": all(step in AROUND for step in steps),
        "connected": is_whole,
        "locks split the map": all(
            door in plan.doors and door[1] not in reachable(beside, door[0], [door]) for door in placed
        ),
        "longest journey": is_whole and between_ends == longest_journey(beside, plan.exit, locks),
        "entrance on the border": is_on_border(plan, plan.entrance),
        "no key at an end": not {plan.entrance, plan.exit} & set(plan.keys.values()),
        "no key near its lock": not any(
            room in (a, b, *beside[a], *beside[b]) for (a, b), room in plan.keys.items()
        ),
        "can be finished": walked(plan, beside) == every,
    }
    return [rule for rule, is_kept in holds.items() if not is_kept]


def survey(seeds):
    dials, counts = Architecture(), Counter()
    for seed in seeds:
        for depth in range(1, dials.levels + 1):
            plan = build(seed, depth, dials)
            rooms = dials.first_rooms + dials.more_rooms * (depth - 1)
            counts.update(f"broken: {rule}" for rule in faults(plan, rooms, dials.most_aspect))
            counts.update(maps=1, kept=len(plan.keys), removed=len(plan.removed))
    return counts


if __name__ == "__main__":
    found = survey(range(int(sys.argv[1])))
    print(dict(found), f"locks kept: {found['kept'] / (found['kept'] + found['removed']):.1%}")
    sys.exit(any(name.startswith("broken") for name in found))
