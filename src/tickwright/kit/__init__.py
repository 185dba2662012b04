"""What every game imports from Tickwright.

Its submodules add what only some need: `validation`, `senses`, `llm` and `compiled`.
"""

from tickwright.core.content import Content
from tickwright.core.dials import Provenance, dial, rules_revision, switch
from tickwright.core.dice import MAX_SEED, fold, mix, roll, times
from tickwright.core.errors import BadInput, IllegalAction, quoted, unknown
from tickwright.core.game import (
    Action,
    Bot,
    Event,
    Fields,
    Game,
    Metrics,
    Picks,
    State,
    Wait,
    WarmProgress,
)
from tickwright.core.saving import Saver
from tickwright.kit.data_state import DataState

__all__ = [
    "MAX_SEED",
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
    "Picks",
    "Provenance",
    "Saver",
    "State",
    "Wait",
    "WarmProgress",
    "dial",
    "fold",
    "mix",
    "quoted",
    "roll",
    "rules_revision",
    "switch",
    "times",
    "unknown",
]
