"""What a row keeps of a run, and a bot's runs from the seeds and setups that people had."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from itertools import islice
from typing import NamedTuple, Self, TypeVar

from tickwright.core.bots import playing
from tickwright.core.game import Fields, Metrics, Picks
from tickwright.core.run import Run
from tickwright.lab.execution.jobs import Job, get_ready
from tickwright.lab.execution.runner import Runner

STARTS_A_BATCH = 8
Given = TypeVar("Given")
Made = TypeVar("Made")


class Start(NamedTuple):
    seed: int
    setup: Fields
    repeat: int
    """Seeds the bot's own dice, so that it does not play a shared seed alike each time."""


class Played(NamedTuple):
    metrics: Metrics
    outcome: str
    state_hash: str
    picks: Picks
    moves: dict[str, int]
    """How many of each kind of action it took."""

    @classmethod
    def of(cls, run: Run) -> Self:
        actions = [given.action for given in run.inputs if given.answer is None]
        return cls(
            {"game_time": run.time, "hit_limit": int(not run.over)} | run.metrics,
            run.state.outcome() if run.over else "hit the tick limit",
            run.state_hash,
            dict(run.state.picks()),
            dict(Counter(run.rules.game.kinds_of(actions))),
        )


def bots_runs(job: Job, starts: Iterable[Start], runner: Runner) -> Iterator[Played]:
    """In order. The job's own seeds and setup play no part."""
    waiting = iter(starts)
    batches = iter(lambda: list(islice(waiting, STARTS_A_BATCH)), [])
    return in_order(_play, job.with_learning(shows_progress=runner.shows_progress), batches, runner)


def in_order(
    task: Callable[[Job, Given], list[Made]], job: Job, batches: Iterable[Given], runner: Runner
) -> Iterator[Made]:
    """Only a few batches are under way at once, which keeps memory flat."""
    pool = runner.ready(job)
    pending: deque[Future[list[Made]]] = deque()
    for batch in batches:
        pending.append(pool.submit(task, job, batch))
        while len(pending) >= pool.window:
            yield from pool.result(pending.popleft())
    while pending:
        yield from pool.result(pending.popleft())


def _play(job: Job, starts: list[Start]) -> list[Played]:
    get_ready(job.game, job.fingerprint)
    rules, bot = job.rules(), job.loaded_bot()
    return [
        Played.of(
            playing.play(Run(rules, seed, setup, job.bot), bot, repeat=repeat, tick_limit=job.tick_limit)
        )
        for seed, setup, repeat in starts
    ]
