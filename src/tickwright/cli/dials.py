"""`tickwright dials`."""

from tickwright.cli.options import AsJson, Assignments, DialFiles, GameId, Preset, chosen_rules
from tickwright.cli.output import show_json, show_table, spelled

FACTS = ("default", "unit", "min", "max", "why", "source")


def dials(
    game: GameId,
    preset: Preset = None,
    dial_files: DialFiles = None,
    assignments: Assignments = None,
    as_json: AsJson = False,
) -> None:
    """List a game's dials, with the values that these flags give them."""
    rules = chosen_rules(game, preset, dial_files, assignments)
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
