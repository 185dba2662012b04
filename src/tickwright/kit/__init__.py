"""All that a plug-in imports from Tickwright. `tickwright.kit.llm` adds what a judged game needs."""

from tickwright.core.dials import dial, switch
from tickwright.core.dice import fold, roll
from tickwright.core.errors import BadInput, IllegalAction
from tickwright.core.game import Action, Bot, Event, Fields, Game, Metrics, State, Wait
from tickwright.core.saving import Saver
from tickwright.kit.data_state import DataState

__all__ = [
    "Action",
    "BadInput",
    "Bot",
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
    "roll",
    "switch",
]
