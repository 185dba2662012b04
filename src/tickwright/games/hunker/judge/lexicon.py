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


@dataclass(frozen=True)
class Goal:
    """A gain or an effect."""

    doing: str
    usual: tuple[str, ...]
    joins: tuple[str, ...]
    amount: int
    noun: str
    prime: dict[str, int]
    shapes: dict[str, str]


@dataclass(frozen=True)
class Kind:
    """What a noun does, and what it is usually made from."""

    effects: tuple[str, ...]
    usual: tuple[str, ...]


class Lexicon:
    def __init__(self) -> None:
        grammar, materials = _read("grammar"), _read("materials")
        self.determiners, self.openers, self.adjectives, self.ambition = (
            frozenset(grammar[name].split()) for name in ("determiners", "openers", "adjectives", "ambition")
        )
        self.modesty = frozenset(grammar["modesty"].split())
        self.classes = {name: frozenset(words.split()) for name, words in grammar["classes"].items()}
        self.numbers: dict[str, int] = grammar["numbers"]
        self.forms = {form: word for word, forms in grammar["forms"].items() for form in forms.split()}
        self.named, self.implied = (_goods(materials[name]) for name in ("named", "implied"))
        self.absent = frozenset(materials["absent"]["words"].split())
        self.things: dict[str, list[Kind]] = {}
        for entry in _read("things")["things"]:
            kind = Kind(tuple(entry["does"].split()), tuple(entry["from"].split()))
            for noun in entry["words"].split():
                self.things.setdefault(noun, []).append(kind)
        self.voice, self.meanings = _read("voice"), _read("meanings")
        self.patterns = Patterns(grammar["classes"])
        self.goals = {
            name: self._goal(name, entry) for name, entry in (_read("gains") | _read("effects")).items()
        }
        self.leanings: dict[str, dict[str, str]] = grammar["leanings"]
        welcome = set(self.patterns.vocabulary)
        for tier, entries in _read("refusals").items():
            for entry in entries:
                self.patterns.add((tier, entry["reason"]), entry["patterns"])
        self.refusals = [entry["reason"] for entry in _read("refusals")[ALWAYS]]
        for name, patterns in grammar[HANDLING].items():
            self.patterns.add((HANDLING, name), patterns)
        nouns = (*self.named, *self.implied, *self.absent, *self.things)
        self.vocabulary = frozenset().union(
            self.patterns.vocabulary,
            (part for noun in nouns for part in noun.split("-")),
            *(
                self.determiners,
                self.openers,
                self.adjectives,
                self.ambition,
                self.numbers,
                self.forms.values(),
            ),
            self.modesty,
            grammar["ordinary"].split(),
        )
        self.correctable = self.vocabulary - (self.patterns.vocabulary - welcome - set(nouns)) - self.absent
        """What a slip may be taken for. Nobody is refused for a word that they did not type."""

    def _goal(self, name: str, entry: Fields) -> Goal:
        for cue in CUES:
            self.patterns.add((cue, name), entry.get(cue, ""))
        usual, joins = (tuple(entry.get(key, "").split()) for key in ("from", "joins"))
        return Goal(
            entry["doing"],
            usual,
            joins,
            entry.get("amount", 1),
            entry.get("noun", ""),
            entry.get("prime", {}),
            entry.get("shapes", {}),
        )


@cache
def lexicon() -> Lexicon:
    return Lexicon()


@cache
def _read(name: str) -> Fields:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def _goods(lists: dict[str, str]) -> dict[str, str]:
    return {word: good for good, words in lists.items() for word in words.split()}
