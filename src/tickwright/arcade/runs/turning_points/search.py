"""Finding a run's costliest moves: chart the outlook, narrow down its falls, and test the suspects afresh."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count, pairwise
from statistics import NormalDist, fmean

from tickwright.arcade.common import budget as processor
from tickwright.arcade.runs.replay_index import ReplayIndex
from tickwright.arcade.runs.turning_points.moments import moments_of
from tickwright.arcade.runs.turning_points.playouts import Playouts
from tickwright.arcade.runs.turning_points.reviewer import reviewer_for
from tickwright.core.bots.episodes import Choice
from tickwright.core.bots.strong.budget import Budget
from tickwright.core.errors import BadInput
from tickwright.core.game import Bot, Fields, Progress, State, Wait
from tickwright.core.playback import restart
from tickwright.core.replay import Replay

WORK = 6.5
"""In seconds of a nominal core."""
CHART_UNTIL, SIFT_UNTIL = 0.4, 0.7
"""Shares of the work. The rest confirms."""
MOST_POINTS, MOST_PLAYOUTS = 60, 200
MOST_MARKS = 3
LEAST_PAIRS = 6
RISK = 0.05
"""Of marking any move, in a run where the bot's advice is no better than what was played."""
SIFTING_DICE, CONFIRMING_DICE = 10**6, 2 * 10**6
"""A suspect was chosen for how it fared with some dice, so others must confirm it."""


@dataclass
class Suspect:
    at: int
    """The number of its moment."""
    fall: float
    """Its part of the outlook's fall around it, which may be luck or another move's doing."""
    losses: list[float] = field(default_factory=list)
    """For each pair of playouts, by how much the bot's move beat the one played."""

    @property
    def guess(self) -> float:
        return fmean([self.fall, self.fall, *self.losses])


def turning_points(replay: Replay, progress: Progress, work: float = WORK) -> Fields:
    bot, description = reviewer_for(restart(replay), lambda _: progress(0))
    return {"bot": description} | Search(replay, bot, Budget(work, progress)).result()


def is_beyond_noise(losses: Sequence[float], risk: float) -> bool:
    """Whether their sum is more than chance would give, if each were as likely a gain as a loss."""
    return sum(losses) > NormalDist().inv_cdf(1 - risk) * math.hypot(*losses)


class Search:
    def __init__(self, replay: Replay, bot: Bot, budget: Budget) -> None:
        self._limit, self._budget = processor.Budget(), budget
        self._index = ReplayIndex(replay, self._limit)
        self._moments = moments_of(self._index.replay, bot)
        run = restart(replay)
        self._manifest = run.rules.game.manifest
        self._playouts = Playouts(run, bot, budget)
        ended = self._index.run_at(self._index.length - 1, self._limit)
        self._outlook = {len(self._moments): float(self._manifest.merit(ended.metrics)[0])}
        """By the number of a moment, the mean merit of playouts from just before it. The last is the end."""
        self._each = 2
        """The playouts for one point of the outlook."""
        self._place = lru_cache(MOST_POINTS)(self._found)

    def result(self) -> Fields:
        self._chart()
        marks = self._confirmed(self._sifted(self._suspects()))
        manifest, sign = self._manifest, self._manifest.signs[0]
        frames = [
            self._place(at)[0] if at < len(self._moments) else self._index.length - 1
            for at in sorted(self._outlook)
        ]
        return {
            "metric": manifest.score,
            "less_is_better": sign < 0,
            "playouts": self._each,
            "were_cut": self._playouts.were_cut,
            "outlook": [
                {"frame": frame, "value": sign * merit}
                for frame, (_, merit) in zip(frames, sorted(self._outlook.items()), strict=True)
            ],
            "points": [self._shown(each) for each in marks],
        }

    def _found(self, at: int) -> tuple[int, State]:
        """The frame and the state just before a moment."""
        moment = self._moments[at]
        frame = self._index.frame_of(moment.taken, moment.time, self._limit)
        run = self._index.run_at(frame, self._limit)
        run.advance(moment.time)
        return frame, run.state

    def _chart(self) -> None:
        """Evenly at first, and then by halving the steepest fall that more than one move could explain."""
        if not (total := len(self._moments)):
            return
        for number in range(3):
            self._playouts.merit(self._place(0)[1], number)
        affordable = self._affordable(CHART_UNTIL)
        self._each = min(max(affordable // 36, 3 if affordable > 36 else 2), MOST_PLAYOUTS)
        points = min(max(affordable // self._each * 3 // 5, 4), MOST_POINTS // 2)
        for at in sorted({step * total // points for step in range(points)}):
            self._estimate(at)
        if len(self._outlook) == 1:
            raise BadInput("the bot cannot play on from any moment of this run.")
        failed = set[int]()
        while self._budget.share < CHART_UNTIL and len(self._outlook) + len(failed) < MOST_POINTS:
            halves = [(fall, doubted[len(doubted) // 2]) for fall, doubted in self._spans() if doubted[1:]]
            if not (halves := [each for each in halves if each[1] not in failed]):
                return
            self._estimate(middle := max(halves)[1])
            failed |= {middle} - self._outlook.keys()

    def _estimate(self, at: int) -> None:
        _, state = self._place(at)
        merits = [self._playouts.merit(state, number) for number in range(self._each)]
        if finished := [merit for merit in merits if merit is not None]:
            self._outlook[at] = fmean(finished)

    def _spans(self) -> list[tuple[float, list[int]]]:
        """Between each two points: how far the outlook fell, and where the bot would have done otherwise."""
        return [
            (before - after, [at for at in range(start, end) if self._moments[at].advised is not None])
            for (start, before), (end, after) in pairwise(sorted(self._outlook.items()))
        ]

    def _suspects(self) -> list[Suspect]:
        return [Suspect(at, fall / len(doubted)) for fall, doubted in self._spans() for at in doubted]

    def _affordable(self, share: float) -> int:
        """How many more playouts fit within that share of the work, going by their cost so far."""
        spent = self._budget.share
        return int((share - spent) * self._playouts.count / spent) if spent else 0

    def _sifted(self, suspects: list[Suspect]) -> list[Suspect]:
        """By successive halving, until as few are left as can be confirmed."""
        pairs = self._affordable(SIFT_UNTIL) // 2
        wanted = min(max((self._affordable(1) // 2 - pairs) // LEAST_PAIRS, 1), MOST_MARKS + 1)
        left = _likeliest(suspects, max(pairs // 5, wanted))
        dice = count(SIFTING_DICE)
        while len(left) > wanted:
            rounds = math.ceil(math.log2(len(left) / wanted))
            each = min(max(self._affordable(SIFT_UNTIL) // 2 // rounds // len(left), 1), MOST_PLAYOUTS)
            self._compare(left, [next(dice) for _ in range(each)])
            left = _likeliest(left, max(math.ceil(len(left) / 2), wanted))
        return left

    def _confirmed(self, finalists: list[Suspect]) -> list[Suspect]:
        fresh = [Suspect(each.at, 0) for each in finalists]
        for pair in range(2 * MOST_PLAYOUTS):
            if pair >= LEAST_PAIRS and self._budget.share >= 1:
                break
            self._compare(fresh, [CONFIRMING_DICE + pair])
        sure = [each for each in fresh if is_beyond_noise(each.losses, RISK / len(fresh))]
        return sorted(sure, key=lambda each: -fmean(each.losses))[:MOST_MARKS]

    def _compare(self, suspects: list[Suspect], numbers: list[int]) -> None:
        for suspect in suspects:
            moment, (_, state) = self._moments[suspect.at], self._place(suspect.at)
            for number in numbers:
                played = self._playouts.merit(state, number, moment.played)
                advised = self._playouts.merit(state, number, moment.advised)
                if played is not None and advised is not None:
                    suspect.losses.append(advised - played)

    def _shown(self, suspect: Suspect) -> Fields:
        moment = self._moments[suspect.at]

        def shown(choice: Choice) -> Fields:
            if isinstance(choice, Wait):
                return {"wait_ms": (choice.until - moment.time) * self._manifest.ms_a_unit}
            return {"action": choice}

        return {
            "frame": self._place(suspect.at)[0],
            "played": shown(moment.played),
            "better": shown(moment.advised),
            "cost": fmean(suspect.losses),
            "pairs": len(suspect.losses),
        }


def _likeliest(suspects: list[Suspect], how_many: int) -> list[Suspect]:
    return sorted(suspects, key=lambda each: -each.guess)[:how_many]
