"""The word lists, loaded once."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tickwright.games.hunker.judge.patterns import Patterns
from tickwright.kit import Fields

FOLDER = Path(__file__).parent / "words"
CUES = ("sure", "here", "hints", "traits", "craft")
ALWAYS, ASIDE, HANDLING = "always", "unless_outweighed", "handling"


class Goal:
    """A gain or an effect."""

    def __init__(self, entry: Fields) -> None:
        self.doing: str = entry["doing"]
        self.usual: tuple[str, ...] = tuple(entry.get("from", "").split())
        self.joins: list[str] = entry.get("joins", "").split()
        self.amount: int = entry.get("amount", 1)
        self.noun: str = entry.get("noun", "")
        self.prime: dict[str, int] = entry.get("prime", {})
        self.shapes: dict[str, str] = entry.get("shapes", {})


@dataclass(frozen=True)
class Kind:
    """What a noun does, and what it is usually made from."""

    effects: tuple[str, ...]
    usual: tuple[str, ...]


class Lexicon:
    def __init__(self) -> None:
        grammar, materials, refusals = _read("grammar"), _read("materials"), _read("refusals")
        small = _sets({name: words for name, words in grammar.items() if isinstance(words, str)})
        self.determiners, self.openers = small["determiners"], small["openers"]
        self.adjectives, self.ambition, self.modesty = (
            small["adjectives"],
            small["ambition"],
            small["modesty"],
        )
        self.classes, self.roles = _sets(grammar["classes"]), _sets(grammar["roles"])
        self.numbers: dict[str, int] = grammar["numbers"]
        self.forms = {form: word for word, forms in grammar["forms"].items() for form in forms.split()}
        self.named, self.implied = (_goods(materials[name]) for name in ("named", "implied"))
        self.goods = self.implied | self.named
        self.absent = frozenset(materials["absent"]["words"].split())
        self.things: dict[str, list[Kind]] = {}
        for entry in _read("things")["things"]:
            kind = Kind(tuple(entry["does"].split()), tuple(entry["from"].split()))
            for noun in entry["words"].split():
                self.things.setdefault(noun, []).append(kind)
        self.voice = _read("voice")
        self.patterns = Patterns(self.classes)
        self.goals: dict[str, Goal] = {}
        for name, entry in (_read("gains") | _read("effects")).items():
            self.goals[name] = Goal(entry)
            for cue in CUES:
                self.patterns.add((cue, name), entry.get(cue, ""))
        self.leanings: dict[str, dict[str, str]] = grammar["leanings"]
        welcome = set(self.patterns.vocabulary)
        for tier, entries in refusals.items():
            for entry in entries:
                self.patterns.add((tier, entry["reason"]), entry["patterns"])
        self.refusals = [entry["reason"] for entry in refusals[ALWAYS]]
        for name, patterns in grammar[HANDLING].items():
            self.patterns.add((HANDLING, name), patterns)
        nouns = (*self.named, *self.implied, *self.absent, *self.things)
        self.first_words = {noun.partition("-")[0] for noun in nouns if "-" in noun}
        """Of the nouns that have more than one."""
        parts = {part for noun in nouns for part in noun.split("-")}
        self.vocabulary = parts.union(
            self.patterns.vocabulary, self.numbers, self.forms.values(), *small.values()
        )
        self.correctable = self.vocabulary - (self.patterns.vocabulary - welcome - set(nouns)) - self.absent
        """What a slip may be taken for. Nobody is refused for a word that they did not type."""


lexicon = cache(Lexicon)


def _read(name: str) -> Fields:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def _sets(lists: dict[str, str]) -> dict[str, frozenset[str]]:
    return {name: frozenset(words.split()) for name, words in lists.items()}


def _goods(lists: dict[str, str]) -> dict[str, str]:
    return {word: good for good, words in lists.items() for word in words.split()}
