"""Ways through the explored rooms."""

from tickwright.games.guild.rules.delve import Delve, Lock


def toward(delve: Delve, goal: int) -> dict[int, tuple[int, int]]:
    """For each explored room, the next room on the way to this one, and how many are left."""
    if (known := delve.routes.get(goal)) is None:
        known = delve.routes[goal] = {goal: (goal, 0)}
        edge, rooms = [goal], delve.rooms
        for room in edge:
            steps = known[room][1] + 1
            for other in rooms[room].ways:
                if other not in known and rooms[other].is_explored:
                    known[other] = (room, steps)
                    edge.append(other)
    return known


def trail(delve: Delve, start: int, goal: int) -> list[int]:
    ways, rooms = toward(delve, goal), [start]
    while rooms[-1] != goal:
        rooms.append(ways[rooms[-1]][0])
    return rooms


def nearest_camp(delve: Delve, room: int) -> tuple[int, int]:
    """And how far it is. The entrance is always one."""
    return next((at, steps) for at, (_, steps) in toward(delve, room).items() if delve.rooms[at].is_camp)


def shut_lock(delve: Delve, a: int, b: int) -> Lock | None:
    door = (a, b) if a < b else (b, a)
    return next((lock for lock in delve.locks if lock.door == door and not lock.is_open), None)
