"""Writes Lantern Guild's balance table from its dials. A test fails when the table is stale.

python -m scripts.balance_table
"""

from itertools import groupby
from pathlib import Path

from tickwright.core.registry import find_game
from tickwright.core.rules import Rules

PAGE = Path(__file__).parent.parent / "docs" / "guild-balance.md"
OPENING = """\
# Lantern Guild's balance table

`python -m scripts.balance_table` generates this page from the dials. A value was **designed** for its reason,
**tuned** against the [targets](guild-design.md#balance), or **guessed**.
"""
HEADER = "| Dial | Value | Unit | Range | Provenance | Why |\n| --- | --- | --- | --- | --- | --- |"


def page() -> str:
    game = find_game("guild")
    values, lines = Rules.choose(game, None, {}).values, [OPENING]
    for group, dials in groupby(game.dials.values(), key=lambda dial: dial.name.partition(".")[0]):
        rows = (
            f"| `{dial.name.partition('.')[2]}` | {values[dial.name]:.4g} | {dial.unit} "
            f"| {dial.min:g} to {dial.max:g} | {dial.source} | {dial.why} |"
            for dial in dials
        )
        lines.append("\n".join([f"## {group}\n", HEADER, *rows, ""]))
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
