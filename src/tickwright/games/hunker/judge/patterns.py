"""Words, and the small patterns that the word lists are written in."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

GAP, END, OPENS, PURPOSE, NUMBER = "..", ".", "^", ">", "#"
LONGEST_GAP = 4
NEGATIONS = frozenset(("not", "no", "without", "never", "instead", "rather", "except"))


@dataclass
class Word:
    text: str
    forms: tuple[str, ...]
    """The word, then whatever it may be an inflection of."""
    sentence: int = 0
    determiner: str = ""
    number: int | None = None
    follows_pause: bool = False
    opens: bool = False
    """It is where the verb of a clause would be."""
    closes: bool = False
    is_purpose: bool = False
    """It says what the attempt is for, as in "to chop wood"."""
    is_negated: bool = False
    refers: tuple[str, ...] = ()
    """For "it" or "them", the forms of the word that it stands for."""


@dataclass(frozen=True)
class Pattern:
    label: tuple[str, str]
    anchor: str
    slots: tuple[frozenset[str] | str, ...]
    negates: bool
    """It has a "not" of its own, so it may take in words that are negated."""


@dataclass(frozen=True)
class Match:
    label: tuple[str, str]
    start: int
    stop: int
    is_loose: bool = False
    """The words are there, though not as the verb or the purpose that the pattern asks for."""


class Patterns:
    """Indexed by first word, so that the size of the lists costs no time."""

    def __init__(self, classes: Mapping[str, Iterable[str]]) -> None:
        self._classes = {f"@{name}": words for name, words in classes.items()}
        self._by_first_word: dict[str, list[Pattern]] = {}
        self.vocabulary = {word for words in self._classes.values() for word in words}

    def add(self, label: tuple[str, str], listed: str) -> None:
        for parts in filter(None, (each.split() for each in listed.split(","))):
            anchor = parts.pop(0) if parts[0] in (OPENS, PURPOSE) else ""
            slots = tuple(map(self._slot, parts))
            pattern = Pattern(label, anchor, slots, any(not NEGATIONS.isdisjoint(slot) for slot in slots))
            for word in pattern.slots[0]:
                self._by_first_word.setdefault(word, []).append(pattern)

    def _slot(self, part: str) -> frozenset[str] | str:
        if part in (GAP, END):
            return part
        words = frozenset(
            word for each in part.split("|") for word in (self._classes[each] if "@" in each else [each])
        )
        self.vocabulary |= words
        return words

    def matches(self, words: Sequence[Word]) -> Iterator[Match]:
        for start, word in enumerate(words):
            for form in word.forms:
                for pattern in self._by_first_word.get(form, ()):
                    is_loose = (pattern.anchor == OPENS and not word.opens) or (
                        pattern.anchor == PURPOSE and not word.is_purpose
                    )
                    # "Smoked meat" names a thing, where "smoke meat" and "smoking meat" ask for a deed.
                    if (is_loose and word.determiner) or (pattern.anchor and _is_participle(word, form)):
                        continue
                    stop = _rest(pattern.slots[1:], words, start + 1)
                    if stop and (pattern.negates or not words[stop - 1].is_negated):
                        yield Match(pattern.label, start, stop, is_loose)


def _is_participle(word: Word, form: str) -> bool:
    return form != word.text and word.text.endswith("ed") and (word.follows_pause or not word.opens)


def _rest(slots: Sequence[frozenset[str] | str], words: Sequence[Word], at: int) -> int:
    """Where the match stops, or 0 if there is none."""
    if not slots:
        return at
    if not isinstance(slots[0], str):
        is_found = at < len(words) and not slots[0].isdisjoint(words[at].forms + words[at].refers)
        return _rest(slots[1:], words, at + 1) if is_found else 0
    if slots[0] == END:
        return at if words[at - 1].closes else 0
    for skipped in range(LONGEST_GAP + 1):
        if at + skipped >= len(words) or words[at + skipped].sentence != words[at - 1].sentence:
            break
        if stop := _rest(slots[1:], words, at + skipped):
            return stop
    return 0
