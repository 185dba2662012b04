"""Tickwright: deterministic games that people, bots and replays all play by the same rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tickwright import lab
from tickwright.core.dials import dial, switch
from tickwright.core.errors import BadInput, IllegalAction

if TYPE_CHECKING:
    from tickwright.core.dial_text import Dials
    from tickwright.core.rules import Setup
    from tickwright.core.run import Run

__all__ = ["BadInput", "IllegalAction", "dial", "lab", "start", "switch"]


def start(
    game: str,
    seed: int = 0,
    dials: Dials | None = None,
    *,
    preset: str | None = None,
    setup: Setup | None = None,
) -> Run:
    """Begin a run. `dials` apply on top of `preset`, which applies on top of the defaults."""
    # Imported here so that `tickwright --help` does not pay for them.
    from tickwright.core.registry import find_game
    from tickwright.core.rules import Rules
    from tickwright.core.run import Run

    rules = Rules.choose(find_game(game), preset, dials)
    return Run(rules, seed, rules.new_setup(setup))
