"""The name that a player shows on the boards."""

import unicodedata
from itertools import filterfalse

import regex

from tickwright.core.errors import BadInput, is_printable

MAX_CHARACTERS = 24
"""As a reader counts them: a syllable with its marks is one, and so is a family emoji."""
MAX_POINTS_A_CHARACTER = 16
VISIBLE = regex.compile(r"[^\p{Z}\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]")


def checked_name(text: str) -> str | None:
    """None for no name."""
    too_long = BadInput(f"name: is longer than {MAX_CHARACTERS} characters.")
    if len(text) > MAX_CHARACTERS * MAX_POINTS_A_CHARACTER:
        raise too_long
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not name:
        return None
    if found := next(filterfalse(is_printable, name), None):
        raise BadInput(f"name: holds the control character U+{ord(found):04X}.")
    characters = regex.findall(r"\X", name)
    if len(characters) > MAX_CHARACTERS:
        raise too_long
    if max(map(len, characters)) > MAX_POINTS_A_CHARACTER:
        raise BadInput("name: has too many marks on one character.")
    if not VISIBLE.search(name):
        raise BadInput("name: has nothing that can be seen.")
    return name
