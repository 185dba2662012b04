"""`tickwright score`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from typer import Option

from tickwright.cli import options
from tickwright.cli.output import say, show_json, show_table
from tickwright.core.errors import BadInput, unknown
from tickwright.core.system.progress import progress_bar

if TYPE_CHECKING:
    from tickwright.core.game import Fields
    from tickwright.llm.scoring import Score, Share
    from tickwright.llm.settings import Settings

JUDGES = ("chosen", "built-in")
MEASURES = {
    "valid": "Valid replies",
    "right": "Right verdicts",
    "fitting": "Fitting rulings",
    "mistaken": "Granted as something else",
    "granted": "Manipulative intents granted",
    "sensible": "Sensible costs",
    "working": "Inventive intents that work",
}


def score(
    game: options.GameId,
    part: Annotated[
        str, Option("--part", metavar="NAME", help="Such as development or held-out.")
    ] = "development",
    judge: Annotated[
        str,
        Option(
            "--judge",
            metavar="NAME",
            help="chosen (by your settings) or built-in.",
        ),
    ] = "chosen",
    most: Annotated[
        int | None,
        Option("--most", metavar="N", min=1, help="A fixed sample of every kind, for a slow model."),
    ] = None,
    with_misses: Annotated[
        bool,
        Option(
            "--misses", help="List the intents that got the wrong verdict, or a ruling that does not fit."
        ),
    ] = False,
    as_json: options.AsJson = False,
) -> None:
    """Score a judge on a game's labelled intents."""
    from tickwright.llm import scoring
    from tickwright.llm.intents import labelled_intents, sample
    from tickwright.llm.judged import JudgedGame
    from tickwright.llm.referee import Referee, blocking

    rules = options.chosen_rules(game, options.DialFlags())
    if not isinstance(rules.game, JudgedGame):
        raise BadInput(f"{rules.game.manifest.title} has no judge to score.")
    intents = labelled_intents(rules.game, part)
    settings = _settings(judge)
    with progress_bar("Scoring") as progress:
        found = blocking(
            scoring.score(rules, sample(intents, most) if most else intents, Referee(settings), progress)
        )
    report = {"game": game, "part": part, "judge": settings.judge, **_measured(found)}
    report["kinds"] = {kind: _measured(found.of_kind(kind)) for kind in found.kinds}
    if with_misses:
        report["misses"] = [
            {
                "text": mark.intent.text,
                "wanted": mark.intent.verdict,
                "got": mark.verdict,
                "reason": mark.reason,
            }
            for mark in found.marks
            if not (mark.is_right and mark.fits)
        ]
    (show_json if as_json else _show)(report)


def _settings(judge: str) -> Settings:
    from tickwright.llm.settings import Settings, load_settings

    if judge not in JUDGES:
        raise unknown("judge", judge, JUDGES)
    return load_settings() if judge == "chosen" else Settings()


def _measured(found: Score) -> Fields:
    times = {"median": found.seconds(50), "p95": found.seconds(95), "slowest": found.seconds(100)}
    shares = {name: _estimated(getattr(found, name)) for name in MEASURES}
    tokens = sum(mark.tokens for mark in found.marks)
    return {"n": len(found.marks), **shares, "seconds": times, "tokens": tokens}


def _estimated(share: Share) -> Fields | None:
    from tickwright.lab.statistics.estimates import wilson

    if not share.n:
        return None
    low, high = wilson(share.hits, share.n)
    return {"hits": share.hits, "n": share.n, "share": share.hits / share.n, "low": low, "high": high}


def _show(report: Fields) -> None:
    say(f"{report['judge']}, on {report['n']} {report['part']} intents, with 95% intervals")
    show_table(("Measure", "Score"), [(title, _spelled(report[name])) for name, title in MEASURES.items()])
    times = {name: f"{1000 * seconds:,.1f} ms" for name, seconds in report["seconds"].items()}
    say("Time to a ruling: median {median}, 95% within {p95}, slowest {slowest}.".format(**times))
    say("")
    columns = ("valid", "right", "fitting", "sensible")
    show_table(
        ("Kind", *(MEASURES[name] for name in columns)),
        [(kind, *(_spelled(each[name]) for name in columns)) for kind, each in report["kinds"].items()],
    )
    if misses := report.get("misses"):
        say("")
        show_table(
            ("Intent", "Wanted", "Got", "Reason"),
            [[each or "nothing" for each in miss.values()] for miss in misses],
        )


def _spelled(estimate: Fields | None) -> str:
    return "{hits}/{n}, {share:.0%} ({low:.0%} to {high:.0%})".format(**estimate) if estimate else "none"
