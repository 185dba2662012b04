"""A question that only a server which enforces schemas can get right."""

from typing import Literal

from pydantic import BaseModel

from tickwright.llm.harness.proposal import one_of, record
from tickwright.llm.judged import Task


class _Probed(BaseModel):
    signal: Literal["heron-47"]


# The prompt does not give the answer away: only the schema has it.
PROBE = Task("probe", "Reply in JSON.", {"say": "ready"}, record(signal=one_of(["heron-47"])), _Probed, 40)
