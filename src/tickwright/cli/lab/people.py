"""`tickwright people` and `fit`."""

from __future__ import annotations

import shlex
from typing import TYPE_CHECKING

from tickwright.cli.lab.command import command_for
from tickwright.cli.output import say, show_json, show_table
from tickwright.lab.api.people import Fit, People

if TYPE_CHECKING:
    from tickwright.cli.lab.context import CommandContext
    from tickwright.lab.human_runs import fitting
    from tickwright.lab.human_runs.habits import Habits


@command_for(People)
def people(study: People, lab: CommandContext, found: Habits, as_json: bool) -> None:
    """Verify people's replays, play a bot on the same seeds, and show where they differ."""
    if as_json:
        show_json(found.document())
        return
    _describe_intake(found)
    _describe_gaps(found, has_rows=study.out is not None)
    if len(found.picks) > 1:
        _describe_picks(found)
    say("")
    for note in found.notes():
        say(note)
    say(found.conclusion())
    if study.out is not None:
        say(f"Saved the rows. To watch one: tickwright replay {shlex.quote(str(study.out))} --row N")
    if study.page is not None:
        say(f"Saved the page in {study.page}")


def _describe_intake(found: Habits) -> None:
    about = found.folder.about
    say(f"{found.sample}, under {about['rules']}.")
    if about["left_out"]:
        say("")
        show_table(
            ("Left out", "Why", "Such as"),
            [
                (f"{each['count']:,}", each["text"], next(iter(each["examples"]), ""))
                for each in about["left_out"]
            ],
        )
    if len(about["groups"]) > 1:
        say("")
        show_table(
            ("--group", "Runs", "Played under"),
            [
                (f"{each['group']}{' (used)' * each['used']}", f"{each['runs']:,}", each["rules"])
                for each in about["groups"]
            ],
        )


def _describe_gaps(found: Habits, *, has_rows: bool) -> None:
    from tickwright.lab.human_runs.gaps import WORDING

    for kind, gaps in found.sections().items():
        heading, noun, meaning = WORDING[kind]
        rows = [
            [gap.name, *gap.figures(), gap.verdict]
            + ["" if gap.row is None else gap.row] * has_rows
            + [gap.ending or ""] * (kind == "stage")
            for gap in gaps
        ]
        change = "Difference" if kind == "metric" else "In points"
        last = ["Row"] * has_rows + ["Most often"] * (kind == "stage")
        say("")
        say(f"{heading}. {meaning}")
        show_table([noun, found.who.capitalize(), found.bot, change, "Interval", "Verdict", *last], rows)


def _describe_picks(found: Habits) -> None:
    say("")
    say(f"Picks against their worth. {found.worth_note()}")
    show_table(
        ("Pick", "Offers", "Taken", "Favour", "Interval", "Worth", "Interval", "With", "Without", "Verdict"),
        [(row.name, f"{row.offers:,}", *row.figures(), row.verdict or "") for row in found.picks],
    )


@command_for(Fit)
def fit(study: Fit, lab: CommandContext, found: fitting.Fit, as_json: bool) -> None:
    """Turn a bot's own dials until it plays like the people in a folder. Run it again to go on."""
    if as_json:
        show_json(found.document())
        return
    before, after = found.before, found.after
    show_table(
        ("Dial", "From", "To"),
        [(name, was, found.search.best.values[name]) for name, was in found.was.items()],
    )
    say(
        f"The best of {len(found.search.trials)} trials on {found.runs:,} runs is {lab.spoken_bot(after.bot)}"
    )
    say("")
    say(f"On {found.held_out_runs:,} other runs, which it was not fitted on:")
    show_table(
        ("Bot", f"Distance from the {found.who}", "Sure differences"),
        [
            (when, f"{each.distance:.2f}", f"{len(each.sure)} of {len(each.gaps)}")
            for when, each in {"before": before, "fitted": after}.items()
        ],
    )
    if after.sure:
        say("")
        show_table(
            ("Still differs in", found.who.capitalize(), "Fitted", "Difference", "Interval"),
            [(f"{gap.kind}: {gap.name}", *gap.figures()) for gap in after.sure],
        )
    say("")
    say("A distance is in standard deviations of one run. Other values of the dials may fit as well.")
    if after.bot != before.bot and after.distance >= before.distance:
        say("On those runs the fitted bot is no nearer than the one that it started from.")
    for note in found.notes:
        say(note)
    if study.out is not None:
        say(f"Saved the bot. Name it with: --bot {shlex.quote(str(study.out))}")
