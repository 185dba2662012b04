"""Starting from a game's own bots: finding the best fair one, and turning its dials."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from cmaes import CMA

from tickwright.core.bots.strong.budget import Budget, work_of
from tickwright.core.bots.strong.ground import Ground
from tickwright.core.dials import Dial, DialTable, DialValue
from tickwright.core.game import AnyGame, Bot

LEAST_WORK_A_RUN = 1.5e-3
"""Compiled rules run few lines of Python."""
GENERATIONS = 30
POPULATION = 12


@dataclass(frozen=True)
class OwnBot:
    name: str
    dials: dict[str, DialValue] = field(default_factory=dict)
    """Those that differ from its own."""

    def bot(self, game: AnyGame) -> Bot:
        bot = game.bots[self.name]
        if not self.dials:
            return bot
        table = DialTable(bot.dials)
        return bot.with_dials(table.build(table.defaults() | self.dials))


class Entrant:
    """A bot whose runs are charged to a budget."""

    def __init__(self, ground: Ground, bot: Bot, budget: Budget, like: "Entrant | None" = None) -> None:
        self._ground, self.bot, self._budget = ground, bot, budget
        self.scores: list[float] = []
        self._work_a_time: float = self._measured() if like is None else like._work_a_time
        self.work_a_run = LEAST_WORK_A_RUN

    def play(self, seeds: list[int]) -> float:
        """Gives the mean score. A run that fails counts as the worst."""
        for seed in seeds:
            episode = self._ground.played(self.bot, seed)
            self.scores.append(self._ground.score(episode) if episode.counts else np.nan)
            length = episode.state.time if episode.has_started else 0
            work = max(self._work_a_time * (length + 1), LEAST_WORK_A_RUN * (not episode.choices))
            self.work_a_run += (work - self.work_a_run) / len(self.scores)
            self._budget.spend(work)
        return self.mean

    @property
    def mean(self) -> float:
        scores = np.array(self.scores)
        return (
            -np.inf if np.isnan(scores).all() else float(np.nan_to_num(scores, nan=np.nanmin(scores)).mean())
        )

    def _measured(self) -> float:
        """On one run, since counting lines is slow. It is a whole one, as late play can cost far more."""
        (seed,), lengths = self._ground.seeds(1), []

        def play() -> None:
            episode = self._ground.begin(seed)
            episode.race_ahead(bot := self.bot.for_run(episode.luck))
            episode.play(bot, self._ground.most_moves)
            lengths.append(episode.state.time if episode.has_started else 0)

        play()
        work = work_of(play)
        self._budget.spend(6 * work)
        return work / (lengths[0] + 1)


def winner(entrants: list[Entrant], ground: Ground, done: Callable[[], float]) -> Entrant:
    """All play the same seeds, and those that are surely behind drop out. The first wins a near tie."""
    left, size = entrants, 2
    while len(left) > 1 and (done() < 1 or not left[0].scores) and len(left[0].scores) < 4000:
        seeds = ground.seeds(size)
        for each in left:
            each.play(seeds)
        best = max(left, key=lambda each: each.mean)
        left = [each for each in left if each is best or not _is_behind(each, best)]
        size = max(1, len(best.scores) // 3)
    best = max(left, key=lambda each: each.mean if each.scores else 0)
    return next(each for each in left if each is best or not _is_behind(each, best, 1))


def _is_behind(entrant: Entrant, best: Entrant, errors: float = 3) -> bool:
    gaps = np.array(best.scores) - entrant.scores
    gaps = gaps[~np.isnan(gaps)]
    if len(gaps) < 4 or not gaps.any():
        return len(gaps) >= 30 if len(gaps) >= 4 else errors < 3 and entrant.mean < best.mean
    return bool(gaps.mean() > (errors + 8 / len(gaps)) * gaps.std(ddof=1) / len(gaps) ** 0.5)


def fair_bots(game: AnyGame) -> list[str]:
    """The usual one first."""
    names = [name for name, bot in game.bots.items() if not bot.all_seeing]
    return sorted(names, key=lambda name: name != game.manifest.usual_bot)


def tuned(own: OwnBot, start: Entrant, ground: Ground, budget: Budget, until: float) -> OwnBot:
    """By CMA-ES. Each generation plays new seeds, so that none is learned by heart."""
    table, done = DialTable(start.bot.dials), budget.part_until(until)
    dials = list(table.values())

    def at(point: np.ndarray) -> OwnBot:
        values = {dial.name: _turned(dial, amount) for dial, amount in zip(dials, point, strict=False)}
        return OwnBot(
            own.name, {name: value for name, value in values.items() if value != table[name].default}
        )

    # The library needs two dimensions.
    search = CMA(np.zeros(max(2, len(dials))), 1.0, seed=1, population_size=POPULATION)
    runs = int((until - budget.share) * budget.work / start.work_a_run / GENERATIONS / POPULATION)
    like = start
    while done() < 1 and search.generation < 2 * GENERATIONS and not search.should_stop():
        seeds, points = ground.seeds(min(max(2, runs), 200)), [search.ask() for _ in range(POPULATION)]
        results = []
        for point in points:
            if done() >= 1:
                return at(search.mean)
            results.append((point, -Entrant(ground, at(point).bot(ground.game), budget, like).play(seeds)))
        search.tell([(point, min(loss, 1e31)) for point, loss in results])
        like = Entrant(ground, at(search.mean).bot(ground.game), budget)
    return at(search.mean)


def _turned(dial: Dial, amount: float) -> DialValue:
    """By a step that suits its size, since many ranges are far wider than is useful."""
    if dial.kind is bool:
        return bool(dial.default) != bool(amount > 0.6)
    span = dial.max - dial.min
    step = min(span / 4, abs(dial.default) / 2 or span / 8)
    value = min(
        max(dial.default + amount * (max(step, 0.7) if dial.kind is int else step), dial.min), dial.max
    )
    return (
        round(value)
        if dial.kind is int
        else float(f"{value:.3g}")
        if dial.min < value < dial.max
        else float(value)
    )
