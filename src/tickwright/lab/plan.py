"""What a sweep plays, as plain data that can be sent to any worker, and the playing of one share of it."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from tickwright.core import bots
from tickwright.core.dials import DialValue
from tickwright.core.game import Fields, Metrics
from tickwright.core.registry import find_game
from tickwright.core.rules import Rules
from tickwright.core.run import Run


@dataclass(frozen=True)
class Plan:
    game: str
    revision: int
    dials: dict[str, DialValue]
    setup: Fields
    bots: tuple[str, ...]
    seeds: range

    @classmethod
    def of(cls, rules: Rules, setup: Fields, bots: Sequence[str], seeds: range) -> Self:
        whole_setup = rules.checked_setup(setup).model_dump(mode="json")
        return cls(rules.game.manifest.id, rules.revision, rules.values, whole_setup, tuple(bots), seeds)

    @property
    def games(self) -> int:
        # len() of a range overflows at 2^63.
        return len(self.bots) * (self.seeds.stop - self.seeds.start)

    def rules(self) -> Rules:
        return Rules(find_game(self.game), self.dials, self.revision)


class Row(NamedTuple):
    """One finished run."""

    seed: int
    ticks: int
    metrics: Metrics
    state_hash: str


@dataclass(frozen=True)
class Batch:
    bot: str
    rows: list[Row]
    seconds: float


def get_ready(plan: Plan) -> None:
    """Do the one-time work of a process, so that no batch pays for it."""
    game = find_game(plan.game)
    game.warm(lambda share: None)
    for bot in plan.bots:
        bots.find_bot(game, bot)


def play_batch(plan: Plan, bot: str, seeds: range) -> Batch:
    started, rules, rows = time.perf_counter(), plan.rules(), []
    for seed in seeds:
        run = bots.play(Run(rules, seed, plan.setup, bot), record=False)
        rows.append(Row(seed, run.time, run.metrics, run.state_hash))
    return Batch(bot, rows, time.perf_counter() - started)
