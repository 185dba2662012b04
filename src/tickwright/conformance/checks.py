"""The checks, in order, each with what it covered."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

from tickwright.conformance import (
    actions,
    copies,
    determinism,
    limits,
    plain_data,
    replays,
    saves,
    stored_runs,
)
from tickwright.conformance.faults import Fault
from tickwright.conformance.process import OTHERS, GameProcess
from tickwright.conformance.recordings import Recording, Trial, record
from tickwright.conformance.snapshots import Trace, examined_steps, trace
from tickwright.core.errors import BadInput

Status = Literal["passed", "failed", "warning", "skipped"]
NEEDS = {
    "loads": (),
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
    status: Status
    covered: str
    fault: Fault | None = None


@dataclass
class Checks:
    """Each check is a method, which raises a Fault or says what it covered."""

    process: GameProcess
    choose: Callable[[], Sequence[Trial]]
    """It is called once the game is known to load."""
    steps: int
    """How many of each run are examined closely."""
    in_arcade: Callable[[], stored_runs.StoredRuns]
    recordings: list[Recording] = field(default_factory=list)
    traces: list[Trace] = field(default_factory=list)

    def __iter__(self) -> Iterator[Check]:
        failed = set()
        for name, needs in NEEDS.items():
            if blocking := [need for need in needs if need in failed]:
                yield Check(name, "skipped", f"It waits for {blocking[0]} to pass.")
            elif name not in ("loads", "ends") and not self.recordings:
                yield Check(name, "skipped", "It has no run to examine.")
            else:
                try:
                    yield Check(name, "passed", getattr(self, name)())
                except Fault as fault:
                    failed.add(name)
                    status: Status = "warning" if name == WARNS else "failed"
                    yield Check(name, status, "It stopped at the first fault.", fault)

    def loads(self) -> str:
        self.process.load()
        return "Its code, manifest and default preset."

    def ends(self) -> str:
        for trial in self.choose():
            run = self.process.ask(record, trial)
            is_endless = not run.is_over and run.refusal is None
            kept = run.steps[: self.steps - 1] if is_endless else run.steps
            self.recordings.append(replace(run, steps=kept, examined=examined_steps(len(kept), self.steps)))
            if is_endless:
                hint = "Give it an end that any play reaches. If runs are just long, raise --tick-limit."
                problem = f"The run was not over after {len(run.steps):,} steps."
                raise Fault(problem, hint, bot=run.bot, seed=str(run.seed), tick=run.time, field="over")
        ended = [len(run.steps) for run in self.recordings if run.is_over]
        bots = " and ".join(dict.fromkeys(run.bot for run in self.recordings))
        longest = max(ended, default=0)
        return f"{len(ended)} of {len(self.recordings)} runs by {bots}, the longest of {longest:,} steps."

    def json(self) -> str:
        self.traces = [self.process.ask(plain_data.inspect, run) for run in self.recordings]
        return f"Every event, and views, saves, actions and metrics {self._share()}."

    def determinism(self) -> str:
        for conditions in OTHERS:
            with closing(self.process.under(conditions)) as other:
                for run, seen in zip(self.recordings, self.traces, strict=True):
                    try:
                        self._compare(other, determinism.same_run, run, seen)
                    except Fault as fault:
                        if fault.step is not None:
                            self.process.ask(partial(determinism.explain, fault), run)
                        raise
                    other.ask(partial(determinism.same_choices, min(self.steps, len(run.steps))), run)
        return f"{len(OTHERS) + 1} processes, with other hash seeds and clocks, compared {self._share()}."

    def replays(self) -> str:
        inputs = sum(self.process.ask(replays.round_trip, run) for run in self.recordings)
        return f"{len(self.recordings)} whole runs, with {inputs:,} inputs, written, read and verified."

    def saves(self) -> str:
        for run, seen in zip(self.recordings, self.traces, strict=True):
            self._compare(self.process, saves.reload_throughout, run, seen)
        return f"Saved and reloaded {self._share()}."

    def copies(self) -> str:
        for run, seen in zip(self.recordings, self.traces, strict=True):
            self._compare(self.process, copies.copy_throughout, run, seen)
        return f"Copied {self._share()}."

    def actions(self) -> str:
        counts = sum((self.process.ask(actions.try_actions, run) for run in self.recordings), Counter[str]())
        return (
            f"Took {counts['taken']:,} of the {counts['listed']:,} listed {self._share()}. "
            f"{counts['refused']:,} others were refused."
        )

    def limits(self) -> str:
        return limits.check(self.process, self.choose(), self.steps)

    def stored(self) -> str:
        try:
            return stored_runs.check(self.process, self.recordings, self.in_arcade())
        except BadInput as error:
            raise Fault(f"Stored runs cannot be examined: {error}") from None

    def _compare(
        self, process: GameProcess, task: Callable[[Trace, Recording], None], run: Recording, seen: Trace
    ) -> None:
        """A difference that shows after a gap began somewhere in it, so the gap is then examined too."""
        try:
            process.ask(partial(task, seen), run)
        except Fault as fault:
            if (step := fault.step) and step - 1 not in seen:
                gap = range(max(each for each in seen if each < step), step)
                process.ask(partial(task, self.process.ask(partial(trace, {*seen, *gap}), run)), run)
            raise

    def _share(self) -> str:
        examined = sum(len(run.examined) for run in self.recordings)
        total = sum(len(run.steps) + 1 for run in self.recordings)
        return f"at all {total:,} steps" if examined == total else f"at {examined:,} of {total:,} steps"
