"""Where a game's presets are: in its own folder, and in the data folder for those saved from the Lab page."""

import sys
from pathlib import Path

from tickwright.core.errors import BadInput


def presets_now(own: dict[str, Path], game_folder: Path, game_id: str) -> dict[str, Path]:
    """`own` are those that the game was loaded with. Another process may have saved more since."""
    found = dict(own)
    for folder in filter(None, [game_folder / "presets", saved_presets_folder(game_id)]):
        for path in sorted(folder.glob("*.toml")):
            found.setdefault(path.stem, path)
    return found


def saved_presets_folder(game_id: str) -> Path | None:
    """None where there is no data folder, as in a browser."""
    if sys.platform == "emscripten":
        return None
    from tickwright.core.system.home import data_folder

    try:
        return data_folder() / "presets" / game_id
    except BadInput:
        return None
