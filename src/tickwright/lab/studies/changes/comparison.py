"""What a comparison finds, whichever two things were compared."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field

import numpy as np

from tickwright.core.game import Fields
from tickwright.lab.statistics.rows import Rows
from tickwright.lab.studies.comparing import Effects


@dataclass(frozen=True)
class Change:
    name: str
    before: object
    after: object


@dataclass(frozen=True)
class Place:
    """The first step at which two runs part."""

    time: int
    inputs: int
    """How many both had taken by then."""
    input: Fields | None
    """The last of those, if it is the step. Otherwise time passed, or this is the start."""
    state: list[Change]
    """The first few fields that differ after it."""
    choice: Change | None = None
    """In place of those: the next inputs, where the bot chose otherwise in the same state."""
    event: Change | None = None


@dataclass(frozen=True)
class FirstDifference:
    seed: int
    results: list[Change]
    place: Place | None = None
    why_no_place: str | None = None


@dataclass(frozen=True)
class PlayerComparison:
    bot: str
    effects: Effects
    sample: str
    """A sentence on what was played."""
    score: str | None = None
    runs: int | None = None
    """How many pairs there are. Without pairing, this and the next three are None."""
    runs_changed: int | None = None
    """In a metric or in the outcome."""
    states_changed: int | None = None
    first_difference: FirstDifference | None = None
    failed_metrics: frozenset[str] = frozenset()

    @property
    def is_paired(self) -> bool:
        return self.runs is not None

    def document(self) -> Fields:
        """Its keys are the metrics and nothing else, so each repeats what they share."""
        first = self.first_difference and asdict(self.first_difference)
        shared = {"paired": self.is_paired, "runs_changed": self.runs_changed, "first_difference": first}
        return {
            metric: asdict(effect)
            | {"verdict": effect.word, "ok": metric not in self.failed_metrics}
            | shared
            for metric, effect in self.effects.items()
        }


@dataclass(frozen=True)
class Comparison:
    before: str
    after: str
    players: list[PlayerComparison]
    notes: list[str] = field(default_factory=list)
    is_guarded: bool = False
    failures: list[str] = field(default_factory=list)


class ChangedRuns:
    """Counts the pairs of runs that differ, and remembers the first."""

    def __init__(self) -> None:
        self.runs = self.results = self.states = 0
        self._firsts: dict[str, tuple[int, list[Change]]] = {}

    def add(self, before: Rows, after: Rows) -> None:
        in_results = np.not_equal(before.outcomes, after.outcomes)
        for name in before.values.keys() & after.values.keys():
            in_results |= before.values[name] != after.values[name]
        in_state = np.not_equal(before.hashes, after.hashes)
        for kind, differs in {"results": in_results, "anything": in_results | in_state}.items():
            if kind not in self._firsts and differs.any():
                at = int(differs.argmax())
                self._firsts[kind] = self.runs + at, changes_between(_result(before, at), _result(after, at))
        self.runs += len(before)
        self.results += int(in_results.sum())
        self.states += int(in_state.sum())

    @property
    def first(self) -> tuple[int, list[Change]] | None:
        """Its position, and how its results differ."""
        # One more hashed field changes every hash, which then tells no run from another.
        return self._firsts.get("results" if self.results and self.states == self.runs else "anything")

    def counts(self) -> Fields:
        return {"runs": self.runs, "runs_changed": self.results, "states_changed": self.states}


def changes_between(before: Mapping[str, object], after: Mapping[str, object]) -> list[Change]:
    """In the names that both have."""
    return [Change(name, old, after[name]) for name, old in before.items() if after.get(name, old) != old]


def _result(rows: Rows, at: int) -> Fields:
    return {name: float(column[at]) for name, column in rows.values.items()} | {"outcome": rows.outcomes[at]}
