"""The knight's vendored art. It needs no browser."""

import json

from scripts.vendor import WEB, emoji_in_use
from tickwright.games.knight.items import ITEMS


def test_every_item_and_every_emoji_of_the_screen_has_its_drawing_and_no_other_is_kept():
    drawings = json.loads((WEB / "twemoji.json").read_text(encoding="utf-8"))
    assert {item.icon for item in ITEMS.values()} | {"💀", "♟️"} <= set(drawings), "run scripts/vendor.py"
    assert list(drawings) == emoji_in_use(), "run scripts/vendor.py"
    assert all(drawing.startswith("<svg") for drawing in drawings.values())
