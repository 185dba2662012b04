"""What the rows that people write have in common."""

import re
import secrets
from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator, Field
from sqlalchemy import ColumnElement, true, tuple_

from tickwright.arcade.common import days
from tickwright.arcade.database.statements import AnyRow
from tickwright.core.game import Fields
from tickwright.core.playtest_file import MAX_TEXT as MAX_TEXT

PAGE = 25
Cursor = Annotated[str, Field(pattern=r"^([0-9T:.Z-]{0,32}_[0-9a-f]{1,64})?$")]
"""A row's time and id. A page that starts there is not moved by the rows that arrive meanwhile."""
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


def is_before(cursor: str, time: ColumnElement[str], key: ColumnElement[str]) -> ColumnElement[bool]:
    return tuple_(time, key) < tuple(cursor.replace("Z", "+00:00").split("_")) if cursor else true()


def paged(name: str, rows: Sequence[AnyRow]) -> Fields:
    """Ask for one row more than a page holds."""
    last = rows[PAGE - 1] if len(rows) > PAGE else None
    # A plus sign would not survive in an address.
    cursor = last and f"{last.created.replace('+00:00', 'Z')}_{last.id}"
    return {name: [row._asdict() for row in rows[:PAGE]], "next": cursor}
