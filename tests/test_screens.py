"""What holds of every game's `web/` folder. It needs no browser."""

import json
import re
from pathlib import Path

import pytest

import tickwright.games
from scripts.vendor import KNIGHT, emoji_in_use
from tickwright.games.knight.content.items import ITEMS

GAMES = Path(tickwright.games.__file__).parent
KIT = {"/static/kit.js", "/static/types.js"}
# A string or a `url()` that starts with a slash and a word.
ADDRESS = re.compile(r"""["'`(](/[a-z]+\b[^"'`)]*)""")
RELATIVE = re.compile(r"""["'`](\.\.?/[^"'`]+)""")


@pytest.mark.parametrize("game", ["guild", "hunker", "knight", "warren"])
def test_a_screen_names_only_the_kit_and_its_own_files(game):
    web = GAMES / game / "web"
    texts = {path: path.read_text("utf-8") for ending in ("js", "css") for path in web.rglob(f"*.{ending}")}
    assert {address for text in texts.values() for address in ADDRESS.findall(text)} == KIT
    named = {
        (path.parent / name).resolve() for path, text in texts.items() for name in RELATIVE.findall(text)
    }
    assert [path for path in named if not (path.is_file() and path.is_relative_to(web.resolve()))] == []


def test_each_of_the_knights_items_and_emoji_has_its_drawing_and_no_other_is_kept():
    drawings = json.loads((KNIGHT / "vendor/twemoji.json").read_text(encoding="utf-8"))
    assert {item.icon for item in ITEMS.values()} | {"💀", "♟️"} <= set(drawings), "run scripts/vendor.py"
    assert list(drawings) == emoji_in_use(), "run scripts/vendor.py"
    assert all(drawing.startswith("<svg") for drawing in drawings.values())
