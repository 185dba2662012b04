"""`tickwright dials`."""

from tickwright.cli.options import AsJson, DialFlags, GameOrSimulation
from tickwright.cli.output import show_json, show_table, spelled

FACTS = ("default", "unit", "min", "max", "why", "source")


def dials(game: GameOrSimulation, flags: DialFlags, as_json: AsJson = False) -> None:
    """List a game's dials, with the values that these flags give them."""
    from tickwright.lab.execution.subjects import open_subject

    rules = flags.rules(open_subject(game))
    values = [(dial, rules.values[dial.name]) for dial in rules.game.dials.values()]
    if as_json:
        show_json(
            [
                {"name": dial.name, "value": value, **{fact: getattr(dial, fact) for fact in FACTS}}
                for dial, value in values
            ]
        )
        return
    show_table(
        ("Dial", "Value", "Unit", "Range", "Why"),
        [
            (dial.name, value, dial.unit, f"{spelled(dial.min)} to {spelled(dial.max)}", dial.why)
            for dial, value in values
        ],
    )
