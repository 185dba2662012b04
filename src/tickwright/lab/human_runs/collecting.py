"""From replays to a folder of rows."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import tee
from pathlib import Path
from tempfile import TemporaryFile

from tickwright.core.errors import BadInput
from tickwright.core.game import Fields
from tickwright.lab.execution.jobs import Job, Variant
from tickwright.lab.execution.runner import Runner
from tickwright.lab.human_runs.folders import replacing, write_rows
from tickwright.lab.human_runs.reading import Source, Verified, batches_of, examine, sources_in
from tickwright.lab.human_runs.runs import Played, Start, bots_runs, in_order
from tickwright.lab.human_runs.sorting import Group, Sorter
from tickwright.lab.sweeps.plan import Plan

MOST_GROUPS_LISTED = 12
Choice = Callable[[list[Group]], Group]


def collect(
    variant: Variant,
    paths: Sequence[Path],
    bot: str,
    out: Path,
    choose: Choice,
    runner: Runner,
    *,
    stand_ins: bool = False,
) -> None:
    """With `stand_ins`, it takes bots' replays in place of people's."""
    who = "stand-ins" if stand_ins else "people"
    if bot == who:
        raise BadInput(f'--bot: "{who}" is the name of the other rows. Rename the bot.')
    job = variant.job(bot, range(1))

    def sources() -> Iterator[Source]:
        own = out.resolve()
        return (
            each
            for each in sources_in(paths)
            if not (each.path.endswith(".parquet") and Path(each.path).parent.resolve() == own)
        )

    files = sum(1 for _ in sources())
    with replacing(out) as draft, TemporaryFile() as spool:
        sorter = Sorter(variant.game, spool)
        runner.ready(job)
        with runner.bar(f"Verifying {files:,} files") as progress:
            examined = in_order(partial(examine, stand_ins=stand_ins), job, batches_of(sources()), runner)
            for count, runs in enumerate(examined, start=1):
                for run in runs:
                    sorter.add(run)
                progress(count / files)
        if not (groups := sorter.groups()):
            raise sorter.nothing_left()
        group = choose(groups)
        sorter.counts["other_group"] = sum(each.runs for each in groups if each is not group)
        plan = Plan.of(Variant(group.rules, group.setup, variant.tick_limit), [bot], range(1))
        about = {
            "who": who,
            "bot": bot,
            "all_seeing": job.loaded_bot().all_seeing,
            "metrics": job.columns(),
            **_intake(sorter, groups, group),
        }
        label: Fields = plan.label() | {"seeds": None, "setup": group.setup, "people": about}
        label["bots"][who] = None
        write_rows(draft, out, label, _with_bots(sorter.runs_of(group), group.runs, plan.shared, runner))


def numbered(groups: Sequence[Group]) -> str:
    """For a message."""
    listed = enumerate(groups[:MOST_GROUPS_LISTED], start=1)
    return "; ".join(f"group {number} has {each.runs:,}, under {each.about}" for number, each in listed)


def _intake(sorter: Sorter, groups: list[Group], chosen: Group) -> Fields:
    return {
        "runs": chosen.runs,
        "rules": chosen.about,
        "carried": sorted(sorter.carried),
        "left_out": sorter.left_out(),
        "groups": [
            {"group": number, "runs": each.runs, "rules": each.about, "used": each is chosen}
            for number, each in enumerate(groups, start=1)
            if number <= MOST_GROUPS_LISTED or each is chosen
        ],
    }


def _with_bots(
    runs: Iterator[Verified], count: int, job: Job, runner: Runner
) -> Iterator[tuple[Verified, Start, Played]]:
    ahead, behind = tee((run, Start(run.seed, run.setup, at)) for at, run in enumerate(runs, start=1))
    bots = bots_runs(job, (start for _, start in ahead), runner)
    with runner.bar(f"Playing {count:,} games beside them") as progress:
        for (run, start), played in zip(behind, bots, strict=True):
            progress(start.repeat / count)
            yield run, start, played
