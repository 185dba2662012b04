"""What a page may send to a live run. docs/live.md has the protocol."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field
from pydantic_core import to_json

from tickwright.core.errors import BadInput, unknown
from tickwright.core.files import blaming, parse_json, validated
from tickwright.core.replay import Part

MAX_MESSAGE_BYTES = 16 * 1024
Count = Annotated[int, Field(ge=0, lt=2**31)]
Time = Annotated[int, Field(ge=0, lt=2**53)]


class Message(Part):
    type: str


class Act(Message):
    seq: Count
    action: Any


class Advance(Message):
    to: Time
    stop_to_decide: bool = False


class Press(Message):
    id: Count
    t: Time
    action: Any


class Report(Message):
    """The client's clock has reached `t`, with nothing more pressed."""

    t: Time


class Cancel(Message):
    seq: Count


def parsed(text: str | bytes, forms: Mapping[str, type[Message]]) -> Message:
    with blaming("message"):
        if isinstance(text, bytes):
            raise BadInput("is binary. Send JSON as text.")
        if len(text.encode()) > MAX_MESSAGE_BYTES:
            raise BadInput(f"is larger than the limit of {MAX_MESSAGE_BYTES // 1024} KiB.")
        document = parse_json(text)
        kind = document.get("type") if isinstance(document, dict) else None
        if not isinstance(kind, str):
            raise BadInput(f'expected an object whose "type" is one of: {", ".join(forms)}.')
        if kind not in forms:
            raise unknown("type", kind, forms)
        return validated(forms[kind], document)


def encoded(message: object) -> str:
    # Four times as fast as the standard encoder on a view, and every input waits for it.
    return to_json(message, inf_nan_mode="null").decode()
