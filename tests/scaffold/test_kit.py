"""The manual lists all that the kit offers, and the kit offers all that the manual lists."""

import re
from importlib import import_module
from pathlib import Path

import pytest

from tickwright.arcade.api.pages import WEB

MANUAL = (Path(__file__).parents[2] / "docs/make-a-game.md").read_text(encoding="utf-8")
PARTS = ["", ".validation", ".llm", ".senses", ".compiled"]


def names_in(text):
    return set(re.findall(r"`(\w+)`", text))


@pytest.mark.parametrize("module", [f"tickwright.kit{part}" for part in PARTS])
def test_python(module):
    rows = MANUAL.split(f"| From `{module}` |")[1].split("\n\n")[0].splitlines()[2:]
    kit = import_module(module)
    assert names_in(" ".join(row.split("|")[1] for row in rows)) == set(kit.__all__) <= set(vars(kit))


def test_javascript():
    exported = re.findall(r"\w+", " ".join(re.findall(r"export {([^}]*)}", (WEB / "kit.js").read_text())))
    assert names_in(MANUAL.split("| `/static/kit.js` |")[1].splitlines()[0]) == set(exported)
