"""Pages that note their errors: `listener.js` is put ahead of the first script that each one loads."""

import os
from pathlib import Path

from tests.serving import Arcade

FIRST_SCRIPT = "appearance/apply.js"
LISTENER = Path(__file__).with_name("listener.js")
ROOT = str(Path(__file__).parents[3])


def with_listener(script):
    return LISTENER.read_bytes() + script.read_bytes()


class ListeningArcade(Arcade):
    program = ("-c", f"import sys; sys.path.append({ROOT!r}); from {__name__} import serve; serve()")


def serve():
    from tickwright.arcade.api.pages import WEB, Assets
    from tickwright.cli.app import main

    changed = Path(os.environ["TICKWRIGHT_HOME"]) / "first.js"
    changed.write_bytes(with_listener(WEB / FIRST_SCRIPT))
    usual = Assets.lookup_path
    Assets.lookup_path = lambda self, path: (
        (changed, changed.stat()) if path == FIRST_SCRIPT else usual(self, path)
    )
    main()
