"""The folder in which Tickwright keeps what it stores for its user."""

import os
from pathlib import Path

from platformdirs import user_data_path

from tickwright.core.errors import BadInput

STORE_SIDE_FILES = ("wal", "shm", "journal", "turn", "serving")
"""What follows a SQLite store's name and a hyphen, in the names of its other files."""


def data_folder() -> Path:
    home = Path(os.environ.get("TICKWRIGHT_HOME") or user_data_path("tickwright")).expanduser()
    try:
        home.mkdir(0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(
            f"{home}: cannot be the data folder ({error.strerror}). Set TICKWRIGHT_HOME to a writable folder."
        ) from None
    return home
