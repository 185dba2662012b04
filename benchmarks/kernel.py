"""How fast The Last Warren sweeps on one core, and where the time goes.

Speed is that of the batch that a sweep's worker plays, so it includes map making, metrics and hashing, and
leaves out start-up and compilation. It is by the process's CPU time, and is the median of several batches.
The uncompiled figure is from `tickwright sweep` with NUMBA_DISABLE_JIT=1 on fewer seeds, and its digest
must agree with the compiled one. `benchmarks/phases.py` gives the method of the profile.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import time
from statistics import median
from typing import Any

from benchmarks.machine import print_machine
from tickwright.core.registry import find_game
from tickwright.core.rules import Rules
from tickwright.lab.execution.jobs import Variant, play_batch

JAVASCRIPT_TICKS_A_SECOND = 6_700
TARGET_TICKS_A_SECOND = 200_000


def sweep(games: int, *, compiled: bool = True) -> dict[str, Any]:
    command = f"-m tickwright sweep warren --bot hybrid --workers 1 --json --seeds 0:{games}".split()
    environment = os.environ | {"NUMBA_DISABLE_JIT": "0" if compiled else "1"}
    done = subprocess.run([sys.executable, *command], env=environment, capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(done.stderr)
    result: dict[str, Any] = json.loads(done.stdout)
    return result


def time_batch(games: int) -> tuple[int, float]:
    """The ticks played, and the CPU seconds that they took."""
    game = find_game("warren")
    game.warm(lambda share: None)
    job = Variant(Rules.choose(game, None, {}), {}).job("hybrid", range(games))
    started = time.process_time()
    rows = play_batch(job).rows
    return int(rows.values["game_time"].sum()), time.process_time() - started


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def report_speed(games: int, repeats: int, uncompiled_games: int) -> None:
    # This compiles in another process if need be, so that the memory here is a worker's.
    digest = sweep(uncompiled_games)["digest"]
    batches = [time_batch(games) for _ in range(repeats)]
    speeds = [ticks / seconds for ticks, seconds in batches]
    ticks = median(speeds)
    print(f"Compiled: {repeats} batches of {games:,} games and {batches[0][0]:,} ticks")
    print(f"  {ticks:,.0f} ticks a second (from {min(speeds):,.0f} to {max(speeds):,.0f})")
    print(f"  {median(games / seconds for _, seconds in batches):,.0f} games a second")
    print(f"  {peak_megabytes():,.0f} MB at the peak")
    print(f"  {ticks / JAVASCRIPT_TICKS_A_SECOND:.1f} times JavaScript's {JAVASCRIPT_TICKS_A_SECOND:,}")
    print(f"  {ticks / TARGET_TICKS_A_SECOND:.0%} of the target of {TARGET_TICKS_A_SECOND:,}")
    plain = sweep(uncompiled_games, compiled=False)
    if plain["digest"] != digest:
        sys.exit("The compiled and uncompiled rules played different games.")
    print(f"Uncompiled: {uncompiled_games} games, with the same digest as when compiled")
    print(f"  {plain['ticks_per_second']:,.0f} ticks a second")
    print(f"  compiled is {ticks / plain['ticks_per_second']:,.0f} times as fast")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--uncompiled-games", type=int, default=10)
    parser.add_argument("--no-profile", action="store_true", help="skip the profile, which compiles afresh")
    arguments = parser.parse_args()
    print_machine("numba")
    report_speed(arguments.games, arguments.repeats, arguments.uncompiled_games)
    if not arguments.no_profile:
        # In a new process, as the rules of this one are already compiled without the timers.
        sys.stdout.flush()
        subprocess.run([sys.executable, "-m", "benchmarks.phases", str(arguments.games)], check=True)


if __name__ == "__main__":
    main()
