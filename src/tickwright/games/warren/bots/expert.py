"""The expert: it tries each option on copies of the true state, with salted dice."""

from tickwright.games.warren.actions import action_for, legal_orders
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.dials.bots import ExpertDials
from tickwright.games.warren.rules import kernel
from tickwright.games.warren.rules.base.grid import NOWHERE
from tickwright.games.warren.rules.base.names import FALLEN, GO, HOLD, NIGHT
from tickwright.games.warren.rules.base.world import World
from tickwright.games.warren.rules.land.ground import warren_at
from tickwright.games.warren.rules.tactics import Tactic
from tickwright.games.warren.rules.troop.stats import is_committed
from tickwright.games.warren.state import WarrenState
from tickwright.kit import Action, Bot, fold


class Expert(Bot):
    dials: ExpertDials = ExpertDials()
    about = f"Rolls each option forward {dials.lookahead} ticks, {dials.rollouts} times, and takes the best."
    all_seeing = True

    def __init__(self, tactic: Tactic) -> None:
        self.tactic = tactic

    def choose(self, state: WarrenState, luck: int) -> Action:
        return action_for(state.world, self._order(state.world, state.dials, state.world.copy(), luck))

    def play_out(self, state: WarrenState, luck: int) -> None:
        # One trial world for the whole run keeps the paths that its rollouts have worked out.
        trial = state.world.copy()
        while not state.over:
            kernel.obey(state.world, state.dials, self._order(state.world, state.dials, trial, luck))

    def _order(self, world: World, dials: Dials, trial: World, luck: int) -> int:
        best = kernel.decide(world, dials, self.tactic, luck)
        if world.phase != NIGHT:
            return best
        salts = [fold(fold(luck, world.time), rollout) for rollout in range(self.dials.rollouts)]
        habit, (falls, bar) = best, self._try(world, dials, trial, best, salts, len(salts))
        if falls == 0 and world.time % self.dials.rethink_every:
            return habit
        for order in self._options(world, dials):
            if order != habit:
                its_falls, worth = self._try(world, dials, trial, order, salts, falls)
                if its_falls <= falls and worth > bar:
                    best, falls, bar = order, its_falls, worth
        return best

    def _options(self, world: World, dials: Dials) -> list[int]:
        orders = legal_orders(world, dials, open_ground=False)
        runs = [order for order in orders if GO <= order < HOLD]
        runs.sort(key=lambda order: -kernel.rate(world, dials, self.tactic, warren_at(world, order - GO)))
        options = [order for order in orders if order not in runs] + runs[: self.dials.destinations]
        cell = NOWHERE
        for _ in range(0 if is_committed(world, dials) else self.dials.hideouts):
            cell = kernel.hideout(world, dials, self.tactic, cell)
            if cell == NOWHERE:
                break
            if cell != world.troop.goal:
                options.append(GO + cell)
        return options

    def _try(
        self, world: World, dials: Dials, trial: World, order: int, salts: list[int], most_falls: int
    ) -> tuple[int, float]:
        """How many rollouts fell, and their worth in people. It gives up after too many falls."""
        own, falls, worth = self.dials, 0, 0.0
        until = world.time + min(own.lookahead, dials.night.ticks - world.tick)
        for salt in salts:
            trial.take_on(world, up_to="memo")
            trial.seed = salt
            kernel.obey(trial, dials, order)
            kernel.play_on(trial, dials, self.tactic, salt, until)
            if trial.phase == FALLEN:
                falls += 1
                worth += own.tick_survived * (trial.time - world.time) - own.death
            else:
                worth += trial.troop.size + own.reserve_worth * trial.troop.reserve
            if falls > most_falls:
                break
        return falls, worth
