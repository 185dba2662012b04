"""What every game imports from Tickwright.

Its submodules add what only some need: `validation`, `senses`, `llm` and `compiled`.
"""

from tickwright.core.content import Content
from tickwright.core.dials import dial, rules_revision, switch, with_dial
from tickwright.core.dice import fold, mix, roll
from tickwright.core.errors import BadInput, IllegalAction, quoted, unknown
from tickwright.core.game import Action, Bot, Event, Fields, Game, Metrics, State, Wait
from tickwright.kit.saving import DataState, Saver

__all__ = [
    "Action",
    "BadInput",
    "Bot",
    "Content",
    "DataState",
    "Event",
    "Fields",
    "Game",
    "IllegalAction",
    "Metrics",
    "Saver",
    "State",
    "Wait",
    "dial",
    "fold",
    "mix",
    "quoted",
    "roll",
    "rules_revision",
    "switch",
    "unknown",
    "with_dial",
]
