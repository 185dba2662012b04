"""`compare DIR_A DIR_B`, where one or both hold people. Their runs do not pair."""

from pathlib import Path

import polars as pl

from tickwright.core.errors import BadInput, unknown
from tickwright.lab.human_runs.clusters import Clusters, how_counted
from tickwright.lab.human_runs.folders import Folder, holds_people
from tickwright.lab.human_runs.habits import STAND_INS
from tickwright.lab.statistics.estimates import RISK
from tickwright.lab.statistics.wording import counted
from tickwright.lab.studies.changes.comparison import Comparison, PlayerComparison
from tickwright.lab.studies.changes.folders import Sweep, lone_metrics, require_alike
from tickwright.lab.studies.changes.wording import settings_that_differ
from tickwright.lab.studies.comparing import Effect


def compare_people(first: Path, second: Path, bot: str | None, seeds: range | None) -> Comparison:
    """People with people and bot with bot, or else the people with each bot of a sweep."""
    if seeds is not None:
        raise BadInput("--seeds: people's seeds are no range. Leave it out.")
    before, after = map(_read, (first, second))
    require_alike(before, after)
    old, new = (
        [side.label["people"]["who"]] if "people" in side.label else side.bots for side in (before, after)
    )
    pairs = [(ours, theirs) for ours in old for theirs in new]
    notes = settings_that_differ(before.label, after.label) + lone_metrics(before, after)
    if "people" not in before.label or "people" not in after.label:
        notes.append("The sweep has other seeds, and one setup for all. `tickwright people` pairs the runs.")
    elif (shared := before.label["people"]["bot"]) == after.label["people"]["bot"]:
        pairs.append((shared, shared))
    if bot is not None:
        known = dict.fromkeys(name for pair in pairs for name in pair)
        if not (pairs := [pair for pair in pairs if bot in pair]):
            raise unknown("bot in these folders is called", bot, known)
    for side in (before, after):
        if about := side.label.get("people"):
            told = [STAND_INS] * (about["who"] != "people") + how_counted(side.rows.filter(bot=about["who"]))
            notes.append(" ".join([f"{side.name} is under {about['rules']}.", *told]))
    return Comparison(before.name, after.name, [_compared(before, after, *pair) for pair in pairs], notes)


def _read(path: Path) -> Sweep:
    if not holds_people(path):
        sweep = Sweep.read(path)
        # A metric may have that name.
        rows = sweep.rows.rename({"player": "metric.player"}, strict=False)
        return Sweep(sweep.name, sweep.label, rows.with_columns(player=pl.lit(None, pl.String)))
    folder = Folder.read(path)
    return Sweep(str(path), folder.label, pl.concat([folder.people.rows, folder.bots.rows]))


def _compared(before: Sweep, after: Sweep, old_bot: str, new_bot: str) -> PlayerComparison:
    old, new = before.rows.filter(bot=old_bot), after.rows.filter(bot=new_bot)
    old_clusters, new_clusters, effects = Clusters(old), Clusters(new), {}
    for metric in filter(after.metrics.__contains__, before.metrics):
        was = old_clusters.mean(old[before.metrics[metric]].to_numpy())
        now = new_clusters.mean(new[after.metrics[metric]].to_numpy())
        change = now.apart_from(was).ranged(RISK)
        runs = min(len(old), len(new))
        effects[metric] = Effect(was.value, now.value, change.value, change.low, change.high, runs, 1.0)
    name = old_bot if old_bot == new_bot else f"{old_bot} vs {new_bot}"
    sample = f"{name}: not paired. It is {counted(len(old), 'run')} against {counted(len(new), 'run')}."
    return PlayerComparison(name, effects, sample)
