"""`tickwright dials`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from tickwright.cli.options import AsJson, DialFlags, GameOrSimulation
from tickwright.cli.output import say, show_json, show_table, spelled

FACTS = ("default", "unit", "min", "max", "why", "source")
Out = Annotated[
    Path | None, Option("--out", metavar="FILE", help="Write them here, as .toml, .csv or .xlsx.")
]


def dials(game: GameOrSimulation, flags: DialFlags, out: Out = None, as_json: AsJson = False) -> None:
    """List a game's dials, with the values that these flags give them."""
    from tickwright.core.dial_text import DIAL_SUFFIXES, file_of_dials
    from tickwright.core.sheets.writing import suffix_among
    from tickwright.core.system.outputs import output_to
    from tickwright.lab.execution.subjects import open_subject

    with output_to(out) as output:
        rules = flags.rules(open_subject(game))
        if out is not None:
            output.write(file_of_dials(rules.game.dials, rules.values, suffix_among(out, *DIAL_SUFFIXES)))
    values = [(dial, rules.values[dial.name]) for dial in rules.game.dials.values()]
    if as_json:
        show_json(
            [
                {"name": dial.name, "value": value, **{fact: getattr(dial, fact) for fact in FACTS}}
                for dial, value in values
            ]
        )
        return
    if out is not None:
        say(f"Saved {len(values):,} dials in {out}")
        return
    show_table(
        ("Dial", "Value", "Unit", "Range", "Why"),
        [
            (dial.name, value, dial.unit, f"{spelled(dial.min)} to {spelled(dial.max)}", dial.why)
            for dial, value in values
        ],
    )
