"""The check `limits`: the game plays with each dial at each end of its range."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import cycle

from tickwright.conformance.faults import Fault
from tickwright.conformance.plain_data import require_forms
from tickwright.conformance.process import GameProcess
from tickwright.conformance.recordings import Trial, UnhashedRun
from tickwright.conformance.snapshots import snapshot
from tickwright.core.dials import DialValue
from tickwright.core.errors import BadInput
from tickwright.core.rules import Rules

Changes = dict[str, DialValue]
HINT = "Make the rules bear this, narrow the range, or refuse it by raising BadInput in Game.start."
RUNS_A_STEP, STEPS_A_STEP = 0.6, 5


def check(process: GameProcess, trials: Sequence[Trial], effort: int) -> str:
    groups, most_steps = _grouped(trials[0].rules, int(effort * RUNS_A_STEP)), effort * STEPS_A_STEP
    tried = [
        steps
        for changes, trial in zip(groups, cycle(trials), strict=False)
        for steps in _play(process, replace(trial, most_steps=most_steps), changes)
    ]
    played, most = [steps for steps in tried if steps is not None], max(map(len, groups), default=1)
    return (
        f"{sum(map(len, groups)):,} limits, {'each alone' if most == 1 else f'up to {most} at once'}, in "
        f"{len(played):,} runs of at most {most_steps:,} steps ({sum(played):,} in all)."
    ) + f" The game refused to start with {tried.count(None)}." * (None in tried)


def _play(process: GameProcess, trial: Trial, changes: Changes) -> list[int | None]:
    """The steps of each run that it took, with None for each limit that was refused."""

    def attempt(changes: Changes) -> Fault | int | None:
        rules = replace(trial.rules, values=trial.rules.values | changes)
        try:
            return process.ask(_survive, replace(trial, rules=rules))
        except Fault as fault:
            return replace(fault, hint=" ".join(filter(None, [fault.hint, HINT])), dials=changes)

    if isinstance(found := attempt(changes), Fault):
        raise _narrowed(attempt, changes, found)
    if found is not None or len(changes) == 1:
        return [found]
    pairs = list(changes.items())
    return _play(process, trial, dict(pairs[::2])) + _play(process, trial, dict(pairs[1::2]))


def _narrowed(attempt: Callable[[Changes], object], changes: Changes, fault: Fault) -> Fault:
    """To as few of the changes as still fail."""
    for name, value in changes.items():
        if len(changes) > 1 and isinstance(found := attempt({name: value}), Fault):
            return found
    for name in list(changes):
        rest = {other: value for other, value in changes.items() if other != name}
        if len(rest) > 1 and isinstance(found := attempt(rest), Fault):
            changes, fault = rest, found
    return fault


def _grouped(rules: Rules, most_runs: int) -> list[Changes]:
    """A limit a run, or more when there are too many. Neighbours, which often switch each other off, are
    kept apart, and so are a dial's two ends."""
    ends = [
        (dial.name, end)
        for dial in rules.game.dials.values()
        for end in dict.fromkeys((dial.min, dial.max))
        if end != rules.values[dial.name]
    ]
    return [dict(ends[first::most_runs]) for first in range(min(len(ends), most_runs))]


def _survive(trial: Trial) -> int | None:
    """The steps that were played. None if the game refuses, in words, to start with these dials."""
    try:
        run = UnhashedRun(trial)
    except BadInput:
        return None
    snapshot(run.state)
    if (refusal := run.play().refusal) is not None:
        raise refusal
    snapshot(run.state, run.events)
    require_forms(run.rules, run.state)
    return len(run.steps)
