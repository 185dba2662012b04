"""How many planted faults `audit` finds, and how often it reports something in a sound game.

The faults are those of `examples/small_games`, or of another package with the same layout. Each audit of a
sound game plays other seeds. `strong` trains in the audit's own time, unless --trained gives it its full
training first, which the audits of one game then share. With several --minutes, a fault that is missed gets
an audit of the next length.
"""

import argparse
import os
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from benchmarks.machine import print_machine
from tests.small_games.plug_in import PACKAGE, catalogue, small_games
from tickwright import lab

SEEDS_AN_AUDIT = 10**7


def hunt(faults: list[dict[str, Any]], minutes: float, workers: int | None) -> list[dict[str, Any]]:
    """Gives those that it missed."""
    found, planted, missed = Counter[str](), Counter(fault["kind"] for fault in faults), []
    for fault in faults:
        rows = lab.audit(
            fault["game"], minutes, preset=fault["preset"], workers=workers, progress=False
        ).to_dicts()
        subjects = set(fault["subjects"])
        is_found = any(
            row["kind"] == fault["kind"] and (not subjects or subjects & set(row["subjects"])) for row in rows
        )
        found[fault["kind"]] += is_found
        missed += [fault] * (not is_found)
        others = sorted({row["kind"] for row in rows} - {fault["kind"], *fault.get("also", ())})
        said = f"{fault['game']} {fault['preset']}: {fault['kind']} {'found' if is_found else 'MISSED'}"
        print(said + (f", and also {', '.join(others)}" if others else ""), flush=True)
    by_kind = ", ".join(f"{kind} {found[kind]}/{count}" for kind, count in planted.items())
    print(f"In {minutes:g} minutes each, found {found.total()} of {len(faults)}: {by_kind}", flush=True)
    return missed


def clear(games: list[str], audits: int, minutes: float, workers: int | None, *, is_trained: bool) -> None:
    for game in games * is_trained:
        lab.sweep(game, "strong", range(1), workers=1, progress=False)
    alarms = 0
    for number in range(audits):
        game, first = games[number % len(games)], (number + 2) * SEEDS_AN_AUDIT
        texts = lab.audit(
            game, minutes, seeds=range(first, first + SEEDS_AN_AUDIT), workers=workers, progress=False
        )["text"]
        alarms += len(texts) > 0
        print(f"{number + 1}. {game}: {' '.join(texts) or 'nothing'}", flush=True)
    print(f"{alarms} of {audits} audits of sound games reported something.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--only", choices=["faults", "sound"])
    parser.add_argument("--minutes", type=float, nargs="+", default=[0.5, 2, 5])
    parser.add_argument("--games", nargs="+", help="By default, all.")
    parser.add_argument("--audits", type=int, default=100, help="Of sound games.")
    parser.add_argument("--trained", action="store_true")
    parser.add_argument("--workers", type=int)
    parser.add_argument("--package", type=Path, default=PACKAGE)
    options = parser.parse_args()
    print_machine()
    listed = catalogue(options.package)
    games = options.games or [*listed["sound"], *(each["game"] for each in listed["fault"])]
    with (
        small_games(options.package),
        TemporaryDirectory() as home,
        patch.dict(os.environ, TICKWRIGHT_HOME=home),
    ):
        faults = [each for each in listed["fault"] if each["game"] in games and options.only != "sound"]
        for minutes in options.minutes:
            faults = faults and hunt(faults, minutes, options.workers)
        if options.only != "faults":
            sound = [game for game in listed["sound"] if game in games]
            clear(sound, options.audits, options.minutes[0], options.workers, is_trained=options.trained)


if __name__ == "__main__":
    main()
