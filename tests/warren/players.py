"""Ways to reach positions by playing."""

import random

from tickwright.core.dice import fold
from tickwright.core.registry import find_game
from tickwright.core.rules import Rules
from tickwright.core.run import Run
from tickwright.games.warren.actions import action_for, legal_orders, objection
from tickwright.games.warren.bots import BOTS
from tickwright.games.warren.rules.base import names
from tickwright.games.warren.rules.base.grid import cell_at, x_of, y_of


def started(seed, dials=None, setup=None, bot=None, preset="classic"):
    return Run(Rules.choose(find_game("warren"), preset, dials or {}), seed, setup or {}, bot)


def played(seed, ticks, setup=None, bot="hybrid-5-1.3"):
    """The state after a bot has played up to this many actions, stopping short of the end."""
    state = started(seed, setup=setup).state
    for _ in range(ticks):
        before = state.copy()
        state.apply(BOTS[bot].choose(state, fold(seed, 1)))
        if state.over:
            return before
    return state


class Wanderer:
    """Plays sensibly enough to last, and tries every kind of action on the way."""

    def __init__(self, seed, whim=0.25):
        # Only `random()` is promised to be the same in every Python.
        self.roll, self.whim = random.Random(seed).random, whim

    def choose(self, state):
        world, dials = state.world, state.dials
        by_verb = {}
        for order in legal_orders(world, dials, open_ground=False):
            by_verb.setdefault(order - order % names.OBJECTS, []).append(order)
        if world.phase != names.NIGHT:
            return action_for(world, self._any(by_verb[names.TAKE]))
        if names.DIG in by_verb and self.roll() < 0.4:
            return "dig"
        if self.roll() >= self.whim:
            return BOTS["hybrid-5-1.3"].choose(state, 0)
        x = min(max(x_of(world.troop.cell) + self._any(range(-4, 5)), 0), dials.land.width - 1)
        y = min(max(y_of(world.troop.cell) + self._any(range(-4, 5)), 0), dials.land.height - 1)
        stroll = names.GO + cell_at(x, y)
        choices = [*by_verb.values(), *([[stroll]] if objection(world, dials, stroll) is None else [])]
        return action_for(world, self._any(self._any(choices)))

    def _any(self, things):
        return things[int(self.roll() * len(things))]
