"""`tickwright verify`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tickwright.cli.options import AsJson
from tickwright.cli.output import Exit, complain, say, show_json
from tickwright.core.errors import BadInput

if TYPE_CHECKING:
    from tickwright.cli.games.coverage import Coverage
    from tickwright.core.game import Event, Fields
    from tickwright.core.replay import Replay

    Source = tuple[str, Callable[[], Replay | None]]


def verify(
    files: Annotated[list[Path] | None, typer.Argument(metavar="FILE", help="Replays.")] = None,
    stored: Annotated[bool, typer.Option("--stored", help="Every run in the arcade's store.")] = False,
    with_coverage: Annotated[
        bool, typer.Option("--coverage", help="Name the items that none of the replays fired.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Play replays again and check what they claim."""
    from tickwright.cli.games.coverage import Coverage

    if not files and not stored:
        raise BadInput("name at least one replay FILE, or give --stored.")
    reports, coverage = [], Coverage() if with_coverage else None
    for name, read in _sources(files or [], stored):
        if (report := _checked(name, read, coverage)) is None:
            continue
        reports.append(report)
        if report["status"] == "unreadable":
            complain(report["problem"])
        elif not as_json:
            say(
                f"{name}: ok {report['state_hash']}"
                if report["ok"]
                else f"{name}: FAILED: {report['problem']}"
            )
    _conclude(reports, coverage, as_json)
    statuses = {report["status"] for report in reports}
    if statuses - {"ok"} or (coverage and not coverage.is_whole):
        raise typer.Exit(Exit.BAD_INPUT if "unreadable" in statuses else Exit.CHECK_FAILED)


def _conclude(reports: list[Fields], coverage: Coverage | None, as_json: bool) -> None:
    if as_json:
        show_json(
            [each | {"unfired": coverage.unfired(each["game"])} for each in reports] if coverage else reports
        )
        return
    if len(reports) != 1:
        say(f"{sum(report['ok'] for report in reports)} of {len(reports)} verified.")
    for line in coverage.lines() if coverage else []:
        say(line)


def _sources(files: list[Path], stored: bool) -> Iterator[Source]:
    from tickwright.core.replay import Replay

    for path in files:
        yield str(path), partial(Replay.read, path)
    if stored:
        from tickwright.arcade.store.run_store import Store

        with closing(Store.open()) as store:
            for run_id in store.run_ids():
                yield f"run {run_id}", partial(store.replay, run_id)


def _checked(name: str, read: Callable[[], Replay | None], coverage: Coverage | None) -> Fields | None:
    """None for a stored run that was never opened, which claims nothing."""
    from tickwright.cli.games.replays import verdict_on

    report: Fields = {"file": name, "ok": False, "metrics": None, "state_hash": None}
    report |= {"game": None, "fired": []} if coverage else {}
    heard: list[Event] = []
    try:
        replay = read()
        if replay is None:
            return None
        verdict = verdict_on(replay, heard if coverage else None)
    except BadInput as error:
        problem = f"{name}: {str(error).removeprefix(f'{name}: ')}"
        return report | {"status": "unreadable", "problem": problem}
    if coverage:
        # A replay that does not verify is no proof that an item works.
        report |= coverage.add(verdict.run.rules, [] if verdict.problem else heard)
    return report | {
        "ok": verdict.problem is None,
        "metrics": verdict.run.metrics,
        "state_hash": verdict.run.state_hash,
        "status": "ok" if verdict.problem is None else "mismatch",
        "problem": verdict.problem,
    }
