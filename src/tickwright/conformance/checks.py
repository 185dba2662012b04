"""The checks, in order, each with what it covered."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing
from dataclasses import dataclass
from typing import Literal

from tickwright.conformance import (
    actions,
    copies,
    determinism,
    limits,
    plain_data,
    replays,
    saves,
    snapshots,
    stored_runs,
)
from tickwright.conformance.faults import Failed, Fault, noting
from tickwright.conformance.process import OTHERS, GameProcess
from tickwright.conformance.recordings import Recording, Trial, record
from tickwright.core.errors import BadInput

LIMIT_RUNS_A_STEP = 0.6
LIMIT_STEPS_A_STEP = 5
NEEDS = {
    "ends": ("loads",),
    "json": ("loads",),
    "determinism": ("loads", "json"),
    "replays": ("loads", "json", "determinism"),
    "saves": ("loads", "json", "determinism"),
    "copies": ("loads", "json", "determinism"),
    "actions": ("loads", "json", "copies"),
    "limits": ("loads", "ends", "json", "actions"),
    "stored": ("loads", "ends", "json", "determinism", "replays"),
}
"""Each check, with those whose fault it would only find again under the wrong name."""
WARNS = "stored"
"""To give up old runs is a designer's right, and usual in a young game."""


@dataclass(frozen=True)
class Check:
    name: str
    status: Literal["passed", "failed", "warning", "skipped"]
    covered: str
    fault: Fault | None = None


@dataclass
class _Sample:
    recording: Recording
    examined: set[int]
    seen: snapshots.Trace


def run_checks(
    process: GameProcess,
    choose: Callable[[], Sequence[Trial]],
    steps: int,
    most_steps: int,
    stored: Callable[[], stored_runs.StoredRuns],
) -> Iterator[Check]:
    """`choose` is called once the game is known to load. `steps` of each run are examined closely."""
    yield (check := _checked("loads", lambda: _loads(process)))
    failed = {check.name} if check.fault else set()
    checks = _Checks(process, [] if failed else choose(), steps, most_steps, stored)
    for name, needs in NEEDS.items():
        if blocking := [need for need in needs if need in failed]:
            yield Check(name, "skipped", f"It waits for {blocking[0]} to pass.")
        elif name != "ends" and not checks.samples:
            yield Check(name, "skipped", "It has no run to examine.")
        else:
            yield (check := _checked(name, getattr(checks, name)))
            failed |= {name} if check.fault else set()


def _checked(name: str, check: Callable[[], str]) -> Check:
    try:
        return Check(name, "passed", check())
    except Failed as failed:
        return Check(
            name, "warning" if name == WARNS else "failed", "It stopped at the first fault.", failed.fault
        )


def _loads(process: GameProcess) -> str:
    process.load()
    return "Its code, manifest and default preset."


class _Checks:
    def __init__(
        self,
        process: GameProcess,
        trials: Sequence[Trial],
        steps: int,
        most_steps: int,
        stored: Callable[[], stored_runs.StoredRuns],
    ) -> None:
        self._process, self._trials, self._steps, self._most_steps = process, trials, steps, most_steps
        self._stored = stored
        self.samples: list[_Sample] = []

    def ends(self) -> str:
        for trial in self._trials:
            with _blaming(trial):
                recording = self._process.ask(record, trial, self._most_steps)
                is_endless = not recording.is_over and recording.refusal is None
                kept = (
                    recording._replace(steps=recording.steps[: self._steps - 1]) if is_endless else recording
                )
                self.samples.append(_Sample(kept, snapshots.examined_steps(kept, self._steps), {}))
                if is_endless:
                    hint = "Give it an end that any play reaches. If runs are just long, raise --tick-limit."
                    problem = f"The run was not over after {len(recording.steps):,} steps."
                    raise Failed(Fault(problem, hint, tick=recording.time, field="over"))
        ended = [sample.recording for sample in self.samples if sample.recording.is_over]
        bots = " and ".join(dict.fromkeys(trial.bot for trial in self._trials))
        longest = max((len(recording.steps) for recording in ended), default=0)
        return f"{len(ended)} of {len(self._trials)} runs by {bots}, the longest of {longest:,} steps."

    def json(self) -> str:
        for sample in self.samples:
            with _blaming(sample.recording.trial):
                sample.seen = self._process.ask(plain_data.inspect, sample.recording, sample.examined)
        return f"Every event, and views, saves, actions and metrics {self._share()}."

    def determinism(self) -> str:
        for conditions in OTHERS:
            with closing(self._process.under(conditions)) as other:
                for sample in self.samples:
                    with _blaming(sample.recording.trial):
                        self._same_run(other, sample)
                        other.ask(
                            determinism.same_choices,
                            sample.recording,
                            min(self._steps, len(sample.recording.steps)),
                        )
        return f"{len(OTHERS) + 1} processes, with other hash seeds and clocks, compared {self._share()}."

    def replays(self) -> str:
        inputs = 0
        for sample in self.samples:
            with _blaming(sample.recording.trial):
                inputs += self._process.ask(replays.round_trip, sample.recording)
        return f"{len(self.samples)} whole runs, with {inputs:,} inputs, written, read and verified."

    def saves(self) -> str:
        for sample in self.samples:
            with _blaming(sample.recording.trial):
                self._compare(self._process, saves.reload_throughout, sample)
        return f"Saved and reloaded {self._share()}."

    def copies(self) -> str:
        for sample in self.samples:
            with _blaming(sample.recording.trial):
                self._compare(self._process, copies.copy_throughout, sample)
        return f"Copied {self._share()}."

    def actions(self) -> str:
        counts: Counter[str] = Counter()
        for sample in self.samples:
            with _blaming(sample.recording.trial):
                counts += self._process.ask(actions.try_actions, sample.recording, sample.examined)
                if sample.recording.refusal is not None:
                    raise Failed(sample.recording.refusal)
        return (
            f"Took {counts['taken']:,} of the {counts['listed']:,} listed {self._share()}. "
            f"{counts['refused']:,} others were refused."
        )

    def limits(self) -> str:
        groups = limits.grouped_limits(self._trials[0].rules(), int(self._steps * LIMIT_RUNS_A_STEP))
        played = limits.Limits(self._process, self._trials, self._steps * LIMIT_STEPS_A_STEP)
        played.play(groups)
        most = max(map(len, groups), default=1)
        return (
            f"{sum(map(len, groups)):,} limits, {'each alone' if most == 1 else f'up to {most} at once'}, in "
            f"{played.runs:,} runs of at most {played.most_steps:,} steps ({played.steps:,} in all)."
            + f" The game refused to start with {played.refused}."
            * bool(played.refused)
        )

    def stored(self) -> str:
        try:
            return stored_runs.check(self._process, [each.recording for each in self.samples], self._stored())
        except BadInput as error:
            raise Failed(Fault(f"Stored runs cannot be examined: {error}")) from None

    def _same_run(self, other: GameProcess, sample: _Sample) -> None:
        try:
            self._compare(other, determinism.same_run, sample)
        except Failed as failed:
            if failed.fault.step is None:
                raise
            raise Failed(self._process.ask(determinism.with_cause, failed.fault, sample.recording)) from None

    def _compare(
        self, process: GameProcess, task: Callable[[Recording, snapshots.Trace], None], sample: _Sample
    ) -> None:
        """A difference that shows after a gap began somewhere in it, so the gap is then examined too."""
        try:
            process.ask(task, sample.recording, sample.seen)
        except Failed as failed:
            if (step := failed.fault.step) and step - 1 not in sample.seen:
                gap = range(max(each for each in sample.seen if each < step), step)
                process.ask(
                    task,
                    sample.recording,
                    self._process.ask(snapshots.trace, sample.recording, {*sample.seen, *gap}),
                )
            raise

    def _share(self) -> str:
        examined = sum(len(sample.examined) for sample in self.samples)
        total = sum(len(sample.recording.steps) + 1 for sample in self.samples)
        return f"at all {total:,} steps" if examined == total else f"at {examined:,} of {total:,} steps"


def _blaming(trial: Trial) -> AbstractContextManager[None]:
    return noting(bot=trial.bot, seed=str(trial.seed))
