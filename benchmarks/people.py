"""How fast replays become rows, and how near a fit comes to known limits. Bots stand in for the people.

python -m benchmarks.people [--replays N]    the Warren's replays, at a tenth of N and at N
python -m benchmarks.people --fit [RUNS]     Knight's `greedy`, fitted to itself under other limits
"""

import argparse
import json
import os
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import polars as pl
import psutil

from benchmarks.machine import print_machine
from tickwright.core.bots.names import BotName
from tickwright.core.bots.playing import play
from tickwright.core.registry import find_game
from tickwright.core.rules import Rules
from tickwright.core.run import Run
from tickwright.core.system.spawning import SPAWN

WORKERS = 2
RUNS_A_PLAYER = 5
OWN_DICE = 10**9
"""A repeat that the lab's bot never has."""
WANTED_REPLAYS, WANTED_SECONDS = 10_000, 120
LIMITS = {"reaction_ms": 1100, "moves_a_second": 1.6, "slips": 0.22}
COMMAND = [sys.executable, "-m", "tickwright"]
MIB = 2**20


def record(game: str, bot: str, folder: Path, player: int) -> None:
    rules = Rules.choose(find_game(game), None, {})
    (own := folder / f"player-{player:05}").mkdir(parents=True)
    for number in range(RUNS_A_PLAYER):
        seed = Random(f"{player} {number}").getrandbits(63)
        (own / f"{number}.json").write_text(play(Run(rules, seed, {}, bot), repeat=OWN_DICE).replay().text())


def record_all(game: str, bot: str, folder: Path, runs: int) -> list[Path]:
    find_game(game).warm(lambda share: None)
    with ProcessPoolExecutor(WORKERS, SPAWN) as pool:
        list(pool.map(partial(record, game, bot, folder), range(runs // RUNS_A_PLAYER), chunksize=4))
    return sorted(folder.iterdir())


def as_rows(game: str, replays: Path, rows: Path) -> tuple[float, float, float]:
    """The whole command's seconds by the clock and of processor, and the peak MiB of all its processes."""
    flags = ["--stand-ins", "--minutes", "0", "--workers", str(WORKERS), "--out", str(rows)]
    began, used, peak = time.perf_counter(), sum(os.times()[2:4]), 0
    command = psutil.Popen([*COMMAND, "people", game, str(replays), *flags], stdout=subprocess.DEVNULL)
    while command.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(each.memory_info().rss for each in [command, *command.children(True)]))
        time.sleep(0.1)
    if command.returncode:
        sys.exit(command.returncode)
    return time.perf_counter() - began, sum(os.times()[2:4]) - used, peak / MIB


def time_rows(count: int, folder: Path) -> None:
    players, replays, peaks = record_all("warren", "hybrid", folder / "all", count), folder / "some", []
    replays.mkdir()
    print("Replays  Seconds  Processor seconds  Peak MiB")
    for added in players[: len(players) // 10], players[len(players) // 10 :]:
        for player in added:
            player.rename(replays / player.name)
        seconds, processor, peak = as_rows("warren", replays, folder / "rows")
        made = pl.read_parquet(folder / "rows").filter(bot="stand-ins").height
        assert made == len(list(replays.glob("*/*.json")))
        print(f"{made:7,}  {seconds:7.1f}  {processor:17.1f}  {peak:8.0f}", flush=True)
        peaks.append(peak)
    print(f"Ten times the replays took {peaks[1] / peaks[0]:.2f} times the memory.")
    if made >= WANTED_REPLAYS and seconds / made > WANTED_SECONDS / WANTED_REPLAYS:
        sys.exit(f"That is slower than {WANTED_REPLAYS:,} in {WANTED_SECONDS} s.")


def show_fit(runs: int, folder: Path) -> None:
    record_all("knight", BotName.parse("greedy").turned(LIMITS), folder / "replays", runs)
    as_rows("knight", folder / "replays", folder / "rows")
    command = [*COMMAND, "fit", "knight", str(folder / "rows"), "--bot", "greedy", "--json"]
    # With a data folder of its own, it resumes no earlier search.
    env = os.environ | {"TICKWRIGHT_HOME": str(folder / "home")}
    found = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True, env=env).stdout)
    print("Dial              From   Truth  Fitted")
    for name, was in found["was"].items():
        print(f"{name:15} {was:6} {LIMITS.get(name, was):7} {found['dials'][name]:7}")
    for when in "before", "after":
        each = found["held_out"][when]
        print(
            f"{when.capitalize()}, on {found['held_out']['runs']} held-out runs: distance "
            f"{each['distance']:.2f}, and {each['sure']} of {len(each['differences'])} figures surely differ."
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--replays", type=int, default=WANTED_REPLAYS, metavar="N", help="At least 50.")
    parser.add_argument("--fit", type=int, nargs="?", const=150, metavar="RUNS")
    given = parser.parse_args()
    print_machine("polars")
    with TemporaryDirectory() as folder:
        if given.fit:
            show_fit(given.fit, Path(folder))
        else:
            time_rows(max(given.replays, 10 * RUNS_A_PLAYER), Path(folder))


if __name__ == "__main__":
    main()
