"""A comparison in words, for a terminal and as Markdown."""

import json
import re
from collections.abc import Iterable, Sequence

from tickwright.core.errors import printable
from tickwright.core.game import Fields
from tickwright.lab.execution.jobs import Job
from tickwright.lab.statistics.wording import counted, figure, interval
from tickwright.lab.studies.changes.comparison import (
    Change,
    Comparison,
    FirstDifference,
    Place,
    PlayerComparison,
    changes_between,
)

HEADINGS = ("Metric", "Before", "After", "Change", "95% interval", "Verdict")
MOST_LISTED = 5


def heading(found: Comparison) -> str:
    return f"Before: {found.before}. After: {found.after}."


def table_rows(player: PlayerComparison) -> list[tuple[str, ...]]:
    return [
        (
            metric,
            figure(each.before),
            figure(each.after),
            figure(each.delta, signed=True),
            interval(each.low, each.high, signed=True),
            each.spoken,
        )
        for metric, each in player.effects.items()
    ]


def account(player: PlayerComparison) -> list[str]:
    lines = [player.sample]
    score = player.effects.get(player.score or "")
    if score and (gain := score.pairing_gain) is not None and round(gain, 1) > 1:
        lines.append(
            f"Without pairing, it would take {gain:.1f} times the games to be as sure of {player.score}."
        )
    if player.runs is None:
        return lines
    if (first := player.first_difference) is None:
        return [*lines, "No run differs: each ends in exactly the same state."]
    of_all = f"of {counted(player.runs, 'run')}"
    if player.runs_changed:
        count = f"The results changed in {player.runs_changed:,} {of_all}."
    else:
        count = f"No result changed, but the final state did in {player.states_changed:,} {of_all}."
    return [
        *lines,
        f"{count} The first to differ is seed {first.seed}:",
        *(f"  {line}" for line in place(first)),
    ]


def place(first: FirstDifference) -> list[str]:
    lines = _parting(first.place) if first.place else [first.why_no_place] if first.why_no_place else []
    return [
        *lines,
        f"In the end, {_listed(first.results)}." if first.results else "Its results are the same.",
    ]


def guard_lines(found: Comparison) -> list[str]:
    return [f"Failed: {text}" for text in found.failures] or ["Every guard holds."] * found.is_guarded


def markdown(found: Comparison) -> str:
    blocks = ["## Tickwright comparison", *map(_escaped, [heading(found), *found.notes])]
    blocks += [f"**{_escaped(line)}**" for line in guard_lines(found)]
    for player in found.players:
        rows = [
            _cells(HEADINGS),
            "| --- | ---: | ---: | ---: | --- | --- |",
            *map(_cells, table_rows(player)),
        ]
        lines = [f"{'  ' * line.startswith(' ')}- {_escaped(line.strip())}" for line in account(player)]
        blocks += [f"### {_escaped(player.bot)}", "\n".join(rows), "\n".join(lines)]
    return "\n\n".join(blocks) + "\n"


def played_each_way(job: Job, seeds: int) -> str:
    return (
        f"{job.bot}{' (all-seeing)' * job.loaded_bot().all_seeing} played {counted(seeds, 'seed')} each way."
    )


def settings_that_differ(before: Fields, after: Fields) -> list[str]:
    """From two sweeps' labels."""
    notes = []
    for key, title in {"dials": "Dials", "setup": "Setup"}.items():
        old, new = before.get(key) or {}, after.get(key) or {}
        absent = dict.fromkeys(old | new) if old and new else {}
        if changes := changes_between(absent | old, absent | new):
            notes.append(f"{title}: {_listed(changes)}.")
    if (
        None not in (limits := [side.get("tick_limit") for side in (before, after)])
        and limits[0] != limits[1]
    ):
        notes.append(f"The tick limit went from {limits[0]:,} to {limits[1]:,}.")
    return notes


def _parting(at: Place) -> list[str]:
    if at.input is not None:
        when = f"At input {at.inputs:,} ({_input(at.input)})"
    elif at.inputs or at.time:
        when = f"At t={at.time}, after {counted(at.inputs, 'input')}"
    else:
        when = "At the start"
    if at.choice is None:
        lines = [f"{when}: {_listed(at.state)}."]
    else:
        choices = f"{_input(at.choice.before)} → {_input(at.choice.after)}"
        lines = [f"{when}, the states agree, but the next input differs: {choices}."]
    return lines + ([f"The event there: {_arrow(at.event)}"] if at.event else [])


def _input(given: object) -> str:
    if not isinstance(given, dict):
        return "waiting"
    return f"{_spelled(given.get('action', given.get('answer')))} at t={given['t']}"


def _listed(changes: Sequence[Change]) -> str:
    more = [f"and {len(changes) - MOST_LISTED} more"] * (len(changes) > MOST_LISTED)
    return ", ".join([*(f"{each.name} {_arrow(each)}" for each in changes[:MOST_LISTED]), *more])


def _arrow(change: Change) -> str:
    return f"{_spelled(change.before)} → {_spelled(change.after)}"


def _spelled(value: object) -> str:
    if value is None:
        return "none"
    return (
        repr(value).removesuffix(".0") if isinstance(value, float) else json.dumps(value, ensure_ascii=False)
    )


def _cells(row: Iterable[str]) -> str:
    return f"| {' | '.join(map(_escaped, row))} |"


def _escaped(text: str) -> str:
    """A game's or a user's words stay text. An underscore inside a word is text already."""
    return re.sub(r"[\\`*\[\]<>|#&~$!@]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", printable(text))
