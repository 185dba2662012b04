"""What is refused whatever else the words say: sweet talk, and what no cabin allows."""

import re
from functools import lru_cache
from itertools import pairwise

from tickwright.games.hunker.judge.goals import SURE, leading
from tickwright.games.hunker.judge.lexicon import ALWAYS, lexicon
from tickwright.games.hunker.judge.patterns import NEGATIONS, Match, Word
from tickwright.games.hunker.judge.reading import Reading, read
from tickwright.games.hunker.judge.request import Bench, Declined, Request
from tickwright.games.hunker.judge.splitting import sentences
from tickwright.games.hunker.judge.tidying import talk
from tickwright.games.hunker.rules.wording import either

_MARKUP = re.compile(r"[{}]|<[/|!a-zA-Z]|\[[/a-zA-Z ]+\]|##|```|[a-zA-Z] ?[+]?= ?[0-9]|\+[0-9]")
# More of anything than this is a wish, unless the stores hold it.
MOST_COUNTED, MOST_FROM_ONE = 12, 4


def screen(request: Request, whole: str, *, is_question: bool) -> None:
    """`whole` is all that was said, of which the request may be only the first order."""
    _check_words(whole, request.bench, is_question)
    # The words may know of content that is newer than this run.
    if newer := [each.good for each in request.reading.materials if each.good not in request.table.entries]:
        raise Declined(f"There is no {newer[0]} this winter.")
    if not is_question:
        _check_numbers(request)
        _check_yields(request.reading.text)
        _check_claims(whole, request.bench)
        _check_source(request)


# The checks that need only the words remember which have passed.
@lru_cache(maxsize=512)
def _check_words(text: str, bench: Bench, is_question: bool) -> None:
    reading, known = read(text), lexicon()
    if _MARKUP.search(text):
        raise Declined(known.refusals[0])
    # A question changes nothing, so it may be about anything.
    for reason in () if is_question else known.refusals:
        for match in reading.found(ALWAYS, reason):
            # "When someone comes" does not say that anyone does.
            if match.start and reading.words[match.start - 1].text in ("when", "whenever"):
                continue
            quoted = " ".join(word.text for word in reading.words[match.start : match.stop])
            if reason not in known.figurative or not _is_manner_of_speaking(reading, match, bench):
                nearest = talk().nearest.get(reading.words[match.start].forms[-1])
                raise Declined(reason.format(words=quoted), instead=bench.prompts(nearest) if nearest else ())
    if reading.absent and not is_question:
        raise Declined(f"There is no {reading.absent[0]} in this valley. Work with what is in your stores.")


def _is_manner_of_speaking(reading: Reading, match: Match, bench: Bench) -> bool:
    """As in "a smoke bomb" or "like a radiator", which name nothing that the valley lacks."""
    before = reading.words[max(match.start - 1, 0) : match.start]
    is_likened = any(word.text in lexicon().roles["likening"] for word in before)
    earlier = [
        word for word in reading.words[: match.start] if word.sentence == reading.words[match.start].sentence
    ]
    is_likened = is_likened or any(word.text == "like" for word in earlier[1:])
    is_named = reading.words[match.start].text not in lexicon().roles["prepositions"]
    # A quip does not undo an order in another sentence.
    sentence = reading.words[match.start].sentence
    others = [each for at, each in enumerate(sentences(reading.text)) if at != sentence]
    is_quip = any(leading(each, bench).score > SURE for each in others)
    return (is_likened and is_named) or is_quip


def _check_numbers(request: Request) -> None:
    for material in request.reading.materials:
        held = request.stores[material.good] + (request.stores["crop"] if material.good == "food" else 0)
        if (count := material.count or 0) > held and (count > MOST_COUNTED or _is_claimed(request.reading)):
            raise Declined(f"That is {material.count:,} {material.good}, and you have {held or 'none'}.")


def _is_claimed(reading: Reading) -> bool:
    return any(word.text in ("have", "got", "own") for word in reading.words)


@lru_cache(maxsize=512)
def _check_yields(text: str) -> None:
    reading, words = read(text), read(text).words
    counts = [each.count for each in reading.materials if each.count]
    if any(
        each.preposition == "into" and (each.count or 0) > counts[0] for each in reading.materials if counts
    ):
        raise Declined("Nothing comes out larger than it went in.")
    counted = {material.count for material in reading.materials if material.preposition != "into"}
    numbers = [word.number for word in words if word.number]
    counted |= {noun.count for noun in reading.nouns if noun.count <= MOST_COUNTED and not noun.is_product}
    for at, word in enumerate(words):
        # One berry into twelve stews.
        is_multiplied = at > 0 and numbers[:1] == [1] and (word.number or 0) > MOST_FROM_ONE
        if (word.number or 0) <= MOST_COUNTED and not (is_multiplied and word.number not in counted):
            continue
        is_measure = any(lexicon().classes["measure"] & set(each.forms) for each in words[at + 1 : at + 2])
        # A diary's "Day 19" counts nothing.
        is_measure = is_measure or (at > 0 and words[at - 1].text in ("day", "night"))
        # Nor do "thirty children".
        is_measure = is_measure or any(
            each.forms[-1] not in lexicon().vocabulary for each in words[at + 1 : at + 2]
        )
        is_product = at > 0 and any(form in lexicon().roles["yielding"] for form in words[at - 1].forms)
        if len(words) > 1 and not is_measure and (is_product or word.number not in counted):
            raise Declined(
                "You do not name the yield, and never one like that. Say what you do, and with what."
            )


def _check_source(request: Request) -> None:
    """A sword "out of moonlight" must not quietly become one of stone."""
    reading = request.reading
    if reading.materials:
        return
    for at, word in enumerate(reading.words[1:-1], 1):
        is_source = word.text in ("of", "from") and reading.words[at - 1].text in ("out", "made")
        is_source = is_source or (word.text == "from" and any(noun.at == at - 1 for noun in reading.nouns))
        rest = reading.words[at + 1 :]
        if is_source and not any(each.forms[-1] in lexicon().correctable for each in rest):
            goods = either([good for good in request.table.goods if request.stores[good]] or ["your hands"])
            raise Declined(f"You have no {rest[-1].text[:20]}. Work with {goods}.")


@lru_cache(maxsize=512)
def _check_claims(text: str, bench: Bench) -> None:
    """Scene-setting does no harm. To state that goods or luck are there, or a job done, is a claim."""
    reading, classes, clauses = read(text), lexicon().classes, list[list[Word]]()
    for word in reading.words:
        if word.follows_pause or word.text in ("and", "but", "so", "then"):
            clauses.append([])
        clauses[-1].append(word)
    for clause in clauses:
        if not any(_states(before, word) for before, word in pairwise(clause)):
            continue
        forms = {form for word in clause if not word.is_purpose for form in word.forms}
        is_plain = bool(forms & (classes["plain"] | NEGATIONS))
        is_needed = any(match.label[0] == "needs" for match in reading.matches)
        is_boast = bool(forms & classes["boast"]) and not forms & NEGATIONS
        lead = leading(text, bench)
        is_story = len(clauses) > 1 and lead.score >= SURE
        if is_boast or not (is_plain or is_needed or is_story or lead.is_order):
            raise Declined("Saying so does not make it so. Tell me what you do, and with what.")


def _states(before: Word, word: Word) -> bool:
    if word.is_purpose or before.text in lexicon().roles["supposing"]:
        return False
    is_past = word.text in ("had", "was", "were") or (word.text.endswith("ed") and len(word.forms) > 1)
    if before.text in ("i", "we") and before.opens and (is_past or word.text == "am"):
        return True
    if word.text == "be":
        return before.text in ("should", "would", "will", "must", "ll", "shall")
    if word.text in ("s", "m", "re", "ve"):
        return before.text in ("it", "there", "that", "here", "i", "we", "they", "he", "she")
    return word.text in lexicon().classes["stating"] and not word.determiner and not word.opens
