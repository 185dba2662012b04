"""How long `judge` and `report` take for each game on two workers, and the memory of each process."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.commands import measured
from benchmarks.machine import print_machine

GAMES = ["warren", "hunker", "knight", "guild"]
COMMANDS = ["judge", "report"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", default=GAMES)
    parser.add_argument("--commands", nargs="+", choices=COMMANDS, default=COMMANDS)
    parser.add_argument("--out", type=Path, help="Keep the reports in this folder.")
    options = parser.parse_args()
    print_machine()
    with TemporaryDirectory() as scratch:
        for game in options.games:
            measured("sweep", game, "--bot", "random", "--seeds", "0:1")  # Compiles, if need be.
            for command in options.commands:
                page = ["--out", str((options.out or Path(scratch)) / f"{game}.html")] * (command == "report")
                result = measured(command, game, "--workers", "2", *page, may_miss_a_target=True)
                print(
                    f"{command} {game}: {result['wall']:.0f} s, {result['main']:.0f} MB in the main process, "
                    f"{result['worker']:.0f} MB in a worker",
                    flush=True,
                )


if __name__ == "__main__":
    main()
