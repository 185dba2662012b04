"""What a judged game imports as well: a judge proposes, and the engine validates, rolls and applies."""

from tickwright.llm.harness.pricing import Bill, bill_for
from tickwright.llm.harness.proposal import (
    HARDEST,
    MAX_REASON,
    Amount,
    Prompt,
    Proposal,
    amounts,
    one_of,
    proposal_schema,
    record,
)
from tickwright.llm.harness.rolling import apply, outcome_of, rolled
from tickwright.llm.harness.ruling import Design, Ruling, Situation
from tickwright.llm.harness.table import Effect, Entry, Offer, Surface, Table, Terms
from tickwright.llm.harness.validating import parsed, validate
from tickwright.llm.harness.words import MAX_INTENT_LETTERS, checked_intent, normalised, one_line
from tickwright.llm.judged import BUILT_IN, JudgedGame, Task

__all__ = [
    "BUILT_IN",
    "HARDEST",
    "MAX_INTENT_LETTERS",
    "MAX_REASON",
    "Amount",
    "Bill",
    "Design",
    "Effect",
    "Entry",
    "JudgedGame",
    "Offer",
    "Prompt",
    "Proposal",
    "Ruling",
    "Situation",
    "Surface",
    "Table",
    "Task",
    "Terms",
    "amounts",
    "apply",
    "bill_for",
    "checked_intent",
    "normalised",
    "one_line",
    "one_of",
    "outcome_of",
    "parsed",
    "proposal_schema",
    "record",
    "rolled",
    "validate",
]
