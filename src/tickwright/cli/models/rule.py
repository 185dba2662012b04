"""`tickwright rule`."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

from typer import Option

from tickwright.cli import options
from tickwright.cli.output import complain, say, show_json, show_table

if TYPE_CHECKING:
    from collections.abc import Mapping

    from tickwright.llm.harness.ruling import Ruling


def rule(
    game: options.GameId,
    surface: Annotated[str, Option("--surface", metavar="NAME", help="Where it is tried, such as forge.")],
    text: Annotated[str, Option("--text", metavar="TEXT", help="What the player wants to try.")],
    seed: options.Seed = "0",
    *,
    flags: options.RunFlags,
    as_json: options.AsJson = False,
) -> None:
    """Put one intent to the judge, on a fresh game."""
    from tickwright.core.errors import BadInput
    from tickwright.core.files import blaming
    from tickwright.core.run import Run
    from tickwright.llm.harness.words import checked_intent
    from tickwright.llm.judged import JudgedGame
    from tickwright.llm.referee import Referee
    from tickwright.llm.settings import load_settings

    rules = options.chosen_rules(game, flags)
    if not isinstance(rules.game, JudgedGame):
        raise BadInput(f"{rules.game.manifest.title} has no judge to rule on an intent.")
    with blaming("--text"):
        checked_intent(text)
    run = Run(rules, options.chosen_seed(seed), rules.new_setup(flags.setup_file))
    run.judge = Referee(load_settings()).judge_for(run)
    with blaming("--surface"):
        run.act(rules.game.intent(surface, text))
    answer, ruling = run.inputs[-1].answer, rules.game.ruling(run.state)
    assert answer is not None
    assert ruling is not None
    if notice := answer.get("notice"):
        complain(notice)
    if not as_json:
        say(f"{ruling.verdict.capitalize()}, by {answer['judge']}: {ruling.reason}")
        if ruling.verdict == "attempt":
            show_table(("Stakes", ""), [row for row in _stakes(ruling) if row[1]])
        return
    shown = {name: value for name, value in asdict(ruling).items() if name not in ("trick", "takes_apart")}
    narration = ruling.narration.get("success") or ruling.reason
    extras = {"narration": narration, "notice": notice, "tokens": answer.get("tokens", 0)}
    show_json({"backend": answer["judge"], **shown, **extras})


def _stakes(ruling: Ruling) -> list[tuple[str, str]]:
    made = ruling.makes
    effects = ", ".join(f"{name} {level}" for name, level in made.effects.items()) if made else ""
    return [
        ("Takes", _listed(ruling.costs)),
        ("Gives", _listed(ruling.gains)),
        ("Makes", f"{made.name} ({effects}). {made.description}" if made else ""),
        ("Hours", str(ruling.hours)),
        ("Difficulty", str(ruling.difficulty)),
        ("Odds", ", ".join(f"{result} {percent}%" for result, percent in ruling.odds.items())),
        ("Failure takes", _listed(ruling.failure_costs)),
        ("Amended", " ".join(ruling.amendments)),
        ("On success", ruling.narration.get("success", "")),
    ]


def _listed(amounts: Mapping[str, int]) -> str:
    return ", ".join(f"{amount} {name}" for name, amount in amounts.items())
