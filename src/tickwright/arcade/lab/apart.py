"""What each of the Lab page's own processes does before it plays."""

import os

from tickwright.core.errors import BadInput
from tickwright.core.fingerprint import rules_fingerprint
from tickwright.core.game import AnyGame

NICENESS = 5
"""With much more, a busy machine would starve an audit, whose time is fixed."""


def give_way() -> None:
    """Any workers inherit this."""
    if hasattr(os, "nice"):
        os.nice(NICENESS)


def require_same_code(game: AnyGame, servers: str) -> None:
    """Otherwise the page would show the results of one game, and let you play another."""
    if rules_fingerprint(game) != servers:
        raise BadInput("the game has been edited since the server started. Restart it, or use --reload.")
