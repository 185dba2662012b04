"""Numbers as text, with either a point or a comma before the decimals."""

import re
from decimal import Decimal

MARKS = ".,"
_SPACES_AND_SIGNS = str.maketrans("\xa0\u202f\u2009’−–", "   '--")


def _pattern(mark: str) -> re.Pattern[str]:
    thousands = MARKS.replace(mark, "") + " '"
    grouped = rf"[1-9]\d{{0,2}}(?P<gap>[{thousands}])\d{{3}}(?:(?P=gap)\d{{3}})*"
    return re.compile(
        rf"(?P<sign>[-+]?)(?=[{mark}]?\d)(?P<whole>{grouped}|\d*)(?:[{mark}](?P<part>\d*))?"
        r"(?P<power>[eE][-+]?\d{1,3})?(?: ?(?P<percent>%))?"
    )


_PATTERNS = {mark: _pattern(mark) for mark in MARKS}


def readings(text: str) -> dict[str, Decimal]:
    """The number under each decimal mark that makes sense of it. `25%` is 25."""
    text, found = text.translate(_SPACES_AND_SIGNS), {}
    for mark, pattern in _PATTERNS.items():
        if parts := pattern.fullmatch(text):
            whole = re.sub(r"\D", "", parts["whole"])
            found[mark] = Decimal(f"{parts['sign']}0{whole}.{parts['part'] or 0}{parts['power'] or ''}")
    return found
