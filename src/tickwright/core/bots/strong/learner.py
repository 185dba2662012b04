"""Improving a network: by imitating any teacher, and then by PPO (Schulman and others, 2017)."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np

from tickwright.core.bots.strong.budget import Budget
from tickwright.core.bots.strong.experience import MOST_NUDGE, RUNS_AT_ONCE, Experience, Overdue, Table
from tickwright.core.bots.strong.ground import Ground
from tickwright.core.bots.strong.network import Adam, Floats, Forward, Network
from tickwright.core.bots.strong.survey import Survey
from tickwright.core.game import Bot

ROUNDS = 24
"""In a lesson. Each is one decision in every run under way."""
PASSES, BATCH, RATE, CLIP = 3, 512, 0.004, 0.2
DISCOUNT = 0.999
TRACE, WAITING_TRACE = 0.8, 0.95
"""How far a result is credited to earlier moves, before the network's own guess takes over."""
CURIOSITY, BARRIER = 0.05, 0.03
"""The bonus for spreading its chances, and the cost of letting any one vanish. Both shrink to nothing."""
TRIES, MOST_NUDGED = 20, 0.15
"""How often each sort of action is tried in a lesson, and the most of its moves that may go on that."""
NOVELTY = 0.1
DOUBT = 0.15
"""The share of its chances that an imitator keeps for moves that its teacher does not make."""
WORK_A_DECISION, WORK_AN_ACTION, WORK_A_FEATURE = 18e-6, 1.6e-6, 0.2e-6


class Learner:
    def __init__(self, ground: Ground, survey: Survey, network: Network, budget: Budget) -> None:
        self._survey, self._network, self._budget = survey, network, budget
        self._dice = np.random.default_rng(1)
        self._adam = Adam(network.weights)
        most_moves = min(max(400, 8 * survey.moves_a_run), ground.most_moves)
        self.table = Table(ground, survey.senses, survey.step, most_moves, budget)
        self._seen, self._left = np.zeros(survey.senses.views.capacity), 0.0
        self._nudges = np.zeros(survey.senses.actions.capacity)
        self._rescale()

    def imitate(self, teacher: Bot, done: Callable[[], float]) -> None:
        self.table.seat(teacher)
        while done() < 1:
            self._lesson(RATE, None)

    def practise(self, done: Callable[[], float]) -> None:
        self.table.seat(None)
        with suppress(Overdue):
            while (share := done()) < 1:
                self._left = left = 1 - share
                self._lesson(RATE * (0.02 + left), left)
        # A lesson that was cut short may have met features that the network has no room for yet.
        self._rescale()

    def _lesson(self, rate: float, curiosity: float | None) -> None:
        network, senses = self._network, self._survey.senses
        senses.link(self.table.sights())
        played = self.table.play(ROUNDS, network.folded(), self._nudges, self._dice)
        self._nudge(played)
        gains, targets = self._gains(played)
        # A nudged move counts for less, or a bad one would be pushed down without end.
        gains *= np.where(gains > 0, np.sqrt(played.willing), played.willing)
        network.scalings["W1"].note(played.views)
        network.scalings["E"].note(
            played.actions, np.bincount(played.rows, minlength=played.actions.shape[0])
        )
        self._rescale()
        order = self._dice.permutation(len(gains)).reshape(-1, BATCH)
        batches = [(which, played.moments(which)) for which in order]
        for which, moments in batches * PASSES:
            forward = Forward(network.folded(), moments)
            if curiosity is None:
                of_scores = _imitating(forward, played.chosen[which])
            else:
                of_scores = _improving(
                    forward, played.chosen[which], played.log_chances[which], gains[which], curiosity
                )
            of_values = np.clip(forward.values - targets[which], -3, 3)
            scale = np.float32(1 / BATCH)
            self._adam.step(network.gradients(forward, of_scores * scale, of_values * scale), rate)
        self._budget.spend(
            max(played.moves_made, ROUNDS * RUNS_AT_ONCE) * self._survey.work_a_move
            + len(gains) * WORK_A_DECISION
            + len(played.rows) * WORK_AN_ACTION
            + played.views.nnz * WORK_A_FEATURE
        )

    def _novelty(self, played: Experience) -> Floats:
        """While nearly every run scores the same there is nothing to climb, so rare sights are rewarded."""
        views, scores = played.views, self.table.scores[-500:]
        self._seen[: views.shape[1]] += np.bincount(views.indices, minlength=views.shape[1])
        rarest = np.maximum.reduceat(
            self._seen[views.indices] ** -0.5, views.indptr[:-1].clip(max=views.nnz - 1)
        )
        alike = np.unique(scores, return_counts=True)[1].max() / len(scores) if scores else 1
        size = NOVELTY * max(0, alike - 0.8) * 5 * (np.ptp(scores or [0]) or 1) * self._left
        bonus = rarest.reshape(played.rewards.shape)
        found: Floats = size * np.vstack([bonus[1:], bonus[-1:]]) * (1 - played.ends)
        return found

    def _nudge(self, played: Experience) -> None:
        """What costs now and pays later is soon shunned, before its use is learned. So it is still tried."""
        has, size = (played.actions != 0).T.astype(np.float32), played.actions.shape[0]
        taken = played.rows[np.cumsum(played.counts) - played.counts + played.chosen]
        offers, takes = (has @ np.bincount(rows, minlength=size) for rows in (played.rows, taken))
        nudges = self._nudges[: len(offers)]
        nudges += 0.3 * (TRIES * min(1, 2 * self._left) - takes) / np.maximum(offers, TRIES) * (offers > 0)
        np.clip(nudges, 0, MOST_NUDGE, out=nudges)
        nudges *= min(1, MOST_NUDGED * len(taken) / (nudges @ offers + 1e-9))

    def _rescale(self) -> None:
        senses = self._survey.senses
        self._network.rescale(len(senses.views.slots), len(senses.actions.slots))

    def _gains(self, played: Experience) -> tuple[Floats, Floats]:
        """How much better than expected each move turned out, and what the value should have been."""
        values, rewards = self._network.in_score(played.values), played.rewards + self._novelty(played)
        gains, later = np.zeros_like(played.rewards), 0
        usual = min(values.mean(), 0)
        has_waited = (played.head_starts > 0) & (played.chosen == played.counts - 1)
        traces = np.where(has_waited, WAITING_TRACE, TRACE).reshape(gains.shape)
        for at in reversed(range(len(gains))):
            goes_on = DISCOUNT * (1 - played.ends[at])
            # Discounting toward the usual value, and not zero, gives no reward for putting off a cost.
            ahead = goes_on * values[at + 1] + (1 - played.ends[at] - goes_on) * usual
            surprise = rewards[at] + ahead - values[at]
            gains[at] = later = surprise + goes_on * traces[at] * later
        targets = self._network.as_targets((gains + values[:-1]).ravel())
        gains = (gains - gains.mean()) / (gains.std() + 1e-9)
        return np.clip(gains, -8, 8).ravel().astype(np.float32), targets


def _improving(forward: Forward, chosen: Floats, before: Floats, gains: Floats, left: float) -> Floats:
    """The gradient of PPO's clipped loss, by each action's score."""
    starts, counts, logs = forward.moments.starts, forward.moments.counts, forward.log_chances
    chances, ratio = np.exp(logs), np.exp(np.minimum(logs[starts + chosen] - before, 1))
    pull = gains * ratio * np.where(gains > 0, ratio < 1 + CLIP, ratio > 1 - CLIP)
    mean_log = np.repeat(np.add.reduceat(chances * logs, starts), counts)
    found: Floats = chances * (np.repeat(pull, counts) + CURIOSITY * left**2 * (logs - mean_log))
    found += BARRIER * left * (chances - np.repeat(1 / counts, counts).astype(np.float32))
    found[starts + chosen] -= pull
    return found


def _imitating(forward: Forward, taught: Floats) -> Floats:
    starts, counts = forward.moments.starts, forward.moments.counts
    found = np.exp(forward.log_chances) - np.repeat(DOUBT / counts, counts).astype(np.float32)
    found[(starts + taught)[taught >= 0]] -= 1 - DOUBT
    masked: Floats = found * np.repeat(taught >= 0, counts)
    return masked
