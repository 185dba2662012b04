"""Splits a text into words, and marks the part that each plays in its clause."""

import re

from tickwright.games.hunker.judge.lexicon import lexicon
from tickwright.games.hunker.judge.patterns import NEGATIONS, NUMBER, Word
from tickwright.games.hunker.judge.spelling import spelled
from tickwright.kit.llm import normalised

_PAUSES = re.compile(r"([.!?;:,()]+|\s[-–—]+\s)", re.ASCII)
_THOUSANDS = re.compile(r"(?<=[0-9]),(?=[0-9]{3})")
_NOT = re.compile(r"\b(?:can ?not|(?:ca|wo|do|does|did|is|are|could|would|should|have)n ?t)\b", re.ASCII)
_TOKENS = re.compile(r"[0-9]+|%|[a-z\x80-\U0010ffff][a-z0-9\x80-\U0010ffff]*")
_LINKS = ("and", "then", "but")
_CLOSERS = (*_LINKS, "so", "now", "tonight", "again", "first")
_PURPOSES = ("because", "since", "for", "against", "where", "that", "which", "until", "before", "when")
_MEANS = ("with", "using", "from", "made")
MOST_DIGITS = 9


def words_of(text: str) -> list[Word]:
    words: list[Word] = []
    sentence = 0
    for part in _PAUSES.split(_THOUSANDS.sub("", text)):
        if _PAUSES.fullmatch(part):
            sentence += part[0] in ".!?;"
        elif clause := _clause(part, sentence):
            _mark(clause)
            words += clause
    _resolve(words)
    return words


def _resolve(words: list[Word]) -> None:
    """Gives "it" the last subject or object before it, or else the last noun of any kind."""
    known = lexicon()
    main: tuple[str, ...] = ()
    other: tuple[str, ...] = ()
    is_governed = False
    for word in words:
        is_governed = is_governed and not (word.follows_pause or word.opens)
        if word.text in ("it", "them"):
            word.refers = main or other
        elif word.text in known.roles["placing"]:
            is_governed = True
        elif not known.referents.isdisjoint(word.forms) and (
            word.determiner or not word.opens or word is words[0]
        ):
            main, other = (main, word.forms) if is_governed else (word.forms, other)


def _clause(text: str, sentence: int) -> list[Word]:
    known, determiner = lexicon(), ""
    words: list[Word] = []
    for token in _TOKENS.findall(_NOT.sub("not", normalised(text))):
        forms = spelled("percent" if token == "%" else token)
        if forms[0] in known.determiners:
            determiner = determiner if token in ("please", "just") else forms[0]
            continue
        is_digits = token.isascii() and token.isdigit()
        number = int(token[:MOST_DIGITS]) if is_digits else known.numbers.get(forms[0])
        if number is not None and words and words[-1].number and not is_digits:
            before = words.pop().number or 0
            number = min(before * number if number > before else before + number, 10**MOST_DIGITS)
        # "One" is seldom a count: "one end", "a big one".
        is_count = number is not None and forms[0] not in ("one", "single", "pair")
        words.append(Word(forms[0], (*forms, NUMBER) if is_count else forms, sentence, determiner, number))
        determiner = ""
    return words


def _mark(clause: list[Word]) -> None:
    known = lexicon()
    clause[0].follows_pause = True
    opens, is_negated = True, False
    # After a pause, "to draw them off" is a purpose still. At the start, "to make a spear" is the deed.
    is_purpose = len(clause) > 1 and clause[0].text == "to" and _is_aim(clause[1])
    for at, word in enumerate(clause):
        after = clause[at + 1] if at + 1 < len(clause) else None
        is_link = word.text in _LINKS or (word.text == "so" and _is_consequence(clause[at + 1 :]))
        if word.text in _MEANS or (word.text == "out" and after and after.text == "of"):
            is_purpose = False
        elif word.text == "so":
            is_purpose = not is_link
        elif not opens and (word.text in _PURPOSES or (word.text == "to" and _is_aim(after))):
            is_purpose = True
        if word.text in ("but", "then") or (is_negated and word.text in ("to", "so")):
            is_purpose, is_negated = word.text in ("to", "so"), False
        word.opens = opens and not is_purpose and not word.determiner
        word.is_purpose, word.is_negated = is_purpose, is_negated
        word.closes = after is None or after.text in _CLOSERS
        if word.text == "without" and any(_is_material(each) for each in clause[at + 1 : at + 4]):
            is_purpose = False
        # "Without iron, from bone" ends at the "from", where "not made from iron" does not.
        if is_negated and word.text in _MEANS and _is_material(clause[at - 1]):
            is_negated = word.is_negated = False
        is_comparing = word.text not in ("instead", "rather") or (after and after.text in ("of", "than"))
        is_negated = is_negated or bool(word.text in NEGATIONS and is_comparing and not is_purpose)
        is_opener = word.text in known.openers or (word.text.endswith("ly") and len(word.forms) == 1)
        # A name, as in "Ysolde reads".
        is_subject = word.forms[-1] not in known.vocabulary and after is not None and _is_told(after)
        is_opener = is_opener or is_subject
        opens = (
            is_link
            or (opens and is_opener)
            or (word.text in ("i", "he", "she") and not is_purpose and not is_negated)
        )


def _is_told(word: Word) -> bool:
    """Whether it may be a verb in the third person."""
    return word.text.endswith("s") and len(word.forms) > 1 and not word.determiner and not _is_material(word)


def _is_material(word: Word) -> bool:
    return any(form in lexicon().named for form in word.forms)


def _is_consequence(rest: list[Word]) -> bool:
    """Whether "so" leads to the deed, as in "it is cold, so I sew a coat", and not to its purpose."""
    classes = lexicon().classes
    verb = next((word for word in rest if word.text not in ("i", "ll", "will", "let", "s")), None)
    verbs = classes["make"] | classes["work"] | classes["mend"] | lexicon().roles["chores"]
    return verb is not None and not verb.determiner and verb.text in verbs


def _is_aim(word: Word | None) -> bool:
    """Whether the word after "to" is a verb of purpose, and not a place or the making itself."""
    known = lexicon()
    if word is None or word.determiner or word.number is not None:
        return False
    is_noun = any(form in known.named for form in word.forms) and word.text not in ("hide", "stick", "skin")
    is_quality = word.text in known.adjectives and word.text not in ("light", "warm")
    return not (is_noun or is_quality or word.text in known.roles["aimless"])
