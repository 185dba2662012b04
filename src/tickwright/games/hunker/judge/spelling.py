"""What a typed word may stand for: its plain form, or the word that it is a slip for."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from itertools import groupby
from string import ascii_lowercase

from tickwright.games.hunker.judge.lexicon import lexicon
from tickwright.games.hunker.judge.tidying import talk

VOWELS = "aeiouy"
_ENDINGS = (
    ("ies", "y"),
    ("ied", "y"),
    ("s", ""),
    ("es", ""),
    ("ed", "e"),
    ("ed", ""),
    ("ing", "e"),
    ("ing", ""),
)
SHORTEST_STEM, LONGEST_WORD = 3, 16
_WORD = re.compile(rf"\b[a-z]{{{SHORTEST_STEM},{LONGEST_WORD}}}\b")
LIKENESS, LONGEST_GUESSED = 0.74, 9
# Shorter words are too often one slip away from another real word.
SWAPS_FROM, DROPS_FROM, VOWELS_FROM = 4, 5, 7


@lru_cache(maxsize=4096)
def spelled(typed: str) -> tuple[str, ...]:
    """The word, corrected if need be, and then its plain forms."""
    if forms := _known(typed):
        return forms
    if typed.isascii() and typed.isalpha() and len(typed) <= LONGEST_WORD and typed not in lexicon().meant:
        vocabulary, irregular = lexicon().correctable, lexicon().forms
        for word in _slips(typed):
            if word in vocabulary or word in irregular or (word[-1] == "s" and word[:-1] in vocabulary):
                return _known(word) or (typed,)
    return (typed,)


def guessed(text: str) -> str:
    """With each unknown word taken for the most alike common one. Only for a text that made no sense."""
    # In a long text an unknown word is more likely rare than misspelt.
    if len(text.split()) > LONGEST_GUESSED:
        return text
    return _WORD.sub(lambda found: _likeliest(found[0]), text)


@lru_cache(maxsize=4096)
def _likeliest(typed: str) -> str:
    if spelled(typed)[-1] in lexicon().vocabulary or typed in lexicon().meant:
        return typed
    # The first letter is wrong only when it is the one slip.
    alike = sorted(
        word for word in talk().words["often_typed"] if word[0] == typed[0] or word[1:] == typed[1:]
    )
    # People who spell by ear keep the consonants.
    sounding = [word for word in alike if _consonants(word) == _consonants(typed)]
    return next(iter(sounding or get_close_matches(typed, alike, 1, LIKENESS)), typed)


def _consonants(word: str) -> str:
    return "".join(letter for letter, _ in groupby(word) if letter not in VOWELS)


def singular(forms: tuple[str, ...]) -> tuple[str, ...]:
    """The forms that a noun may take: "traps" is a trap, and "trapped" is not."""
    return forms[:1] if forms[0].endswith(("ed", "ing")) else forms


def _known(word: str) -> tuple[str, ...]:
    words = lexicon()
    plain = [words.forms[word]] if word in words.forms else []
    for ending, restored in () if word.endswith(("ss", "eed")) else _ENDINGS:
        stem = word.removesuffix(ending)
        if stem != word and len(stem + restored) >= SHORTEST_STEM:
            undoubled = stem[:-1] if ending in ("ed", "ing") and stem[-1] == stem[-2] else ""
            stems = (stem + restored, undoubled)
            if found := next((each for each in stems if each in words.vocabulary or each in words.forms), ""):
                plain.append(words.forms.get(found, found))
                break
    return tuple(dict.fromkeys((word, *plain))) if plain or word in words.vocabulary else ()


def _slips(word: str) -> Iterator[str]:
    if len(word) < SWAPS_FROM:
        return
    for at in range(1, len(word)):
        before, letter, after = word[:at], word[at], word[at + 1 :]
        yield before + after[:1] + letter + after[1:]
        yield before + letter + letter + after
        if letter == before[-1]:
            yield before + after
    for at in range(1, len(word)) if len(word) >= DROPS_FROM else ():
        before, letter, after = word[:at], word[at], word[at + 1 :]
        for other in ascii_lowercase if len(word) > DROPS_FROM else VOWELS:
            yield before + other + letter + after
        is_in_a_pair = before[-1] in VOWELS or (after and after[0] in VOWELS)
        if letter in VOWELS and (len(word) >= VOWELS_FROM or is_in_a_pair):
            yield from (before + other + after for other in ("", *VOWELS))
