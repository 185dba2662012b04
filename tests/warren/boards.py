"""Positions drawn in text.

A square is any mix of these signs, so `f@` is the troop in a forest and `N@` the troop in a Nursery:

    . open   = road   f forest   ~ lake   ^ mountain
    C D S N  a warren: Combat, Defense, Scout, Nursery
    s t l h  a hunter: sweeper, tracker, listener, hound
    @        the troop, holding unless it is in a warren

The picture is the map's top left corner, and the rest is mountain. Warrens and hunters are numbered in
reading order. No reinforcement comes unless a test sets that dial.
"""

from functools import cache

from tickwright.core.registry import find_game
from tickwright.core.rules import Rules
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base import names
from tickwright.games.warren.rules.base.grid import cell_at, x_of, y_of
from tickwright.games.warren.rules.base.world import World
from tickwright.games.warren.rules.hunters.belief import clear_belief, expect_habits
from tickwright.games.warren.rules.hunters.roster import strength_tonight
from tickwright.games.warren.rules.land.ground import add_warren, chart
from tickwright.games.warren.rules.troop.boons import grant
from tickwright.games.warren.setup import Setup
from tickwright.games.warren.state import WarrenState

GROUNDS, WARRENS, HUNTERS = names.GROUND_SIGNS, "CDSN", "stlh"
COMBAT, DEFENSE = map(names.WARREN_KINDS.index, ("combat", "defense"))
NO_LUCK = {"fight.luck": 0.0}
DEAF = {f"{kind}.hearing": 0.0 for kind in names.HUNTER_KINDS} | {"belief.hearing_blur": 0.25}
NO_HUNTERS = {"hunter.first_night": 0, "hunter.more_a_night": 0, "hunter.reinforce_every": 120}


def dials_with(changes=None) -> Dials:
    return _dials(tuple((changes or {}).items()))


@cache
def _dials(changes):
    return Rules.choose(find_game("warren"), "classic", dict(changes)).dials


def spot(cell):
    return x_of(cell), y_of(cell)


class Board(WarrenState):
    """A state whose world was drawn, not made from its seed."""

    def __init__(self, world, dials):
        self.seed, self.dials, self.setup, self.world = world.seed, dials, Setup(), world

    @property
    def troop(self):
        return self.world.troop

    @property
    def at(self):
        return spot(self.troop.cell)

    @property
    def hunters(self):
        return self.world.hunters[: self.world.hunter_count]

    @property
    def hunter_spots(self):
        return [spot(hunter.cell) for hunter in self.hunters if hunter.alive]

    def play(self, *actions):
        """Take the actions, and give the types of the events that follow."""
        return [event["type"] for action in actions for event in self.apply(action)]

    def wait(self, ticks=1):
        events = []
        for _ in range(ticks):
            events += self.play("continue" if self.troop.stance == names.MOVING else "stay")
        return events

    def belief(self, x, y):
        return self.world.belief[cell_at(x, y)]

    def believing(self, masses):
        clear_belief(self.world)
        for (x, y), mass in masses.items():
            self.world.belief[cell_at(x, y)] = mass
        return self

    def located(self):
        return self.believing({self.at: 1.0})

    def rooted(self):
        """The hunters still sense and fight, but owe too many move points to take a step."""
        for hunter in self.hunters:
            hunter.points = -1000.0
        return self


def drawn(picture, dials=None, *, size=10, reserve=0, night=1, tick=0, depth="shallow", boons=(), seed=0):
    board = Board(World(), dials_with({"hunter.reinforce_every": 120} | (dials or {})))
    world, troop = board.world, board.troop
    world.seed, world.phase, world.night, world.tick = seed, names.NIGHT, night, tick
    troop.size, troop.reserve, world.tally.peak = size, reserve, size
    for y, row in enumerate(picture.strip().splitlines()):
        for x, signs in enumerate(row.split()):
            _place(board, cell_at(x, y), signs, names.DEPTHS.index(depth))
    chart(world, board.dials)
    for boon in boons:
        grant(world, board.dials, names.HEIRLOOMS.index(boon))
    expect_habits(world, board.dials)
    return board


def _place(board, cell, signs, depth):
    world, troop = board.world, board.troop
    ground = next((GROUNDS.index(sign) for sign in signs if sign in GROUNDS), names.OPEN)
    world.ground[cell] = world.places[cell] = ground
    for sign in signs:
        if sign in WARRENS:
            add_warren(world, cell, WARRENS.index(sign), depth)
        elif sign in HUNTERS:
            hunter = world.hunters[world.hunter_count]
            world.hunter_count += 1
            hunter.alive, hunter.kind, hunter.cell = True, HUNTERS.index(sign), cell
            hunter.strength = strength_tonight(world, board.dials, hunter.kind)
        elif sign == "@":
            troop.cell = troop.goal = cell
            troop.stance = names.SHELTERED if set(signs) & set(WARRENS) else names.HOLDING
