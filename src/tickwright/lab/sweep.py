"""Playing a plan on any executor. Batches are read in seed order, so their sizes change no result."""

import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from hashlib import sha256

from tickwright.core.game import Progress
from tickwright.core.rules import HASH_DIGITS
from tickwright.lab.estimates import Estimate, Sample
from tickwright.lab.plan import Batch, Plan, play_batch

# Long enough to hide the cost of sending a batch, short enough for a lively bar and a prompt Ctrl-C.
BATCH_SECONDS = 0.25
MAX_BATCH = 2000
BATCHES_A_WORKER = 3


@dataclass(frozen=True)
class Findings:
    games: int
    ticks: int
    seconds: float
    digest: str
    bots: dict[str, dict[str, Estimate]]

    @property
    def games_per_second(self) -> float:
        return self.games / self.seconds

    @property
    def ticks_per_second(self) -> float:
        return self.ticks / self.seconds


def run_sweep(
    plan: Plan,
    executor: Executor,
    workers: int,
    *,
    keep: Callable[[Batch], None] | None = None,
    progress: Progress = lambda share: None,
    max_batch: int = MAX_BATCH,
) -> Findings:
    """Play every seed with every bot, on workers that are ready. `keep` is handed each batch in order."""
    samples: dict[str, dict[str, Sample]] = {bot: defaultdict(Sample) for bot in plan.bots}
    digest, games, ticks = sha256(), 0, 0
    started = time.perf_counter()
    # By name, so that the order in which bots are listed leaves the digest alone.
    for bot in sorted(plan.bots):
        for batch in _batches(plan, bot, executor, workers, max_batch):
            for row in batch.rows:
                digest.update(row.state_hash.encode())
                ticks += row.ticks
                for metric, value in row.metrics.items():
                    samples[bot][metric].add(value)
            if keep is not None:
                keep(batch)
            games += len(batch.rows)
            progress(games / plan.games)
    seconds = time.perf_counter() - started
    estimates = {
        bot: {metric: sample.estimate() for metric, sample in metrics.items()}
        for bot, metrics in samples.items()
    }
    return Findings(games, ticks, seconds, digest.hexdigest()[:HASH_DIGITS], estimates)


def _batches(plan: Plan, bot: str, executor: Executor, workers: int, max_batch: int) -> Iterator[Batch]:
    """One bot's runs, with few batches in flight, each sized by the pace of the last."""
    # A lone worker has nobody to wait for, and one in this process would only hold results back.
    window = 1 if workers == 1 else workers * BATCHES_A_WORKER
    pending: deque[Future[Batch]] = deque()
    left, size = plan.seeds, 1
    while left or pending:
        while left and len(pending) < window:
            # The last batches shrink, so that the workers finish together.
            share = min(size, max(1, (left.stop - left.start) // workers))
            pending.append(executor.submit(play_batch, plan, bot, left[:share]))
            left = left[share:]
        batch = pending.popleft().result()
        paced = int(len(batch.rows) * BATCH_SECONDS / max(batch.seconds, 1e-6))
        size = max(1, min(paced, 4 * size, max_batch))
        yield batch
