"""What the checks share: the arena, what is known of the game so far, and the way to become sure."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from statistics import median

import numpy as np

from tickwright.core.game import AnyGame
from tickwright.core.replay import Replay
from tickwright.lab.auditing.arena import Arena
from tickwright.lab.auditing.discovery import find_options
from tickwright.lab.auditing.evidence import UNKNOWN, Floats, Size, mean_of, scores_of
from tickwright.lab.auditing.experiments import sizes_of_looks
from tickwright.lab.auditing.findings import Finding
from tickwright.lab.auditing.play import tasks
from tickwright.lab.auditing.play.options import action_of, names_in
from tickwright.lab.auditing.play.players import Player, Result
from tickwright.lab.auditing.play.watching import Sightings
from tickwright.lab.statistics.wording import figure
from tickwright.lab.targets.accepted import Thresholds

BEST, RANDOM = Player(), Player(bot="random")
OF_THE_GAP = "the gap between random play and the best bot"
OF_RUNS = "runs"
MOST_BASELINE = 4000
FEWEST_MOVES = 1000
"""That a run is given to end in."""


@dataclass
class Sample:
    """Some players' runs on the same seeds."""

    seeds: list[int]
    rows: list[list[Result]]
    metric: int

    def scores(self, player: int) -> Floats:
        return scores_of(self.results(player), self.metric)

    def results(self, player: int) -> list[Result]:
        return [row[player] for row in self.rows]


@dataclass
class Inquiry:
    arena: Arena
    game: AnyGame
    thresholds: Thresholds
    seen: Sightings = field(default_factory=Sightings)
    groups: list[list[str]] = field(default_factory=list)
    """Options that are offered beside each other."""
    metric: int = 0
    """Which of the ranking's metrics tells the best bot from random."""
    baseline: Sample = field(default_factory=lambda: Sample([], [], 0))
    """The best bot, and then random."""
    gap: Size = UNKNOWN
    can_learn: bool = False
    was_hurried: bool = False
    """Both of the best bot."""
    findings: list[Finding] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def has_gap(self) -> bool:
        return _is_sure(self.gap)

    @property
    def spread(self) -> float:
        """How far one run's score may well move when its play changes."""
        return float(np.nanstd(self.baseline.scores(0))) or self.gap.value / 2

    @property
    def typical_moves(self) -> int:
        return int(median([each.moves for each in self.baseline.results(0)] or self.seen.lengths or [100]))

    def watch(self, players: Sequence[Player], most_seeds: int, until: float) -> Sightings:
        """Gives what these runs showed, and adds it to what is known of the game."""
        arena = self.arena
        self.seen.add(seen := arena.watch(players, most_seeds, until - time.monotonic()))
        options, self.groups = find_options(arena.setting.job.rules(), self.seen)
        most_moves = max(FEWEST_MOVES, 10 * max(self.seen.lengths, default=FEWEST_MOVES // 3))
        arena.setting = replace(arena.setting, options=options, most_moves=most_moves)
        return seen

    def level(self, player: int) -> float:
        """The mean of the best bot, 0, or of random, 1."""
        return mean_of(self.baseline.scores(player)).value

    def measure_gap(self, until: float, latest: float) -> None:
        """By the first metric of the ranking that shows one. If none does by `until`, it tries on."""
        self.baseline, self.gap = Sample([], [], 0), UNKNOWN
        while len(self.baseline.rows) < MOST_BASELINE and time.monotonic() < (
            until if self.has_gap else latest
        ):
            sample = self.baseline
            seeds = self.arena.fresh_seeds(max(8, len(sample.rows)))
            rows = self.arena.table([BEST, RANDOM], seeds, until if self.has_gap else latest)
            sample.seeds, sample.rows = sample.seeds + seeds[: len(rows)], sample.rows + rows
            best, random = sample.results(0), sample.results(1)
            metrics = range(len(self.game.manifest.ranking))
            gaps = [mean_of(scores_of(best, metric) - scores_of(random, metric)) for metric in metrics]
            self.metric = sample.metric = next((at for at in metrics if _is_sure(gaps[at])), 0)
            self.gap = gaps[self.metric]
            if len(sample.rows) >= 1000 and self.gap.low > 0.95 * self.gap.value > 0:
                break

    def looks(self, players: Sequence[Player], until: float, most: int = 100_000) -> Iterator[Sample]:
        """The sample again and again, each time on more seeds, until the time is up."""
        sample = Sample([], [], self.metric)
        for count in sizes_of_looks():
            seeds = self.arena.fresh_seeds(min(count, most - len(sample.rows)))
            if not (rows := self.arena.table(players, seeds, until)):
                return
            sample.seeds += seeds[: len(rows)]
            sample.rows += rows
            yield sample

    def replay_of(self, player: Player, seed: int) -> Replay | None:
        recording = self.arena.call(tasks.record, player, seed)
        return recording and recording.replay

    def typical_replay(self, player: Player, seeds: Sequence[int], effects: Floats) -> Replay | None:
        """Of a run in which the effect is plain, though not the most extreme."""
        order = [at for at in np.argsort(effects) if not np.isnan(effects[at])]
        return self.replay_of(player, seeds[order[len(order) * 4 // 5]])

    def subjects_of(self, key: str) -> list[str]:
        """An action's option, if it names one, and its kind."""
        if (action := action_of(key)) is None:
            return []
        return [*names_in(action, self.arena.setting.options.names), self.game.kind_of(action)]

    def in_score(self, merit: float) -> str:
        """A mean or a result, as the game's own metric."""
        return figure(merit * self.game.manifest.signs[self.metric])

    @property
    def score_name(self) -> str:
        return self.game.manifest.ranked[self.metric]


def _is_sure(gap: Size) -> bool:
    return gap.low > gap.value / 4 > 0


def share_of_time(until: float, share: float) -> float:
    """The moment by which that share of the time left will have gone."""
    return (now := time.monotonic()) + max(0.0, until - now) * share


def listed(names: Sequence[str]) -> str:
    shown = [f"`{name}`" for name in names]
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))
