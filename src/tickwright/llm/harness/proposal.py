"""What a judge proposes. Nothing in it is trusted."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from tickwright.core.game import Fields
from tickwright.llm.harness.table import Table
from tickwright.llm.harness.words import MAX_INTENT_LETTERS, one_line

Verdict = Literal["attempt", "refused", "unclear", "answered"]
HARDEST = 5
MAX_LINES = 32
MAX_REASON = 200
Count = Annotated[int, Field(ge=0, le=10**9)]
Name = Annotated[str, AfterValidator(lambda text: one_line(text, 40))]
Sentence = Annotated[str, AfterValidator(lambda text: one_line(text, MAX_REASON))]
Words = Annotated[str, AfterValidator(lambda text: one_line(text, MAX_INTENT_LETTERS))]


class Proposed(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)


class Amount(Proposed):
    name: Name
    amount: Count


class Invention(Proposed):
    name: Name
    description: Sentence
    effects: list[Amount] = Field(max_length=MAX_LINES)
    copies: Count = 1


class Prompt(Proposed):
    """Words that the player can put to the judge with one press. They are ruled on like any others."""

    surface: Name
    text: Words


class Narration(Proposed):
    success: Sentence = ""
    partial: Sentence = ""
    failure: Sentence = ""


class Proposal(Proposed):
    reason: Sentence
    verdict: Verdict
    costs: list[Amount] = Field(default=[], max_length=MAX_LINES)
    gains: list[Amount] = Field(default=[], max_length=MAX_LINES)
    makes: Invention | None = None
    takes_apart: Name | None = None
    """The name of a thing that the player holds."""
    hours: Count = 1
    difficulty: Count = 0
    failure_loses: Literal["half", "all"] = "half"
    failure_harm: Count = 0
    narration: Narration = Narration()
    later: Prompt | None = None
    """The part of the player's words that this does not rule on."""
    instead: list[Prompt] = Field(default=[], max_length=MAX_LINES)
    """Another reading, the same words at the right surface, or the nearest thing that the rules have."""


def proposal_schema(table: Table, *, converses: bool = False) -> Fields:
    """With the table's own names, in the subset of JSON Schema that strict servers take.

    A judge that `converses` may also answer a question, and give `later` and `instead`.
    """
    text, count = {"type": "string"}, {"type": "integer"}
    gains = list(dict.fromkeys(name for surface in table.surfaces.values() for name in surface.gains))
    copies = {"copies": count} if table.terms.most_copies > 1 else {}
    invention = record(name=text, description=text, effects=amounts(list(table.effects)), **copies)
    prompt = record(surface=one_of(list(table.surfaces)), text=text)
    talk = {"later": {"anyOf": [prompt, {"type": "null"}]}, "instead": {"type": "array", "items": prompt}}
    return record(
        reason=text,
        verdict=one_of(["attempt", "refused", "unclear", *["answered"] * converses]),
        costs=amounts(table.goods),
        gains=amounts(gains),
        makes={"anyOf": [invention, {"type": "null"}]},
        takes_apart={"anyOf": [text, {"type": "null"}]},
        hours=count,
        difficulty={"type": "integer", "enum": list(range(HARDEST + 1))},
        failure_loses=one_of(["half", "all"]),
        failure_harm=count,
        narration=record(success=text, partial=text, failure=text),
        **(talk if converses else {}),
    )


def record(**fields: object) -> Fields:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def one_of(names: list[str]) -> Fields:
    return {"type": "string", "enum": names}


def amounts(names: list[str]) -> Fields:
    return {"type": "array", "items": record(name=one_of(names), amount={"type": "integer"})}


def totals(lines: list[Amount]) -> dict[str, int]:
    summed: dict[str, int] = {}
    for line in lines:
        summed[line.name] = summed.get(line.name, 0) + line.amount
    return summed if all(summed.values()) else {name: amount for name, amount in summed.items() if amount}
