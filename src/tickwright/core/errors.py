"""The errors that a user can cause, and help in wording them."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

QUOTED_LENGTH = 60
LISTED_NAMES = 16
TURNS_TEXT = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
"""These reverse what follows them, so that a line reads as something else."""


class BadInput(ValueError):
    """Something given to us cannot be used. The message names the cause and is fit to show."""


class IllegalAction(BadInput):
    """The rules refuse this action now. The run is unchanged."""


def is_printable(letter: str) -> bool:
    """Python's own test also refuses no-break spaces, joiners and letters newer than its tables."""
    return unicodedata.category(letter) not in ("Cc", "Cs", "Zl", "Zp") and letter not in TURNS_TEXT


def printable(text: str) -> str:
    """Replays come from strangers, and an escape code in one must not reach the terminal."""
    return "".join(letter if is_printable(letter) else "?" for letter in text)


def quoted(value: object) -> str:
    """A user's value, short and printable enough for a one-line message."""
    try:
        text = value if isinstance(value, str) else repr(value)
    except ValueError:  # Python refuses to spell out an integer of thousands of digits.
        return "a huge number"
    shown = printable(text[:QUOTED_LENGTH])
    shown += "…" * (len(text) > QUOTED_LENGTH)
    return f'"{shown}"' if isinstance(value, str) else shown


def unknown(kind: str, name: object, known: Iterable[str]) -> BadInput:
    """The error for a name that does not exist, with the nearest one that does."""
    names = list(known)
    nearest = get_close_matches(str(name)[:QUOTED_LENGTH], names, n=1, cutoff=0.6)
    if not nearest and len(names) > LISTED_NAMES:
        nearest = get_close_matches(str(name)[:QUOTED_LENGTH], names, n=1, cutoff=0)
    advice = f'Did you mean "{nearest[0]}"?' if nearest else f"Choose from: {', '.join(names) or 'none'}."
    return BadInput(f"no {kind} {quoted(name)}. {advice}")
