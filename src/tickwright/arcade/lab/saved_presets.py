"""Saving a variant as a preset."""

import re
import threading
from pathlib import Path

from tickwright.arcade.common.errors import Conflict
from tickwright.core.dial_text import format_dials
from tickwright.core.errors import BadInput, quoted
from tickwright.core.game import AnyGame
from tickwright.core.presets import saved_presets_folder
from tickwright.core.reads import is_designers
from tickwright.core.rules import Rules
from tickwright.core.system.writing import write_atomically

NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
FIRST_LINE = "# Saved from the Lab page."
_saving = threading.Lock()


def folder_for(game: AnyGame) -> Path | None:
    """A designer's own game keeps its presets. An installed package is never written to."""
    own = game.folder.resolve() / "presets"
    return own if is_designers(str(own)) else saved_presets_folder(game.manifest.id)


def save_preset(rules: Rules, name: str, *, may_replace: bool) -> Path:
    game = rules.game
    if not NAME.fullmatch(name):
        raise BadInput(f"name a preset with up to 40 small letters, digits, - and _, not {quoted(name)}.")
    if (folder := folder_for(game)) is None:
        raise BadInput("there is no data folder to save it in. Set TICKWRIGHT_HOME to a writable folder.")
    changes = {dial: value for dial, value in rules.values.items() if value != game.dials[dial].default}
    with _saving:
        # Some disks take two names that differ only in case for one file.
        old = {each.lower(): path for each, path in game.all_presets().items()}.get(name)
        path = folder / f"{name}.toml"
        if old is not None and old.exists():
            if old.resolve() != path.resolve() or not old.read_bytes().startswith(FIRST_LINE.encode()):
                raise BadInput(f'"{name}" is one of the game\'s own presets. Choose another name.')
            if not may_replace:
                raise Conflict(f'there is already a saved preset "{name}".')
        write_atomically(path, f"{FIRST_LINE}\n{format_dials(changes)}")
    return path
