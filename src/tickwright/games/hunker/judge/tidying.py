"""Clears away what people say around an order: slang, asides, speech and the talk of the gaming table."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache

from tickwright.games.hunker.judge.lexicon import lexicon, word_list

_MARKS = str.maketrans({"’": "'", "\u2018": "'", "“": '"', "”": '"', "…": "...", "–": " - ", "—": " - "})
_STAGE_MARKS = re.compile(r"[*_~]+")
_SLANG = re.compile(r"w/o(?:ut)?\b|w/|(?<!&)&(?!&)|'?[a-z0-9]+(?:'[a-z]+)?", re.ASCII)
_SPEECH = re.compile(r'"[^"]*[,.!?]"')
_DRAWL = re.compile(r"([a-y])\1{2,}")


class Talk:
    """`words/talk.toml`, compiled."""

    def __init__(self) -> None:
        lists = word_list("talk")
        rewrites = lists["rewrites"]
        self.slang = {word: plain for plain, words in lists["slang"].items() for word in words.split()}
        self.rewrites = [
            *((re.compile(each, re.ASCII), " ") for each in rewrites["dropped"]),
            *((re.compile(each, re.ASCII), " i ") for each in rewrites["doer"]),
            *((re.compile(each, re.ASCII), plain) for each, plain in lists["meanings"].items()),
        ]
        self.asking_leave, self.second_thoughts, self.again = (
            re.compile(rewrites[name], re.ASCII) for name in ("asking_leave", "second_thoughts", "again")
        )
        self.asking_within, self.asking_if, self.looking_over = (
            re.compile(rewrites[name], re.ASCII) for name in ("asking_within", "asking_if", "looking_over")
        )
        self.resolving = re.compile(rewrites["resolving"], re.ASCII)
        self.fractions: dict[str, list[int]] = lists["fractions"]
        self.share = re.compile(
            rf"(?<!eat )\b(?:an? |one |the )?(?:(?P<word>{'|'.join(self.fractions)})(?: but (?P<kept>\w+))?"
            r"|(?P<top>\d{1,3}) ?(?:/(?P<bottom>[1-9])|%| percent))"
            r"(?P<link>(?: of)?(?: (?:my|the|our))?)(?: (?:remaining|fresh|raw|spare|dry))? (?P<good>\w+)",
            re.ASCII,
        )
        self.words = {name: frozenset(words.split()) for name, words in lists["words"].items()}
        self.nearest = {word: goal for goal, words in lists["nearest"].items() for word in words.split()}


talk = cache(Talk)


@lru_cache(maxsize=1024)
def tidied(typed: str) -> str:
    # The tables of Unicode 3.2 are frozen in every Python.
    text = unicodedata.ucd_3_2_0.normalize("NFKC", typed.translate(_MARKS))
    text = _DRAWL.sub(r"\1\1", text.encode(errors="replace").lower().decode())
    # What a character says aloud is colour, if they also do something.
    if len((deeds := _SPEECH.sub(", ", text)).split()) > 3:
        text = deeds
    text = _SLANG.sub(lambda found: talk().slang.get(found[0], found[0]), _STAGE_MARKS.sub(", ", text))
    for pattern, plain in talk().rewrites:
        text = pattern.sub(plain, trimmed(text))
    return trimmed(text) or "..."


@lru_cache(maxsize=1024)
def is_again(typed: str) -> bool:
    return talk().again.match(tidied(typed)) is not None


def trimmed(text: str) -> str:
    return " ".join(text.split()).strip(" ,;:-").lstrip(".! ")


def with_counts(text: str, stores: Mapping[str, int]) -> str:
    """Turns "half my wood" into "5 wood"."""

    def counted(found: re.Match[str]) -> str:
        known, noun = lexicon(), found["good"]
        good = known.named.get(noun) or known.named.get(noun.removesuffix("s"), "")
        # "Half rations" is a small supper, and "a third log" is one log.
        if good not in stores or not (found["link"] or found["word"] in ("all", "every", "every last")):
            return found[0]
        if found["word"]:
            top, bottom = talk().fractions[found["word"]]
        else:
            top, bottom = int(found["top"]), int(found["bottom"] or 100)
        kept = found["kept"] or "0"
        left = int(kept[:3]) if kept.isdigit() else known.numbers.get(kept, 0)
        return f"{max(stores[good] * top // bottom - left, 1)} {noun}"

    return talk().share.sub(counted, text) if _has_share(text) else text


@lru_cache(maxsize=1024)
def _has_share(text: str) -> bool:
    return talk().share.search(text) is not None
