"""The expert: it tries each option on copies of the true state, with salted dice."""

from tickwright.core.dice import fold
from tickwright.core.game import Action, Bot
from tickwright.games.warren import kernel
from tickwright.games.warren.actions import action_for, legal_orders
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.ground import warren_at
from tickwright.games.warren.rules.names import FALLEN, GO, HOLD, NIGHT
from tickwright.games.warren.rules.tactics import Tactic
from tickwright.games.warren.rules.world import World
from tickwright.games.warren.state import WarrenState

DESTINATIONS = 3
LOOKAHEAD = 14
ROLLOUTS = 2
# A rollout's worth, in people. A later death is a little less bad: it leaves time to find a way out.
DEATH = -200.0
TICK_SURVIVED = 5.0
RESERVE_WORTH = 0.1


class Expert(Bot):
    about = f"Rolls each option forward {LOOKAHEAD} ticks, {ROLLOUTS} times, and takes the best."
    all_seeing = True

    def __init__(self, tactic: Tactic) -> None:
        self.tactic = tactic

    def choose(self, state: WarrenState, luck: int) -> Action:
        world, dials = state.world, state.dials
        habit = kernel.decide(world, dials, self.tactic, luck)
        if world.phase != NIGHT:
            return action_for(world, habit)
        trial = world.copy()
        options = dict.fromkeys([habit, *self._options(world, dials)])
        return action_for(
            world, max(options, key=lambda order: self._worth(world, dials, trial, order, luck))
        )

    def _options(self, world: World, dials: Dials) -> list[int]:
        orders = legal_orders(world, dials, open_ground=False)
        runs = [order for order in orders if GO <= order < HOLD]
        runs.sort(key=lambda order: -kernel.rate(world, dials, self.tactic, warren_at(world, order - GO)))
        return [order for order in orders if order not in runs] + runs[:DESTINATIONS]

    def _worth(self, world: World, dials: Dials, trial: World, order: int, luck: int) -> float:
        until = world.time + min(LOOKAHEAD, dials.night.ticks - world.tick)
        worth = 0.0
        for rollout in range(ROLLOUTS):
            trial.take_on(world, up_to="memo")
            trial.seed = fold(fold(luck, world.time), rollout)
            kernel.obey(trial, dials, order)
            kernel.play_on(trial, dials, self.tactic, luck, until)
            if trial.phase == FALLEN:
                worth += DEATH + TICK_SURVIVED * (trial.time - world.time)
            else:
                worth += trial.troop.size + RESERVE_WORTH * trial.troop.reserve
        return worth
