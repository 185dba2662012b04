"""The word lists, loaded once."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tickwright.games.hunker.judge.patterns import Patterns
from tickwright.kit import Fields

FOLDER = Path(__file__).parent / "words"
CUES = ("sure", "here", "needs", "hints", "unless", "traits", "craft")
ALWAYS, ASIDE, HANDLING, TOPIC = "always", "unless_outweighed", "handling", "topics"


class Goal:
    """A gain or an effect."""

    def __init__(self, entry: Fields) -> None:
        self.doing: str = entry["doing"]
        self.order: str = entry["order"]
        """Plain words that ask for it."""
        self.aim: str = entry["aim"]
        """What it is for, as the judge says it back."""
        self.quality: str = entry.get("quality", "")
        """How a name shows it as a second effect."""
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
        grammar, materials, refusals = word_list("grammar"), word_list("materials"), word_list("refusals")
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
        for entry in word_list("things")["things"]:
            kind = Kind(tuple(entry["does"].split()), tuple(entry["from"].split()))
            for noun in entry["words"].split():
                self.things.setdefault(noun, []).append(kind)
        self.meant = frozenset(word_list("spelling")["meant"].split())
        self.voice = word_list("voice")
        self.patterns = Patterns(self.classes)
        self.goals: dict[str, Goal] = {}
        for name, entry in (word_list("gains") | word_list("effects")).items():
            self.goals[name] = Goal(entry)
            for cue in CUES:
                self.patterns.add((cue, name), entry.get(cue, ""))
        self.leanings: dict[str, dict[str, str]] = grammar["leanings"]
        welcome = set(self.patterns.vocabulary)
        for tier, entries in refusals.items():
            for entry in entries:
                self.patterns.add((tier, entry["reason"]), entry["patterns"])
        self.refusals = [entry["reason"] for entry in refusals[ALWAYS]]
        self.figurative = {entry["reason"] for entry in refusals[ALWAYS] if entry.get("may_be_figurative")}
        for group in (HANDLING, TOPIC):
            for name, patterns in grammar[group].items():
                self.patterns.add((group, name), patterns)
        self.topics = list(grammar[TOPIC])
        nouns = (*self.named, *self.implied, *self.absent, *self.things)
        topics = ("door", "house", "fire", "plants", "food", "hurt", "soil", "gap", "book")
        self.referents = frozenset(nouns).union(*(self.classes[name] for name in topics))
        """What "it" may stand for."""
        self.claims = {word: effect for effect, words in grammar["claims"].items() for word in words.split()}
        self.first_words = {noun.partition("-")[0] for noun in nouns if "-" in noun}
        """Of the nouns that have more than one."""
        parts = {part for noun in nouns for part in noun.split("-")}
        self.vocabulary = parts.union(
            self.patterns.vocabulary, self.numbers, self.forms.values(), *small.values()
        )
        self.correctable = self.vocabulary - (self.patterns.vocabulary - welcome - set(nouns)) - self.absent
        """What a slip may be taken for. Nobody is refused for a word that they did not type."""


lexicon = cache(Lexicon)


def word_list(name: str) -> Fields:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def _sets(lists: dict[str, str]) -> dict[str, frozenset[str]]:
    return {name: frozenset(words.split()) for name, words in lists.items()}


def _goods(lists: dict[str, str]) -> dict[str, str]:
    return {word: good for good, words in lists.items() for word in words.split()}
