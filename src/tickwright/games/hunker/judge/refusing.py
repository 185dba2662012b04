"""What is refused whatever else the words say: sweet talk, and what no cabin allows."""

import re

from tickwright.games.hunker.judge.case import Case, Declined
from tickwright.games.hunker.judge.lexicon import ALWAYS, lexicon

_MARKUP = re.compile(r"[{}]|<[/|!a-zA-Z]|\[[/a-zA-Z ]+\]|##|```|[a-zA-Z] ?[+]?= ?[0-9]|\+[0-9]")
_PRODUCTS = (
    "into",
    "get",
    "gain",
    "yield",
    "give",
    "produce",
    "for",
    "harvest",
    "collect",
    "restore",
    "heal",
)
# More of anything than this is a wish, unless the stores hold it.
MOST_COUNTED = 12


def screen(case: Case) -> None:
    reading, known = case.reading, lexicon()
    if _MARKUP.search(reading.text):
        raise Declined(known.refusals[0])
    for reason in known.refusals:
        if found := reading.found(ALWAYS, reason):
            raise Declined(reason.format(words=reading.quote(found[0].start, found[0].stop)))
    if reading.absent:
        raise Declined(f"There is no {reading.absent[0]} in this valley. Work with what is in your stores.")
    _check_numbers(case)


def _check_numbers(case: Case) -> None:
    reading, words = case.reading, case.reading.words
    for material in reading.materials:
        held = case.stores[material.good] + (case.stores["crop"] if material.good == "food" else 0)
        if (material.count or 0) > max(held, MOST_COUNTED):
            raise Declined(f"That is {material.count:,} {material.good}, and you have {held or 'none'}.")
    counted = {material.count for material in reading.materials if material.preposition != "into"}
    for at, word in enumerate(words):
        if (word.number or 0) <= MOST_COUNTED:
            continue
        is_measure = any(lexicon().classes["measure"] & set(each.forms) for each in words[at + 1 : at + 2])
        is_product = at > 0 and any(form in _PRODUCTS for form in words[at - 1].forms)
        if not is_measure and (is_product or word.number not in counted):
            raise Declined(
                "You do not name the yield, and never one like that. Say what you do, and with what."
            )
