"""What a judged game imports as well: a judge proposes, and the engine validates, rolls and applies."""

from tickwright.llm.harness.proposal import Proposal, amounts, one_of, record
from tickwright.llm.harness.rolling import apply, outcome_of, rolled
from tickwright.llm.harness.ruling import Ruling, Situation
from tickwright.llm.harness.table import Effect, Entry, Offer, Surface, Table, Terms
from tickwright.llm.harness.validating import parsed, validate
from tickwright.llm.harness.words import checked_intent, one_line
from tickwright.llm.judged import Embed, JudgedGame, Task

__all__ = [
    "Effect",
    "Embed",
    "Entry",
    "JudgedGame",
    "Offer",
    "Proposal",
    "Ruling",
    "Situation",
    "Surface",
    "Table",
    "Task",
    "Terms",
    "amounts",
    "apply",
    "checked_intent",
    "one_line",
    "one_of",
    "outcome_of",
    "parsed",
    "record",
    "rolled",
    "validate",
]
