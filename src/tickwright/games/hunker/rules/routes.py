"""The quickest ways across the outside, and walking one until something calls for a choice."""

from collections import defaultdict

from tickwright.games.hunker.rules import gear, hours, walking
from tickwright.games.hunker.rules.grid import BESIDE, DOOR, DRIFT, GROUND, ICE, NEXT, TILES, steps, way_to
from tickwright.games.hunker.rules.winter import Foe, Winter
from tickwright.kit import IllegalAction

NEVER = 10**6
ROUNDING = 0.001
"""To add to a limit on turns that was worked out in fractions, so that it keeps a tie."""
_SLIDES = -NEVER
"""In place of the cost of ice, so that the search always looks at where the step ends."""


class _Terrain:
    """What a step onto each tile costs, foes apart."""

    def __init__(self, winter: Winter) -> None:
        self.ground, self.sites, self.barriers = winter.ground[:], set(winter.sites), winter.barriers()
        outdoors = winter.dials.outdoors
        covers = {GROUND: 1, DRIFT: outdoors.drift_turns, ICE: _SLIDES}
        self.footing = gear.bonus(winter, "footing")
        covers = dict.fromkeys(covers, 1) if self.footing else covers
        self.costs = list(map(covers.__getitem__, self.ground))
        closed = dict.fromkeys(winter.solid_tiles(), NEVER) | {DOOR: 1}
        closed |= dict.fromkeys(self.sites, outdoors.gathering_turns)
        for tile, turns in closed.items():
            self.costs[tile] = turns
        self.closed = set(closed)
        """No way goes on from these."""

    def is_true_of(self, winter: Winter) -> bool:
        return (
            self.ground == winter.ground
            and self.sites == winter.sites.keys()
            and self.barriers == winter.barriers()
            and self.footing == gear.bonus(winter, "footing")
        )


class Routes:
    """The quickest ways from one tile. The last step to a site is the gathering.

    The search goes only as far as the questions put to it need, because it is much of a bot's time.
    """

    def __init__(self, terrain: _Terrain, foes: list[int], start: int, within: int) -> None:
        self.terrain, self.foes, self.start, self.within = terrain, foes, start, within
        self._costs, self._closed = terrain.costs[:], terrain.closed.union(foes)
        for tile in foes:
            if tile not in terrain.sites:
                self._costs[tile] = 1
        self._quickest, self._before = [NEVER] * len(TILES), [start] * len(TILES)
        self._quickest[start] = self._searched = 0
        self._waiting = defaultdict(list, {0: [start]})

    def __contains__(self, tile: int) -> bool:
        return self.turns_to(tile) is not None

    def turns_to(self, tile: int, most: float = NEVER) -> int | None:
        """None if there is no way, or none that takes at most this long."""
        quickest, last_step = self._quickest, self._costs[tile] if tile in self._closed else 1
        # Any way that is yet to be found takes its last step from beyond what has been searched.
        while quickest[tile] > self._searched + last_step <= most and self._waiting:
            self._search_a_turn()
        return quickest[tile] if NEVER > quickest[tile] <= most else None

    def before(self, tile: int) -> int:
        """Where the last step starts, to a tile that has been found."""
        return self._before[tile]

    def tiles_to(self, tile: int) -> list[int]:
        """Empty if there is no way."""
        tiles = []
        if tile in self:
            while tile != self.start:
                tiles.append(tile)
                tile = self._before[tile]
        return tiles[::-1]

    def first_way(self, tile: int) -> str:
        """Empty if there is none."""
        tiles = self.tiles_to(tile)
        return way_to(self.start, tiles[0]) if tiles else ""

    def _search_a_turn(self) -> None:
        """Steps are those of `walking.step_to`, written out here for speed."""
        quickest, before, costs, closed = self._quickest, self._before, self._costs, self._closed
        turns, waiting = self._searched, self._waiting
        for here in waiting.pop(turns, ()):
            if quickest[here] < turns:
                continue
            for ends in BESIDE[here]:
                if (total := turns + costs[ends]) >= quickest[ends]:
                    continue
                if total < 0:
                    beyond = NEXT[ends].get(way_to(here, ends), ends)
                    total, ends = turns + 1, ends if beyond in closed else beyond
                    if total >= quickest[ends]:
                        continue
                quickest[ends], before[ends] = total, here
                if ends not in closed:
                    waiting[total].append(ends)
        self._searched += 1
        if self._searched >= self.within:
            waiting.clear()


def starting_at(winter: Winter, start: int, within: int = NEVER) -> Routes:
    """They know only the foes that can be seen, and take no step after `within` turns."""
    last: Routes | None = winter.last_routes
    terrain = last.terrain if last and last.terrain.is_true_of(winter) else _Terrain(winter)
    wanted = (terrain, [foe.tile for foe in hours.seen_foes(winter)], start, within)
    # A bot or the view asks just before the walk does.
    if last is None or (last.terrain, last.foes, last.start, last.within) != wanted:
        last = winter.last_routes = Routes(*wanted)
    return last


def threats(winter: Winter) -> list[Foe]:
    """Those near enough to stop a walk."""
    near, raiders = winter.dials.outdoors.alarm, winter.dials.raiders
    return [
        foe
        for foe in winter.foes
        if foe.kind in raiders
        and (foe.marks or steps(foe.tile, winter.tile) <= near)
        and hours.is_seen(winter, foe)
    ]


def walk(winter: Winter, tile: int) -> None:
    """It takes at least one step, and stops for a foe, a wound, dusk, or a way that has changed."""
    course = starting_at(winter, winter.tile).tiles_to(tile)
    if not course:
        raise IllegalAction("you are there." if tile == winter.tile else "there is no way there.")
    if tile in winter.sites and (why := walking.why_not_gather(winter, tile)):
        raise IllegalAction(why)
    was = (winter.stores["health"], hours.is_dark(winter))
    for ahead in course:
        walking.step(winter, way_to(winter.tile, ahead))
        if winter.ending or winter.tile != ahead or winter.siege_turns or threats(winter):
            return
        if was != (winter.stores["health"], hours.is_dark(winter)):
            return
