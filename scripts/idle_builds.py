"""Search for a build that plays Knight vs. Pawns by itself. It exits 1 if a run meets the King.

    python -m scripts.idle_builds [--preset NAME] [--climbs N] [--steps N] [--size N] [--set DIAL=VALUE...]

Each climb swaps one item at a time, and keeps a swap that lets `dawdler` capture more. The same flags give
the same figures.
"""

import argparse
from random import Random
from statistics import mean

from tickwright.core.bots.playing import play
from tickwright.core.dial_text import parse_assignment
from tickwright.core.registry import find_game
from tickwright.core.rules import Rules
from tickwright.core.run import Run
from tickwright.games.knight.content.items import ITEMS

STARTS = [
    "cloud egg pony old_clock horn dagger lightning basket abacus chequered_flag",
    "horn abacus dagger lightning magnet fishing_pole sword chequered_flag old_clock cloud",
    "snow shaved_ice old_clock chequered_flag sword note pick watermelon horn dagger",
    "moai joystick anchor cyclone horn abacus robot sword meat magnet",
    "imp tooth steam urn shield old_clock chequered_flag horn dagger watermelon",
    "horn abacus dagger magnet lightning meat chick boom note cloud",
    "chequered_flag zebra bee old_clock sword hammer urn cloud snow shaved_ice",
    "volcano horn meat abacus dagger lightning magnet guardian_angel heart steam",
]
"""One for each way to do without the player. The rest of a build is random."""
CLIMBING_SEEDS, CHECKING_SEEDS = range(4), range(4, 104)


class Search:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.dice = rules, Random(0)
        self.runs = self.most = self.kings = 0

    def captures(self, build: list[str], seeds: range) -> list[int]:
        runs = [
            play(Run(self.rules, seed, {"items": build}, "dawdler"), record=False).metrics for seed in seeds
        ]
        counts = [int(run["captures"]) for run in runs]
        self.runs, self.most = self.runs + len(runs), max(self.most, *counts)
        self.kings += sum(int(run["reached_king"]) for run in runs)
        return counts

    def climb(self, build: list[str], steps: int) -> list[str]:
        best = mean(self.captures(build, CLIMBING_SEEDS))
        for _ in range(steps):
            trial = list(build)
            trial[self.dice.randrange(len(build))] = self.dice.choice([n for n in ITEMS if n not in build])
            # Most swaps are plainly worse, and one seed shows it.
            counts = self.captures(trial, CLIMBING_SEEDS[:1])
            if counts[0] > 0.75 * best:
                counts += self.captures(trial, CLIMBING_SEEDS[1:])
                if mean(counts) > best:
                    build, best = trial, mean(counts)
        return build


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--preset", default="standard")
    parser.add_argument("--climbs", type=int, default=10)
    parser.add_argument("--steps", type=int, default=600)
    parser.add_argument("--size", type=int, default=30, choices=range(1, len(ITEMS)), metavar="N")
    parser.add_argument("--set", nargs="+", default=[], metavar="DIAL=VALUE")
    given, game = parser.parse_args(), find_game("knight")
    changes = {
        name: value for each in given.set for name, value in parse_assignment(game.dials, each).items()
    }
    search = Search(Rules.choose(game, given.preset, changes))
    for climb in range(given.climbs):
        start = STARTS[climb].split() if climb < len(STARTS) else []
        others = search.dice.sample([name for name in ITEMS if name not in start], given.size)
        start = [*start, *others][: given.size]
        counts = search.captures(build := search.climb(start, given.steps), CHECKING_SEEDS)
        print(f"mean {mean(counts):4.0f}  most {max(counts):4}  {' '.join(build)}", flush=True)
    print(f"{search.runs:,} runs. Most captures: {search.most}. Met the King: {search.kings}.")
    return int(search.kings > 0)


if __name__ == "__main__":
    raise SystemExit(main())
