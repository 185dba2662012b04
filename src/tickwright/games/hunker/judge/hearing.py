"""Sorts out what kind of thing was said, and which words of it are the order to rule on now."""

from dataclasses import dataclass
from functools import lru_cache

from tickwright.games.hunker.judge import splitting
from tickwright.games.hunker.judge.goals import CONFIDENT, SURE, leading
from tickwright.games.hunker.judge.lexicon import HANDLING, lexicon
from tickwright.games.hunker.judge.reading import read
from tickwright.games.hunker.judge.request import Bench
from tickwright.games.hunker.judge.spelling import guessed
from tickwright.games.hunker.judge.tidying import talk, tidied, trimmed


@dataclass(frozen=True)
class Heard:
    whole: str
    """All that was said and not taken back."""
    order: str
    later: str = ""
    is_question: bool = False
    is_foreign: bool = False
    is_guess: bool = False
    """It makes sense only with its spelling changed."""


@lru_cache(maxsize=1024)
def hear(typed: str, bench: Bench) -> Heard:
    text = tidied(typed)
    if _is_foreign(text):
        return Heard(text, text, is_foreign=True)
    plain = trimmed(talk().asking_leave.sub("i", text))
    if plain != text and leading(plain, bench).score >= SURE:
        text = plain.replace("?", ".")
    text = splitting.settled(splitting.without_asides(text, bench), bench)
    sentences = splitting.sentences(text)
    deeds = " ".join(each for each in sentences if not _is_question(each, bench))
    # "Should make a cloud, right? I'm making one." asks nothing.
    if deeds != " ".join(sentences) and not talk().resolving.search(sentences[-1]):
        # "How bad is the door? Patch it." is an order, and its "it" needs the question.
        if not deeds or (leading(deeds, bench).score < SURE and not splitting.points_back(deeds)):
            return Heard(text, text, is_question=True)
        if leading(text, bench).score < CONFIDENT:
            return Heard(text, text, is_question=True)
        text = text if splitting.points_back(deeds) else deeds
    guess, before = guessed(text), leading(text, bench).score
    is_guess = guess != text and before < SURE + 2 and leading(guess, bench).score >= max(before + 2, SURE)
    is_guess = is_guess or (guess != text and _is_salvage(guess) and not _is_salvage(text))
    text = guess if is_guess else text
    if not is_guess and _is_unknown(text):
        return Heard(text, text, is_foreign=True)
    return Heard(text, *splitting.first_and_rest(text, bench), is_guess=is_guess)


def _is_salvage(text: str) -> bool:
    return bool(read(text).found(HANDLING, "salvage"))


def _is_foreign(text: str) -> bool:
    typed = [word for word in text.translate(splitting.NO_MARKS).split() if word.isalpha()]
    foreign = sum(word in talk().words["foreign"] or not word.isascii() for word in typed)
    english = sum(word in lexicon().vocabulary and len(word) > 2 for word in typed)
    return foreign > english or (foreign == english > 1)


def _is_unknown(text: str) -> bool:
    words = [word for word in read(text).words if word.text.isalpha()]
    return len(words) > 1 and not any(word.forms[-1] in lexicon().vocabulary for word in words)


def _is_question(sentence: str, bench: Bench) -> bool:
    lists, typed = talk().words, sentence.translate(splitting.NO_MARKS).split()
    if not typed:
        return False
    if len(typed) == 1 and typed[0] in lists["alone"]:
        return True
    first, second = [*typed, ""][:2]
    is_marked = sentence.rstrip("! ").endswith("?")
    if first == "have" and talk().looking_over.search(sentence):
        return not splitting.has_order_after_first(sentence, bench)
    if first == "do" and ({"if", "or"} & set(typed) or is_marked) and second not in lexicon().determiners:
        return True
    if first in ("do", "have", "got"):
        return second in ("i", "we", "you", "wolves", "they", "enough") or (is_marked and first != "have")
    if first == "if" and talk().asking_if.search(sentence):
        return True
    if first in lists["asking"]:
        is_inverted = first not in (
            "will",
            "should",
            "would",
            "could",
            "can",
            "am",
            "any",
            "anything",
            "when",
        )
        return (
            is_marked
            or is_inverted
            or second in ("i", "we", "the", "my", "this", "that", "they", "it", "is", "does", "do", "will")
        )
    if _is_look(typed) or talk().looking_over.search(sentence):
        # At the study, to look into a thing is research. Elsewhere a look may only lead up to the deed.
        lead = leading(sentence, bench)
        is_research = lead.goal == "lore" and lead.score > SURE + 2
        return not (is_research or splitting.has_order_after_first(sentence, bench))
    if first in ("tell", "remind") and second == "me":
        return True
    if talk().asking_within.search(sentence) and not _has_a_point(sentence, bench):
        return True
    asks_later = any(
        part.split()[:1] and part.split()[0] in lists["asking"] | {"do"}
        for part in sentence.replace(":", ",").split(",")
    )
    return is_marked and (asks_later or leading(sentence, bench).score < SURE + 2)


def _has_a_point(sentence: str, bench: Bench) -> bool:
    lead = leading(sentence, bench)
    return lead.is_order or lead.score > SURE + 2


def _is_look(typed: list[str]) -> bool:
    skipped = lexicon().openers | {
        "take",
        "have",
        "a",
        "good",
        "close",
        "closer",
        "quick",
        "want",
        "lean",
        "in",
    }
    verb = next((word for word in typed if word not in skipped), "")
    if f"{verb} to" in " ".join(typed) or f"{verb} after" in " ".join(typed):
        return False
    return any(
        form in talk().words["looking"] for form in (verb, verb.removesuffix("s"), verb.removesuffix("ing"))
    )
