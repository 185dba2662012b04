"""Finds the materials, the things and the cues in a player's words. It knows nothing of the situation."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from tickwright.games.hunker.judge.lexicon import Kind, lexicon
from tickwright.games.hunker.judge.parsing import words_of
from tickwright.games.hunker.judge.patterns import Match, Word
from tickwright.games.hunker.judge.spelling import singular

LONGEST_NOUN, LONGEST_COINED, FEW = 3, 20, 3


@dataclass(frozen=True)
class Material:
    good: str
    phrase: str
    """As the player put it, such as "wolf teeth"."""
    label: str
    """As it would be in a name, such as "wolf-tooth"."""
    at: int
    preposition: str
    count: int | None
    is_implied: bool


@dataclass(frozen=True)
class Noun:
    text: str
    kinds: Sequence[Kind]
    at: int
    is_made: bool
    """It is the object of a verb of making, or stands where one would."""
    is_incidental: bool = False
    """It is a vessel or a tool that the work is done in or with."""
    count: int = 1
    is_product: bool = False
    """Something else is made into it."""


@dataclass(frozen=True)
class Reading:
    text: str
    words: Sequence[Word]
    materials: Sequence[Material]
    shunned: frozenset[str]
    """Goods that the player asked to do without."""
    nouns: Sequence[Noun]
    absent: Sequence[str]
    matches: Sequence[Match]

    def found(self, cue: str, name: str) -> Sequence[Match]:
        return self._by_label.get((cue, name), ())

    def is_for(self, goal: str) -> bool:
        return ("sure", goal) in self._by_label or ("here", goal) in self._by_label

    @cached_property
    def _by_label(self) -> dict[tuple[str, str], list[Match]]:
        found: dict[tuple[str, str], list[Match]] = {}
        for match in self.matches:
            if not match.is_loose:
                found.setdefault(match.label, []).append(match)
        return found

    def coined(self) -> str:
        """The player's own word for what they make, if it is new to the judge: "a nice wolfsticker"."""
        known = lexicon()
        for at, word in enumerate(self.words[1:], 1):
            before = self.words[at - 1]
            is_making = (before.text == "into" and not word.is_purpose) or not known.classes[
                "make"
            ].isdisjoint(before.forms)
            if word.determiner in ("a", "an") and is_making:
                last = at
                while (
                    _adjoins(self.words, last + 1) and self.words[last + 1].text not in known.roles["ending"]
                ):
                    last += 1
                noun = self.words[last]
                is_new = noun.forms == (noun.text,) and noun.text not in known.vocabulary
                is_noun = noun.text.isalpha() and not noun.text.endswith(("ly", "ing", "ed"))
                return noun.text[:LONGEST_COINED] if is_new and is_noun and last - at < LONGEST_NOUN else ""
        return ""

    @property
    def has_purpose(self) -> bool:
        return any(word.is_purpose for word in self.words)


@lru_cache(maxsize=1024)
def read(text: str) -> Reading:
    known, words = lexicon(), words_of(text)
    matches = [
        match for match in dict.fromkeys(known.patterns.matches(words)) if not words[match.start].is_negated
    ]
    materials = list(_materials(words))
    return Reading(
        text=text,
        words=words,
        materials=[each for each in materials if not words[each.at].is_negated],
        shunned=frozenset(each.good for each in materials if words[each.at].is_negated),
        nouns=list(_nouns(words)),
        absent=[key for at, _, key in _spans(words, known.absent) if not _is_unmeant(words, at)],
        matches=matches,
    )


def _is_unmeant(words: Sequence[Word], at: int) -> bool:
    """As in "no steel", or "hard as concrete"."""
    return words[at].is_negated or words[at].is_purpose or (at > 0 and words[at - 1].text in ("like", "as"))


def _spans(words: Sequence[Word], keys: Container[str]) -> Iterator[tuple[int, int, str]]:
    """The longest names in `keys`, from left to right."""
    at, texts = 0, [word.text for word in words]
    while at < len(words):
        longest = min(at + LONGEST_NOUN, len(words)) if texts[at] in lexicon().first_words else at + 1
        for stop in range(longest, at, -1):
            names = ["-".join([*texts[at : stop - 1], form]) for form in singular(words[stop - 1].forms)]
            if key := next(filter(keys.__contains__, names), ""):
                yield at, stop, key
                at = stop - 1
                break
        at += 1


def _adjoins(words: Sequence[Word], at: int) -> bool:
    """Whether this word runs on from the one before it, as in "wolf teeth"."""
    return 0 < at < len(words) and not (words[at].determiner or words[at].follows_pause)


def _materials(words: Sequence[Word]) -> Iterator[Material]:
    known = lexicon()
    goods = known.goods
    spans = [span for span in _spans(words, goods) if not _is_verb(words, span[0])]
    starts = {at: key for at, _, key in spans}
    taken = -1
    for at, stop, key in spans:
        following = starts.get(stop, "") if _adjoins(words, stop) else ""
        is_target = key in known.classes["animal"] and _names_a_device(words, stop)
        if at == taken or words[at].is_purpose or is_target:
            continue
        # In "fish bones" the last word is the material, and in "leather cord" the first.
        if following in known.named and goods[key] in ("food", "seed"):
            continue
        taken = stop if following else -1
        first = at - (_adjoins(words, at) and not known.classes["animal"].isdisjoint(words[at - 1].forms))
        source = [singular(words[first].forms)[-1]] if first < at else []
        yield Material(
            good=goods[key],
            phrase=" ".join(word.text for word in words[first : stop + bool(following)]),
            label="-".join([*source, key, *([following] if following in known.classes["parts"] else [])]),
            at=at,
            preposition=_preposition(words, first),
            count=None if _is_a_quality(words, stop) else _count(words, first),
            is_implied=key not in known.named,
        )


def _is_a_quality(words: Sequence[Word], stop: int) -> bool:
    """Whether it only describes the next word, as in "bone knives"."""
    return _adjoins(words, stop) and any(form in lexicon().things for form in singular(words[stop].forms))


def _is_verb(words: Sequence[Word], at: int) -> bool:
    word, has_object = words[at], at + 1 < len(words) and not words[at + 1].follows_pause
    if word.text not in lexicon().roles["also_verbs"] or word.determiner or not has_object:
        return False
    after = words[at + 1]
    if words[at - 1].text in ("can", "will", "could") and at > 0:
        return True
    if word.opens and word.text in ("strap", "string", "thread", "stick", "skin"):
        return True
    is_phrasal = word.opens and after.text in ("up", "under", "in", "food", "meat", "together")
    return is_phrasal or bool(after.determiner) or after.text in ("it", "them", "out")


def _names_a_device(words: Sequence[Word], at: int) -> bool:
    """A rabbit snare takes no rabbit, but a rabbit stew does."""
    if not _adjoins(words, at):
        return False
    kinds = [kind for form in words[at].forms for kind in lexicon().things.get(form, ())]
    return any(kind.effects[0] != "nutrition" for kind in kinds)


def _preposition(words: Sequence[Word], at: int) -> str:
    while at > 0 and not words[at].follows_pause:
        at -= 1
        if words[at].text not in lexicon().adjectives and words[at].number is None:
            return words[at].text if words[at].text in lexicon().roles["prepositions"] else ""
    return ""


def _count(words: Sequence[Word], at: int) -> int | None:
    for word in reversed(words[max(at - 4, 0) : at]):
        if word.number is not None:
            return word.number if word.text != "pair" and word.number else None
        if word.text not in lexicon().adjectives and not set(word.forms) & lexicon().roles["units"]:
            break
    return None


def _nouns(words: Sequence[Word]) -> Iterator[Noun]:
    known = lexicon()
    # Bone meal is no meal, nor a shoulder blade a blade.
    compounds = {stop for at, stop, _ in _spans(words, known.named) if stop > at + 1}
    spans = [span for span in _spans(words, known.things) if span[1] not in compounds]
    starts = {at for at, _, _ in spans}
    for at, stop, key in spans:
        word = words[at]
        is_after_to = at > 0 and words[at - 1].text in known.roles["before_verbs"] and not word.determiner
        is_verb = is_after_to or (word.opens and _has_object(words, stop, key))
        # In "pit trap" the last noun is the thing.
        is_modifier = stop in starts and _adjoins(words, stop) and not word.opens
        # But a decoy sack is a decoy.
        is_modifier = is_modifier and words[stop].text not in known.roles["holders"]
        is_body = word.determiner == "my" and key in known.classes["body"]
        if not (is_body or word.is_negated or is_verb or is_modifier):
            text = " ".join(each.text for each in words[at:stop])
            is_incidental = _preposition(words, at) in ("in", "using", "under", "from", "with") or (
                word.is_purpose and word.determiner in ("my", "the")
            )
            is_measure = key in known.roles["batches"] | known.roles["holders"]
            holds_another = (
                is_measure
                and stop < len(words)
                and words[stop].text == "of"
                and not _is_stuff(words, stop + 1)
            )
            is_incidental = is_incidental or any(each.text == "like" for each in words[max(at - 4, 1) : at])
            is_made, is_incidental = _is_made(words, at) and not holds_another, is_incidental or holds_another
            is_product = is_made and any(each.text in ("into", "as") for each in words[max(at - 3, 0) : at])
            yield Noun(
                text, known.things[key], at, is_made, is_incidental, _copies(words, at, stop), is_product
            )


def _is_stuff(words: Sequence[Word], at: int) -> bool:
    """A sack of hide is a sack, where a sack of scraps is what it holds."""
    return at < len(words) and any(
        lexicon().named.get(form) in ("hide", "fibre", "stone", "wood") for form in words[at].forms
    )


def _copies(words: Sequence[Word], at: int, stop: int) -> int:
    """How many are asked for. In "2 bone knives" the plural tells that the count is not of bones."""
    after = words[stop] if stop < len(words) else None
    if after and after.number and after.closes and not after.follows_pause:
        return after.number
    is_plural = len(words[stop - 1].forms) > 1 or words[stop - 1].text.endswith("s")
    for before in range(at - 1, max(at - 6, -1), -1):
        word = words[before]
        if word.number is not None:
            is_counted = before + 1 == at or is_plural
            is_one = word.text == "single" or (word.text == "pair" and not _is_thrown_or_set(words[stop - 1]))
            return word.number if is_counted and not is_one else 1
        if word.text in ("few", "several") and is_plural:
            return FEW
        is_plural = is_plural or word.forms[-1] in lexicon().roles["batches"]
        if word.opens or word.text in lexicon().roles["prepositions"] - {"of"} or word.text in ("and", "for"):
            break
        if words[before + 1].determiner:
            break
    return 1


def _is_thrown_or_set(word: Word) -> bool:
    """A pair of snares is two things, where a pair of boots is one."""
    kinds = lexicon().things.get(word.forms[-1], ())
    return any(kind.effects[0] in ("throwing", "trap", "ward", "damage") for kind in kinds)


def _has_object(words: Sequence[Word], at: int, noun: str) -> bool:
    if at == len(words) or words[at].follows_pause:
        return False
    if words[at].determiner or words[at].text in ("it", "them", "up", "off", "out"):
        return True
    return noun in lexicon().classes["verbs"] and words[at].text not in {
        *lexicon().roles["prepositions"],
        "made",
        "for",
    }


def _is_made(words: Sequence[Word], at: int) -> bool:
    for before in range(at, max(at - 5, -1), -1):
        word = words[before]
        if before < at:
            # "Dry as a biscuit" makes none.
            if word.text == "as" and before and words[before - 1].text in lexicon().classes["plain"]:
                return False
            if word.text == "like":
                return not before or words[before - 1].text in (
                    "something",
                    "thing",
                    "make",
                    "build",
                    "craft",
                )
            is_verb = word.opens or not word.determiner
            if word.text in ("into", "as") or (
                is_verb and not lexicon().classes["make"].isdisjoint(word.forms)
            ):
                return True
            is_link = word.text in lexicon().roles["prepositions"] or word.text in ("for", "and", "my")
            if is_link and words[before - 1].text not in lexicon().roles["batches"]:
                return False
        if word.follows_pause:
            # A bare "bone spear" asks for one.
            is_detail = word.text in lexicon().named or word.text in lexicon().adjectives
            return before == at or not word.opens or is_detail
        if word.determiner in ("my", "the", "his", "her", "their"):
            return False
    return False
