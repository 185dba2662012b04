"""Measure what each item of Knight vs. Pawns is worth in a pool, for the expert to draft by.

    python -m scripts.item_worths [--runs N]

The expert plays drafts that were picked at random. An item's worth is its coefficient in a ridge regression
of how far the run got: half for the way to the King, and half for taking him.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from random import Random

import numpy as np

from tickwright.core.bots.playing import play
from tickwright.core.registry import find_game
from tickwright.core.rules import Rules
from tickwright.core.run import Run
from tickwright.games.knight.actions.draft import PICKED_BY
from tickwright.games.knight.bots import drafting
from tickwright.games.knight.content.items import ITEMS

FIRST_SEED = 10_000
RIDGE = 20
HEADING = (
    "# What each item adds to a pool, in thousandths of a won run. `scripts/item_worths.py` writes this."
)


@cache
def _rules() -> Rules:
    return Rules.choose(find_game("knight"), None, {})


def picked_at_random(run: Run) -> Run:
    dice = Random(run.seed)
    while picks := [action for action in run.actions() if action in PICKED_BY]:
        run.act(dice.choice(picks))
    return run


def _played(seed: int) -> tuple[list[bool], float]:
    run = picked_at_random(Run(_rules(), seed, {}, "expert"))
    pool = run.view()["draft"]["pool"]
    metrics = play(run, record=False).metrics
    way = min(metrics["captures"] / _rules().values["king.after"], 1)
    return [name in pool for name in ITEMS], (way + metrics["won"]) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=4000)
    seeds = range(FIRST_SEED, FIRST_SEED + parser.parse_args().runs)
    with ProcessPoolExecutor() as workers:
        pools, results = (
            np.array(each, float) for each in zip(*workers.map(_played, seeds, chunksize=20), strict=True)
        )
    pools -= pools.mean(axis=0)
    worths = np.linalg.solve(pools.T @ pools + RIDGE * np.eye(len(ITEMS)), pools.T @ results)
    lines = [
        f"{name} = {round(1000 * worth)}"
        for worth, name in sorted(zip(worths, ITEMS, strict=True), reverse=True)
    ]
    drafting.WORTHS_FILE.write_text("\n".join([HEADING, *lines, ""]), encoding="utf-8")


if __name__ == "__main__":
    main()
