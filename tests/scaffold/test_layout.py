"""Our games and the starters keep the same things in the same places, and import only the kit."""

import re
from pathlib import Path

import pytest

from tickwright import games
from tickwright.scaffold.project import TEMPLATES

FOLDERS = {path.parent.name: path.parent for path in Path(games.__path__[0]).glob("*/game.toml")}
FOLDERS |= {starter: TEMPLATES / starter / "game" for starter in ("diver", "raft")}
NEEDED = {"__init__", "game", "dials", "setup", "state", "rules", "bots"}
NEEDED |= {"presets", "web", "game.toml", "targets.toml", "fun-test.md"}
OPTIONAL = {"actions", "view", "senses", "content", "data", "__pycache__"}
SPECIAL = {"guild": {"benches"}, "hunker": {"judge"}, "raft": {"judge"}, "warren": {"batch", "compiler"}}


@pytest.mark.parametrize("game", sorted(FOLDERS))
def test_a_game_has_the_common_layout(game):
    parts = {path.name.removesuffix(".py") for path in FOLDERS[game].iterdir()}
    assert parts - OPTIONAL == NEEDED | SPECIAL.get(game, set())


@pytest.mark.parametrize("game", sorted(FOLDERS))
def test_a_game_imports_only_the_kit_and_itself(game):
    code = "\n".join(path.read_text(encoding="utf-8") for path in FOLDERS[game].rglob("*.py"))
    imported = set(re.findall(r"(?m)^\s*(?:from|import) (tickwright(?:\.games)?(?:\.\w+)?)", code))
    assert imported - {f"tickwright.games.{game}"} == {"tickwright.kit"}
