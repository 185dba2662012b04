"""How fast The Last Warren sweeps on one core, and where the time goes.

Speed is read from the real command, `tickwright sweep warren --bot hybrid --workers 1 --json`, so it
includes map making, metrics and hashing, and leaves out start-up and compilation. The figure is the
median of several sweeps. The uncompiled figure is the same command with NUMBA_DISABLE_JIT=1 on fewer
seeds, and their digests must agree. `benchmarks/phases.py` gives the method of the profile.
"""

import argparse
import json
import os
import platform
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from statistics import median
from typing import Any

JAVASCRIPT_TICKS_A_SECOND = 6_700
TARGET_TICKS_A_SECOND = 130_000


def sweep(games: int, *, compiled: bool = True) -> dict[str, Any]:
    command = f"-m tickwright sweep warren --bot hybrid --workers 1 --json --seeds 0:{games}".split()
    environment = os.environ | {"NUMBA_DISABLE_JIT": "0" if compiled else "1"}
    done = subprocess.run([sys.executable, *command], env=environment, capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(done.stderr)
    result: dict[str, Any] = json.loads(done.stdout)
    return result


def processor() -> str:
    listing = Path("/proc/cpuinfo")
    for line in listing.read_text().splitlines() if listing.exists() else []:
        if line.startswith("model name"):
            return line.partition(":")[2].strip()
    return platform.processor() or platform.machine()


def report_speed(games: int, repeats: int, uncompiled_games: int) -> None:
    sweeps = [sweep(games) for _ in range(repeats)]
    speeds = [each["ticks_per_second"] for each in sweeps]
    ticks = median(speeds)
    print(f"Compiled: {repeats} sweeps of {games:,} games and {sweeps[0]['ticks']:,} ticks")
    print(f"  {ticks:,.0f} ticks a second (from {min(speeds):,.0f} to {max(speeds):,.0f})")
    print(f"  {median(each['games_per_second'] for each in sweeps):,.0f} games a second")
    print(f"  {ticks / JAVASCRIPT_TICKS_A_SECOND:.1f} times JavaScript's {JAVASCRIPT_TICKS_A_SECOND:,}")
    print(f"  {ticks / TARGET_TICKS_A_SECOND:.0%} of the target of {TARGET_TICKS_A_SECOND:,}")
    plain = sweep(uncompiled_games, compiled=False)
    if plain["digest"] != sweep(uncompiled_games)["digest"]:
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
    print(
        f"{processor()}, {os.cpu_count()} cores; Python {platform.python_version()}, Numba {version('numba')}"
    )
    report_speed(arguments.games, arguments.repeats, arguments.uncompiled_games)
    if not arguments.no_profile:
        from benchmarks.phases import report_profile

        report_profile(arguments.games)


if __name__ == "__main__":
    main()
