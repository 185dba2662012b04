"""`tickwright check`."""

from __future__ import annotations

import json
import sys
from contextlib import ExitStack, closing, redirect_stdout
from dataclasses import asdict
from functools import cache, partial
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from tickwright.cli import options
from tickwright.cli.output import Exit, say, show_json

if TYPE_CHECKING:
    from tickwright.conformance.checks import Check
    from tickwright.conformance.faults import Fault
    from tickwright.conformance.recordings import Trial
    from tickwright.conformance.stored_runs import StoredRuns
    from tickwright.core.game import Fields

MOST_STEPS = 200_000
"""Of a run, unless --tick-limit says when to give up."""
MOST_SEEDS = 1000
MOST_STORED = 20
SHOWN_VALUE = 200
WORDS = {"passed": "ok", "failed": "FAILED", "warning": "WARNING", "skipped": "skipped"}


def check(
    game: options.GameId,
    bots: Annotated[
        list[str] | None,
        Option("--bot", metavar="BOT", help="Who plays. Repeatable. By default the usual bot and random."),
    ] = None,
    seeds: options.Seeds = "0:2",
    steps: Annotated[
        int, Option("--steps", metavar="N", min=16, max=100_000, help="How many of a run to examine closely.")
    ] = 100,
    patience: Annotated[
        int, Option("--patience", metavar="SECONDS", min=1, max=3600, help="When one step counts as a hang.")
    ] = 15,
    strict: Annotated[
        bool, Option("--strict", help="Exit 1 also if a stored run no longer verifies.")
    ] = False,
    *,
    flags: options.BotFlags,
    as_json: options.AsJson = False,
) -> None:
    """Test that a game is deterministic and keeps the protocol. Exit 1 if it does not."""
    from tickwright.conformance.checks import Checks
    from tickwright.conformance.process import GameProcess
    from tickwright.conformance.recordings import Trial
    from tickwright.core.files import blaming
    from tickwright.core.registry import entry_point
    from tickwright.lab.execution.jobs import Variant
    from tickwright.lab.statistics.seeds import parse_seeds, require_size

    entry_point(game)  # An unknown game is bad input, and a broken one a failed check.
    with blaming("--seeds"):
        require_size(numbers := parse_seeds(seeds), 1, MOST_SEEDS)

    @cache
    def trials() -> list[Trial]:
        with redirect_stdout(sys.stderr):
            rules = options.chosen_rules(game, flags)
            variant = Variant(rules, rules.new_setup(flags.setup_file))
            wanted = bots or [options.chosen_bot(rules.game, None), "random"]
            names = dict.fromkeys(options.chosen_bot(rules.game, bot) for bot in wanted)
        limit = flags.tick_limit or rules.game.manifest.tick_limit
        most = MOST_STEPS if flags.tick_limit is None else sys.maxsize
        return [Trial(rules, variant.setup, bot, seed, limit, most) for seed in numbers for bot in names]

    checks = []
    with closing(GameProcess(game, patience)) as process, ExitStack() as held:
        for found in Checks(process, trials, steps, partial(_in_arcade, game, held)):
            checks.append(found)
            if not as_json:
                _describe(found)
    passed = sum(each.status == "passed" for each in checks)
    warned = sum(each.status == "warning" for each in checks)
    is_ok = passed + (0 if strict else warned) == len(checks)
    if as_json:
        show_json({"game": game, "ok": is_ok, "checks": list(map(_document, checks))})
    else:
        say(f"{game} passed {passed} of {len(checks)} checks{', with a warning' * warned}.")
    if not is_ok:
        raise typer.Exit(Exit.CHECK_FAILED)


def _in_arcade(game: str, held: ExitStack) -> StoredRuns:
    """The latest in the data folder's store. A check makes no store, and touches no database server."""
    from tickwright.arcade.database.transactions import FILE_NAME, file_url
    from tickwright.arcade.store.run_store import Store
    from tickwright.core.system.home import data_folder

    if not (path := data_folder() / FILE_NAME).exists():
        return {}
    store = held.enter_context(closing(Store(file_url(path))))
    return {f"run {each}": partial(store.replay, each) for each in store.run_ids(game)[::-1][:MOST_STORED]}


def _document(found: Check) -> Fields:
    about = {"name": found.name, "ok": found.status == "passed", "status": found.status}
    return about | {"covered": found.covered} | (asdict(found.fault) if found.fault else {})


def _describe(found: Check) -> None:
    first, *rest = (
        [*found.fault.problem.split("\n"), *_details(found.fault)] if found.fault else [found.covered]
    )
    say(f"{WORDS[found.status]:8}{found.name:13}{first}")
    for line in rest:
        say(f"{'':21}{line}")


def _details(fault: Fault) -> list[str]:
    dials = [f"--set {name}={str(value).lower()}" for name, value in (fault.dials or {}).items()]
    lines = [
        fault.run and f"Run: {fault.run}",
        fault.bot and " ".join([f"Run: --bot {fault.bot} --seed {fault.seed}", *dials]),
        fault.tick is not None and f"Tick: {fault.tick}",
        fault.field and f"Field: {fault.field}",
        *(f"  {side}: {json.dumps(value)[:SHOWN_VALUE]}" for side, value in (fault.values or {}).items()),
        fault.file and f"Code: {fault.file}, line {fault.line}",
        fault.hint and f"Hint: {fault.hint}",
    ]
    return [line for line in lines if isinstance(line, str)]
