"""The check `limits`: the game plays with each dial at each end of its range."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle

from tickwright.conformance.faults import Failed, Fault
from tickwright.conformance.plain_data import require_forms
from tickwright.conformance.process import GameProcess
from tickwright.conformance.recordings import Trial, UnhashedRun
from tickwright.conformance.snapshots import snapshot
from tickwright.core.dials import DialValue
from tickwright.core.errors import BadInput
from tickwright.core.rules import Rules

Changes = dict[str, DialValue]
HINT = "Make the rules bear this, narrow the range, or refuse it by raising BadInput in Game.start."


@dataclass
class Limits:
    """Plays the limits, and counts what that covered."""

    process: GameProcess
    trials: Sequence[Trial]
    most_steps: int
    runs: int = 0
    steps: int = 0
    refused: int = 0

    def play(self, groups: list[Changes]) -> None:
        for changes, trial in zip(groups, cycle(self.trials), strict=False):
            self._play(trial, changes)

    def _play(self, trial: Trial, changes: Changes) -> None:
        if isinstance(found := self._try(trial, changes), Fault):
            changes, fault = self._fewest(trial, changes, found)
            hint = " ".join(filter(None, [fault.hint, HINT]))
            raise Failed(replace(fault, hint=hint, bot=trial.bot, seed=str(trial.seed), dials=changes))
        if found is not None:
            self.runs, self.steps = self.runs + 1, self.steps + found
        elif len(changes) == 1:
            self.refused += 1
        else:
            pairs = list(changes.items())
            for half in (pairs[::2], pairs[1::2]):
                self._play(trial, dict(half))

    def _fewest(self, trial: Trial, changes: Changes, fault: Fault) -> tuple[Changes, Fault]:
        """As few of the changes as still fail."""
        for name, value in changes.items():
            if len(changes) > 1 and isinstance(found := self._try(trial, {name: value}), Fault):
                return {name: value}, found
        for name in list(changes):
            rest = {other: value for other, value in changes.items() if other != name}
            if len(rest) > 1 and isinstance(found := self._try(trial, rest), Fault):
                changes, fault = rest, found
        return changes, fault

    def _try(self, trial: Trial, changes: Changes) -> Fault | int | None:
        try:
            return self.process.ask(
                _survive, replace(trial, dials={**trial.dials, **changes}), self.most_steps
            )
        except Failed as failed:
            return failed.fault


def grouped_limits(rules: Rules, most_runs: int) -> list[Changes]:
    """A limit a run, or more when there are too many. Neighbours, which often switch each other off, are
    kept apart, and so are a dial's two ends."""
    ends = [
        (dial.name, end)
        for dial in rules.game.dials.values()
        for end in dict.fromkeys((dial.min, dial.max))
        if end != rules.values[dial.name]
    ]
    return [dict(ends[first::most_runs]) for first in range(min(len(ends), most_runs))]


def _survive(trial: Trial, most_steps: int) -> int | None:
    """The steps that were played. None if the game refuses, in words, to start with these dials."""
    try:
        run = UnhashedRun(trial, most_steps)
    except BadInput:
        return None
    snapshot(run.state)
    run.play()
    if run.refusal is not None:
        raise Failed(run.refusal)
    snapshot(run.state, run.events)
    require_forms(run.rules, run.state)
    return len(run.steps)
