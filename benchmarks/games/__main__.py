"""How much faster each game plays than it did at a git revision.

Each side is a process that plays batches as a sweep's worker does, and both are held to one core. In each
round they play the same new seeds, and they take turns to go first. Speed is game time over processor time,
without start-up, compilation or a first run. Both sides play the older side's rules, and must end every run
on the same hash.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from benchmarks.machine import print_machine

ROOT = Path(__file__).resolve().parents[2]
LAST_RELEASE = "69b8d5a"


class Case(NamedTuple):
    bot: str
    seeds_a_round: int
    unit: str
    goal: float
    has_new_bot: bool = False
    """It plays otherwise than in the last release, so each side plays its own rules."""


CASES = {
    "knight": Case("expert", 5, "ms", 2.0),
    "hunker": Case("planner", 10, "turns", 2.0, has_new_bot=True),
    "guild": Case("steward", 2, "ticks", 2.0, has_new_bot=True),
    "warren": Case("hybrid", 500, "ticks", 1.25),
}


class Played(NamedTuple):
    game_time: float
    seconds: float
    hashes: list[str]
    rules: object
    """Their revision and dials."""


class Side:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self._process = process

    def play(self, game: str, seeds: range, rules: object = None) -> Played:
        assert self._process.stdin and self._process.stdout  # noqa: PT018
        asked = [game, CASES[game].bot, seeds.start, seeds.stop, rules]
        print(json.dumps(asked), file=self._process.stdin, flush=True)
        return Played(*json.loads(self._process.stdout.readline() or sys.exit(f"Could not play {game}.")))


@contextmanager
def side(tree: Path, **environment: str) -> Iterator[Side]:
    """A process that plays with the code under this folder."""
    command = [sys.executable, "-P", str(ROOT / "benchmarks/games/side.py"), str(tree / "src")]
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, text=True, env=os.environ | environment
    ) as process:
        yield Side(process)


def unpack(revision: str, folder: Path) -> None:
    done = subprocess.run(["git", "archive", "--format=zip", revision, "src"], cwd=ROOT, capture_output=True)
    if done.returncode != 0:
        sys.exit(f"--against {revision}: {done.stderr.decode().strip()}")
    ZipFile(BytesIO(done.stdout)).extractall(folder)


def report(game: str, then: Side, now: Side, rounds: int, *, same_rules: bool) -> None:
    case, found = CASES[game], []
    oldest = then.play(game, range(1)).rules
    rules = oldest if same_rules else None
    now.play(game, range(1), rules)
    for number in range(rounds):
        seeds = range(1 + number * case.seeds_a_round, 1 + (number + 1) * case.seeds_a_round)
        played = {
            each: each.play(game, seeds, rules) for each in ((then, now) if number % 2 else (now, then))
        }
        for seed, old, new in zip(seeds, played[then].hashes, played[now].hashes, strict=True):
            if same_rules and old != new:
                sys.exit(f"{game}, seed {seed}: the two sides played different runs.")
        found.append((played[then], played[now]))
    before, after = (
        sum(each.game_time for each in batches) / sum(each.seconds for each in batches)
        for batches in zip(*found, strict=True)
    )
    ratios = [old.seconds / old.game_time * new.game_time / new.seconds for old, new in found]
    rules_used = "with the same hashes" if same_rules else "under each side's own rules"
    print(
        f"{game}, {rounds * case.seeds_a_round:,} runs by {case.bot} {rules_used}: "
        f"{after:,.0f} {case.unit} a second, against {before:,.0f}\n"
        f"  {after / before:.2f} times as fast (rounds from {min(ratios):.2f} to {max(ratios):.2f}), "
        f"against a goal of {case.goal:g}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", default=LAST_RELEASE, metavar="REVISION")
    parser.add_argument("--games", nargs="+", choices=CASES, default=list(CASES))
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--own-rules", action="store_true", help="each side plays its own newest rules")
    parser.add_argument("--bot", help="another bot, which both sides have, to play the older side's rules")
    arguments = parser.parse_args()
    if arguments.bot:
        CASES.update({game: CASES[game]._replace(bot=arguments.bot, has_new_bot=False) for game in CASES})
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    print_machine("numba")
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    with tempfile.TemporaryDirectory() as folder:
        unpack(arguments.against, Path(folder))
        print(f"The working tree against {arguments.against}", flush=True)
        # Compiled rules are cached by their path, so these could never be used again.
        with side(Path(folder), NUMBA_CACHE_DIR=f"{folder}/cache") as then, side(ROOT) as now:
            for game in arguments.games:
                own_rules = arguments.own_rules or CASES[game].has_new_bot
                report(game, then, now, arguments.rounds, same_rules=not own_rules)


if __name__ == "__main__":
    main()
