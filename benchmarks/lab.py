"""How a sweep of The Last Warren scales: over workers, onto Dask, and to a million games.

Rates are those that `tickwright sweep --json` reports. Each round plays the same seeds in every way, one
after another, and the ratios are the median over rounds, since a machine's speed drifts. The long sweeps
write their rows, and are timed from the start of the command to its end.
"""

import argparse
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.commands import measured
from benchmarks.machine import print_machine
from tests.lab.clusters import Cluster

APART = "2 separate commands"


def sweep(games: int, *flags: str) -> dict[str, Any]:
    return measured("sweep", "warren", "--bot", "hybrid", "--seeds", f"0:{games}", *flags)


def two_apart(games: int) -> dict[str, Any]:
    """Half of the games each, with nothing shared: the most that this machine's second core can add."""
    with ThreadPoolExecutor(2) as both:
        halves = list(both.map(lambda _: sweep(games // 2, "--workers", "1"), range(2)))
    return {"seconds": games / sum(half["games_per_second"] for half in halves)}


def report_scaling(games: int, rounds: int) -> None:
    with tempfile.TemporaryDirectory() as folder, Cluster(Path(folder)) as cluster:
        for _ in range(2):
            cluster.add_worker()
        ways = {
            "1 worker": ("--workers", "1"),
            "2 workers": ("--workers", "2"),
            "Dask": ("--scheduler", cluster.address),
        }
        found = [
            {way: sweep(games, *flags) for way, flags in ways.items()} | {APART: two_apart(games)}
            for _ in range(rounds)
        ]
    if len({result["digest"] for each in found for way, result in each.items() if way != APART}) != 1:
        sys.exit("The digests differ.")
    print(f"{rounds} rounds of {games:,} games, all with one digest")
    for way in ways:
        games_rate, ticks_rate = (
            median(each[way][rate] for each in found) for rate in ("games_per_second", "ticks_per_second")
        )
        print(f"  {way}: {games_rate:,.0f} games and {ticks_rate:,.0f} ticks a second")
    for way, base in (("2 workers", "1 worker"), (APART, "1 worker"), ("Dask", "2 workers")):
        ratios = [each[base]["seconds"] / each[way]["seconds"] for each in found]
        print(f"  {way} against {base}: {median(ratios):.2f} (from {min(ratios):.2f} to {max(ratios):.2f})")


def report_size(games: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        result = sweep(games, "--workers", "2", "--out", folder)
        stored = sum(part.stat().st_size for part in Path(folder).iterdir()) / 2**20
    print(
        f"{games:,} games on 2 workers: {result['wall']:.0f} s, {result['main']:.0f} MB in the main process, "
        f"{result['worker']:.0f} MB in a worker, {stored:.0f} MB of Parquet",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000, help="in each round")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--long", type=int, nargs="*", default=[100_000, 1_000_000], help="the long sweeps")
    arguments = parser.parse_args()
    print_machine()
    sweep(2, "--workers", "1")  # Compiles, if need be.
    if arguments.rounds:
        report_scaling(arguments.games, arguments.rounds)
    for games in arguments.long:
        report_size(games)


if __name__ == "__main__":
    main()
