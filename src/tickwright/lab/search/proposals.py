"""Which dials to try next. A trial can take a minute, so each is chosen with care."""

import warnings
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from tickwright.lab.search.journal import Trial
from tickwright.lab.search.space import Space
from tickwright.lab.statistics.rows import Column

MAX_OPENING = 8
GUESSES = 4000
RIDGE = 0.02
Loss = Callable[[Column, Column, Column], Column]
"""From figures, their errors, and places in the space; for one trial or a line of each."""


def figures_of(trial: Trial) -> Column:
    return np.array(trial.figures, np.float64)


class Proposer:
    """It depends on the trials so far and nothing else, so a resumed search is the same search."""

    def __init__(self, space: Space, loss: Loss, trials: Sequence[Trial], best: Trial) -> None:
        self._space, self._loss, self._trials, self._best = space, loss, trials, best
        self._dice = np.random.default_rng(len(trials))
        self._places = np.array([space.places(trial.values) for trial in trials])
        self._centre = space.places(best.values)

    def candidates(self) -> Iterator[Column]:
        """In order of promise. The search takes the first that is new and could win."""
        turn = len(self._trials) - 1 - min(MAX_OPENING, len(self._centre) + 1)
        if turn >= 0:
            yield from (self._from_slopes, self._from_optuna, self._from_slopes, self._pulled_back)[
                turn % 4
            ]()
        for spread in np.geomspace(1, 0.02, 100):
            yield (self._centre if turn >= 0 else 0) + spread * self._dice.normal(size=len(self._centre))
        for _ in range(200):
            yield self._dice.uniform(self._space.lows, self._space.highs)

    def _from_optuna(self) -> Iterator[Column]:
        """Its Parzen estimator looks over the whole space, and finds what no slope leads to."""
        import optuna

        space = self._space
        ranges: dict[str, optuna.distributions.BaseDistribution] = {
            axis.name: optuna.distributions.FloatDistribution(low, high)
            for axis, low, high in zip(space.axes, space.lows.tolist(), space.highs.tolist(), strict=True)
        }
        optuna.logging.set_verbosity(optuna.logging.WARNING)
        with warnings.catch_warnings(action="ignore", category=optuna.exceptions.ExperimentalWarning):
            sampler = optuna.samplers.TPESampler(
                n_startup_trials=0, multivariate=True, seed=len(self._trials)
            )
        study = optuna.create_study(sampler=sampler)
        for trial, places in zip(self._trials, self._places, strict=True):
            loss = float(self._loss(figures_of(trial), np.array(trial.errors) * trial.share**0.5, places))
            params = dict(zip(ranges, places.tolist(), strict=True))
            study.add_trial(optuna.trial.create_trial(params=params, distributions=ranges, value=loss))
        for _ in range(10):
            params = study.ask(ranges).params
            yield np.array([params[name] for name in ranges])

    def _from_slopes(self) -> Iterator[Column]:
        """Fit how each figure moves with each dial near the best trial, and go where that points."""
        offsets = self._places - self._centre
        changes = np.nan_to_num([figures_of(trial) - figures_of(self._best) for trial in self._trials])
        reach = np.linalg.norm(offsets, axis=1)
        weights = np.array([trial.share for trial in self._trials]) ** 0.5 / (0.25 + reach) ** 2
        weighted = offsets.T * weights
        slopes = np.linalg.solve(weighted @ offsets + RIDGE * np.eye(len(self._centre)), weighted @ changes)
        guesses = self._guesses(float(self._dice.choice([0.3, 0.6, 1.2])))
        expected = figures_of(self._best) + (guesses - self._centre) @ slopes
        yield from guesses[np.argsort(self._loss(expected, np.array(self._best.errors), guesses))[:50]]

    def _guesses(self, radius: float) -> Column:
        shape = (GUESSES, len(self._centre))
        is_turned = self._dice.random(shape) < self._dice.random((GUESSES, 1))
        steps = self._dice.uniform(-radius, radius, shape) * self._dice.random((GUESSES, 1)) ** 0.5
        guesses = self._centre + steps * is_turned
        guesses[(self._dice.random(shape) < 0.3) & (np.abs(self._centre) < 2 * radius)] = 0
        # Whole numbers and switches land elsewhere than they were aimed.
        return np.array([self._space.places(self._space.values(guess)) for guess in guesses])

    def _pulled_back(self) -> Iterator[Column]:
        """Give the designer one dial back, or part of all of them."""
        for turned in self._dice.permutation(np.flatnonzero(self._centre)):
            yield np.where(np.arange(len(self._centre)) == turned, 0, self._centre)
        yield self._centre * self._dice.uniform(0.7, 1)
