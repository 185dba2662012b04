"""Sight, routes and the belief update, written slowly from the rule page, with its numbers typed in.

Nothing here imports the game. A land is {(x, y): sign}, and warrens are {(x, y): (kind, depth)}.
"""

import heapq
import math

TROOP_COSTS = {".": 2, "=": 1, "f": 3, "~": 6}
HUNTER_COSTS = {".": 2, "=": 1, "f": 3}
GROUND_NOISE = {".": 1.0, "=": 1.4, "f": 0.6, "~": 1.2}
DEPTH_NOISE = {"deep": 0.45, "mid": 0.7, "shallow": 1.0}
KIND_NOISE = {"combat": 1.44, "defense": 1.0, "scout": 1.0, "nursery": 1.61}
SIGHT = {"sweeper": 5, "tracker": 4, "listener": 3, "hound": 4}
HEARING = {"sweeper": 1.0, "tracker": 1.0, "listener": 1.9, "hound": 0.8}


def land_of(view):
    width = view["land"]["width"]
    return {(index % width, index // width): sign for index, sign in enumerate(view["land"]["ground"])}


def xy(thing):
    return thing["x"], thing["y"]


def apart(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def beside(x, y):
    return [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]


def bresenham(start, end):
    (x, y), (end_x, end_y) = start, end
    dx, dy = abs(end_x - x), -abs(end_y - y)
    step_x, step_y = (1 if x < end_x else -1), (1 if y < end_y else -1)
    error, line = dx + dy, [start]
    while (x, y) != end:
        doubled = 2 * error
        if doubled >= dy:
            error, x = error + dy, x + step_x
        if doubled <= dx:
            error, y = error + dx, y + step_y
        line.append((x, y))
    return line


def can_see(land, eye, target, sight):
    if apart(eye, target) > sight:
        return False
    ahead = [land[cell] for cell in bresenham(eye, target)[1:]]
    return "^" not in ahead and apart(eye, target) + 2 * ahead.count("f") <= sight


def cheapest(land, costs, start, hunters=(), limit=math.inf):
    """Dijkstra's search, as far as `limit`. Cells near `hunters` cost their danger too."""
    found, frontier = {}, [(0, start)]
    while frontier:
        cost, cell = heapq.heappop(frontier)
        if cell in found or cost > limit:
            continue
        found[cell] = cost
        for step in beside(*cell):
            if land.get(step) in costs:
                heapq.heappush(frontier, (cost + costs[land[step]] + danger(step, hunters), step))
    return found


def danger(cell, hunters):
    return sum({0: 18, 1: 12, 2: 6}.get(apart(cell, hunter), 0) for hunter in hunters)


def chance_to_hear(noise, kind, distance):
    return 1 / (1 + math.exp(-(1.27 * noise * HEARING[kind] - distance) / 0.75))


def noise_at(land, warrens, cell, kind, size, outdoor_factor):
    if cell in warrens:
        return math.sqrt(size) * KIND_NOISE[warrens[cell][0]] * DEPTH_NOISE[warrens[cell][1]]
    sign = "." if kind == "listener" and land[cell] == "f" else land[cell]
    return math.sqrt(size) * GROUND_NOISE[sign] * outdoor_factor


def after_sensing(belief, land, warrens, hunters, size, outdoor_factor):
    """When nobody sees the troop. A hunter is (cell, kind, whether it heard something)."""
    weighed = {}
    for cell, mass in belief.items():
        for eye, kind, heard in hunters:
            noise = noise_at(land, warrens, cell, kind, size, outdoor_factor)
            chance = chance_to_hear(noise, kind, apart(eye, cell))
            mass *= chance if heard else 1 - 0.9 * chance
            if cell in warrens:
                mass *= 0.05 if apart(eye, cell) <= 1 else 1
            elif can_see(land, eye, cell, SIGHT[kind]):
                mass *= 0.08
        weighed[cell] = mass
    total = sum(weighed.values())
    return {cell: mass / total for cell, mass in weighed.items()}


def after_drifting(belief, warrens):
    """The belief has an entry for each cell that is not a mountain."""
    spread = dict(belief)
    for cell, mass in belief.items():
        neighbours = [step for step in beside(*cell) if step in belief]
        for step in neighbours:
            spread[step] += 0.17 * mass / len(neighbours)
            spread[cell] -= 0.17 * mass / len(neighbours)
    share = 0.04 * sum(mass for cell, mass in spread.items() if cell not in warrens) / len(warrens)
    return {cell: mass + share if cell in warrens else 0.96 * mass for cell, mass in spread.items()}
