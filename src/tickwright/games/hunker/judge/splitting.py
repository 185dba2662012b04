"""Parts a text: what was taken back from what was meant, and a first order from those that follow."""

import re

from tickwright.games.hunker.judge.goals import CONFIDENT, SURE, Lead, leading
from tickwright.games.hunker.judge.lexicon import ALWAYS, HANDLING, lexicon
from tickwright.games.hunker.judge.reading import read
from tickwright.games.hunker.judge.request import Bench
from tickwright.games.hunker.judge.spelling import guessed
from tickwright.games.hunker.judge.tidying import talk, trimmed

NO_MARKS = str.maketrans(dict.fromkeys(".,;:!?'\"()-¿¡", " "))
_SENTENCES = re.compile(r"(?<=[?!.])\s+")
_LINKS = re.compile(
    r"((?:[,;.!]+ ?| (?=(?:and|then|also|plus|after that|afterwards)\b))"
    r"(?:(?:and|then|also|plus|after that|afterwards|next|while (?:i am at it|it \w+))\b,? ?)*)",
    re.ASCII,
)
_STRONG_LINK = re.compile(r"[;.!]|then|also|plus|after|next")
_BRACKETS = re.compile(r"\([^()]*\)")
_NEXT_STEP = re.compile(r"then|after|also|next")
_PRONOUN = re.compile(r"\b(?:it|them)\b")
_INSTEAD = re.compile(r"\b(?:instead(?! of)|first|make it|make that)\b")
MOST_PARTS = 8


def sentences(text: str) -> list[str]:
    return _SENTENCES.split(text)


def points_back(text: str) -> bool:
    return _PRONOUN.search(text) is not None


def without_asides(text: str, bench: Bench) -> str:
    """Drops what is in brackets, if it names no material and the order is whole without it."""
    rest = trimmed(_BRACKETS.sub(lambda found: found[0] if _has_detail(found[0]) else " ", text))
    return rest if rest != text and leading(guessed(rest), bench).score >= SURE else text


def _has_detail(text: str) -> bool:
    reading = read(text)
    return bool(
        reading.materials or reading.shunned or any(each.label[0] == ALWAYS for each in reading.matches)
    )


def settled(text: str, bench: Bench) -> str:
    """What the player meant in the end, with whatever it borrows from the words that were taken back."""
    parts = [part for part in map(trimmed, talk().second_thoughts.split(text)) if read(part).words]
    if len(parts) < 2 or leading(parts[0], bench).score < CONFIDENT - 1:
        return text
    head, tail = parts[0].rstrip(". "), trimmed(_INSTEAD.sub("", parts[-1])) or parts[-1]
    before, after = read(head), read(tail)
    if points_back(tail) and not any(word.refers for word in after.words):
        # "The fire is low. Scratch that, I build it up" needs what was said in between.
        if parts[2:] and leading(between := f"{parts[-2]}, {tail}", bench).score >= SURE:
            return between
        things = [noun.text for noun in before.nouns if not noun.is_made]
        if objects := things or [each.phrase for each in before.materials]:
            tail = _PRONOUN.sub(f"the {objects[0]}", tail, count=1)
    lead = leading(tail, bench)
    if lead.score >= SURE:
        return tail
    if after.materials and (made := next((noun for noun in before.nouns if noun.is_made), None)):
        return f"make a {made.text} from {after.materials[0].phrase}"
    carried = f"{_verb(head)} {tail}"
    if leading(carried, bench).score > max(lead.score, SURE) or not lead.score:
        return carried if leading(carried, bench).score else tail
    return tail


def has_order_after_first(text: str, bench: Bench) -> bool:
    parts = _LINKS.split(text)[::2]
    if len(parts) < 2:
        return False
    rest = " and ".join(parts[1:])
    return leading(text if points_back(rest) else rest, bench).score > SURE + 2


def first_and_rest(text: str, bench: Bench) -> tuple[str, str]:
    """The order to rule on now, and the words that are left. The steps of one job stay together."""
    pieces = _LINKS.split(text, MOST_PARTS)
    first: Lead | None = None
    first_at = 0
    for at in range(0, len(pieces), 2) if pieces[1:] else ():
        part = pieces[at]
        carried = _carried_verb(pieces[first_at], part) if first else ""
        lead = leading(carried + part, bench)
        if first is None or _leads_up(pieces[first_at], first, lead, bench):
            if first is not None:
                return first_and_rest("".join(pieces[at:]), bench)
            if _is_a_step(lead, "".join(pieces[at + 1 : at + 2]), bench):
                lead = lead._replace(is_order=True)
            if lead.is_order or read(part).found(HANDLING, "prelude"):
                first, first_at = lead, at
        elif _is_another_order(first, lead, part, bench):
            links = [each for each in range(first_at + 1, at, 2) if _STRONG_LINK.search(pieces[each])]
            cut = links[-1] if links else at - 1
            now, rest = "".join(pieces[:cut]), carried * (cut == at - 1) + "".join(pieces[cut + 1 :])
            if points_back(part) and (named := read(now).materials):
                rest = _PRONOUN.sub(f"the {named[0].phrase}", rest, count=1)
            # What can be done here comes first.
            return (rest, now) if bench.allows(lead.goal) and not bench.allows(first.goal) else (now, rest)
    return text, ""


def _is_a_step(lead: Lead, link: str, bench: Bench) -> bool:
    """A likely chore is an order if "then" follows it."""
    return lead.score > SURE and lead.goal not in bench.table.effects and _NEXT_STEP.search(link) is not None


def _leads_up(part: str, first: Lead, then: Lead, bench: Bench) -> bool:
    """Whether it only sets the scene, as "lie down" does before "and sleep"."""
    reading = read(part)
    is_scene = bool(reading.found(HANDLING, "prelude")) and not reading.has_purpose
    return is_scene and then.is_order and bench.allows(then.goal) and first.goal != then.goal


def _is_another_order(first: Lead, then: Lead, part: str, bench: Bench) -> bool:
    effects = bench.table.effects
    is_chore = then.goal not in effects and first.goal not in effects
    if not first.is_order or not (
        then.is_order or (is_chore and then.score > SURE and read(part).words[0].opens)
    ):
        return False
    if then.goal == first.goal:
        return False
    if is_chore:
        is_joined = then.goal in lexicon().goals[first.goal].joins and bench.allows(then.goal)
        return not is_joined and (then.is_order or not points_back(part))
    # Cord is twisted for the snare, and a snare is baited, in the same job.
    is_step = first.goal == "fibre" and not bench.allows("fibre")
    is_detail = then.goal in effects and first.goal in effects and not then.is_made
    is_new_thing = then.is_made and first.goal in ("lore", "fire", "walls", "door", "health")
    return is_new_thing or not (is_step or is_detail or points_back(part))


def _carried_verb(before: str, part: str) -> str:
    """The verb that "a coat" borrows in "make a spear and a coat"."""
    words, earlier = read(part).words, read(before).words
    if not words or not earlier:
        return ""
    has_means = any(word.text in lexicon().roles["prepositions"] for word in earlier)
    is_object = words[0].determiner or words[0].number or (len(words) <= 2 and not has_means)
    is_verb = (
        any(match.start == 0 and match.label[0] == "sure" for match in read(part).matches) and words[0].opens
    )
    is_verb = is_verb or (words[0].opens and not lexicon().classes["make"].isdisjoint(words[0].forms))
    is_part = has_means and not any(word.text in ("from", "of") for word in earlier)
    return f"{_verb(before)} " if is_object and not is_verb and not is_part else ""


def _verb(text: str) -> str:
    verbs = (word for word in read(text).words if word.opens and word.text not in lexicon().openers)
    verb = next(verbs, None)
    return (
        verb.text
        if verb and verb.text not in lexicon().things.keys() - lexicon().classes["verbs"]
        else "make"
    )
