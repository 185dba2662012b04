"""Whether the picks of Knight's draft matter: `strong` with its own, and with picks made at random.

python -m benchmarks.knight.draft [--seeds N]
"""

import argparse
from concurrent.futures import ProcessPoolExecutor

import numpy as np
from scipy import stats

from benchmarks.machine import print_machine
from scripts.item_worths import picked_at_random
from tickwright import lab
from tickwright.core.bots.playing import play
from tickwright.core.registry import find_game
from tickwright.core.rules import Rules
from tickwright.core.run import Run

FIRST_SEED = 50_000
METRICS = ("won", "score")


def both_ways(seed: int) -> list[list[float]]:
    rules = Rules.choose(find_game("knight"), None, {})
    runs = (Run(rules, seed, {}, "strong"), picked_at_random(Run(rules, seed, {}, "strong")))
    return [[play(run, record=False).metrics[name] for name in METRICS] for run in runs]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seeds", type=int, default=400)
    seeds = range(FIRST_SEED, FIRST_SEED + parser.parse_args().seeds)
    print_machine()
    # Trained here once, and not by every worker.
    lab.sweep("knight", "strong", "0:2", progress=False)
    with ProcessPoolExecutor() as workers:
        results = np.array(list(workers.map(both_ways, seeds, chunksize=10)))
    for place, name in enumerate(METRICS):
        own, random = results[:, 0, place], results[:, 1, place]
        low, high = stats.ttest_rel(own, random).confidence_interval()
        means = f"{own.mean():.4g} with its picks, and {random.mean():.4g} at random"
        print(f"{name}: {means}. The gain is {low:.3g} to {high:.3g}.")


if __name__ == "__main__":
    main()
