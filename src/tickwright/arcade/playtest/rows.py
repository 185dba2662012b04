"""What the rows that people write have in common."""

import re
import secrets
from typing import Annotated

from pydantic import AfterValidator, Field

from tickwright.arcade import days
from tickwright.core.game import Fields

MAX_TEXT = 4000
# PostgreSQL holds neither NUL nor half a surrogate pair, and the other controls would act on a terminal.
_UNSTORABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def storable(text: str) -> str:
    return _UNSTORABLE.sub("\ufffd", re.sub(r"\r\n?", "\n", text))


def _written(text: str) -> str:
    if not text.strip():
        raise ValueError("is empty")
    return storable(text.strip())


Writing = Annotated[str, Field(max_length=MAX_TEXT), AfterValidator(_written)]


def new_row() -> Fields:
    return {"id": secrets.token_hex(8), "created": days.now()}
