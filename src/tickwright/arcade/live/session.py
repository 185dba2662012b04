"""One connection's play of a run, for any clock, with or without a judge. It does no I/O and reads no time.

A host gives it a message and gets a `Step`. The host stores the step's `progress`, and only then sends what
`release` gives, so nothing is acknowledged that the log does not hold. After a failed write or an exception,
the host drops the session, and opens another from the store.
"""

from dataclasses import dataclass, replace

from tickwright.arcade.common.errors import Conflict
from tickwright.arcade.live.clock import Clock
from tickwright.arcade.live.lag_quota import Pace
from tickwright.arcade.live.messages import Cancel, parsed
from tickwright.arcade.live.realtime import Realtime
from tickwright.arcade.live.records import Entry, Progress, Recipe, RunInfo, Saved, Standing
from tickwright.arcade.live.snapshots import Snapshot, resumed
from tickwright.arcade.live.ticks import Ticks
from tickwright.arcade.live.turns import Turns
from tickwright.core.errors import BadInput
from tickwright.core.files import blaming
from tickwright.core.game import Fields
from tickwright.core.playback import verify
from tickwright.core.run import Run
from tickwright.llm.judged import BUILT_IN, JudgedGame

CLOCKS: dict[str, type[Clock]] = {"turns": Turns, "ticks": Ticks, "realtime": Realtime}


@dataclass(frozen=True)
class Step:
    progress: Progress | None = None
    messages: tuple[Fields, ...] = ()
    asks: bool = False
    """The reply is held back for the judge. Call `answer` if it is quick, and `announce_wait` if not."""
    cancels: bool = False
    """The player will wait no longer for a model."""
    failure: Exception | None = None
    """The game raised it. Store the progress all the same, since its report needs the input."""


class Session:
    def __init__(self, saved: Saved) -> None:
        """Slow for a long run, which is rebuilt from its log."""
        self.info, self._fence = saved.info, saved.fence
        self.run, self._snapshot_time = _rebuilt(saved)
        game = self.run.rules.game
        # A daily run that has outlasted its day is unranked, but its sequel is ranked.
        self.run.is_ranked = self.info["ranked"] or self.info["day"] is not None
        self.clock = CLOCKS[game.manifest.clock](self.run, replace(saved.pace))
        self._forms, self.is_judged = dict(self.clock.forms), isinstance(game, JudgedGame)
        if self.is_judged:
            # Only the host's judge answers: no message from a client leads to `answer`.
            self.run.judge, self._forms["cancel"] = lambda question: None, Cancel
        self._stored_time = None if isinstance(saved.record, Recipe) else self.run.time
        self._stored_pace = saved.pace
        self._stored_inputs = self._shown_inputs = len(self.run.inputs)
        self._held_reply: Fields | None = None
        self._is_waiting = False

    @property
    def has_unstored_time(self) -> bool:
        """If so, call `flush` when the page falls quiet or leaves. An input is never left unstored."""
        return (self.run.time, self.clock.pace) != (self._stored_time, self._stored_pace)

    def greet(self) -> Step:
        return self._reply(self.clock.open() | {"events": self.run.settle()})

    def receive(self, text: str | bytes, now: int) -> Step:
        """`now` is real time in milliseconds, from any start. It never goes back."""
        try:
            message = parsed(text, self._forms)
        except BadInput as error:
            return Step(messages=({"type": "error", "error": str(error)},))
        if isinstance(message, Cancel):
            # One that crossed with the answer must not cancel the next question.
            return Step(cancels=self._is_waiting and message.seq == len(self.run.inputs))
        return self._reply(self.clock.take(message, now))

    def answer(self, answer: Fields) -> Step:
        """After `announce_wait`, it makes a message of its own, which replies to nothing."""
        reply, self._held_reply = self._held_reply or {"type": "state", "answered": True}, None
        self._is_waiting = False
        return self._reply(reply | {"events": reply.get("events", []) + self.run.answer(answer)})

    def announce_wait(self) -> Step:
        assert self._held_reply is not None
        reply, self._held_reply, self._is_waiting = self._held_reply, None, True
        return self._reply(reply)

    def stream(self) -> Step:
        """Call it after any step that leaves `clock.has_stream` set."""
        return Step(messages=(self.clock.stream(),))

    def flush(self) -> Step:
        return Step(self._progress(self.clock.pace))

    def release(
        self, step: Step, stored: RunInfo | None, judge: str = BUILT_IN, waiting: Fields | None = None
    ) -> list[Fields]:
        """What to send, now that the step is stored. `waiting` is the progress of the chosen `judge`."""
        if step.failure is not None:
            raise step.failure
        self.info = stored or self.info
        added: Fields = {"run": self.info}
        if self.is_judged:
            last = next((given.answer for given in reversed(self.run.inputs) if given.answer), {})
            chosen = {"name": judge, "gave_way": judge != BUILT_IN and "notice" in last}
            added |= {"seq": len(self.run.inputs), "judge": chosen, "waiting": waiting}
        return [each | added if each["type"] == "state" or "seq" in each else each for each in step.messages]

    def _reply(self, reply: Fields) -> Step:
        run, clock = self.run, self.clock
        reply = reply if "type" in reply else {"type": "state", "events": []} | reply
        if self.is_judged and not (self._is_waiting or run.over) and run.state.question() is not None:
            self._held_reply = reply
            return Step(self._progress(clock.pace_to_store()) if self._is_unstored() else None, asks=True)
        clock.plan(was_answered=any(given.answer is not None for given in run.inputs[self._shown_inputs :]))
        self._shown_inputs = len(run.inputs)
        progress = self._progress(clock.pace_to_store()) if self._is_write_due() else None
        try:
            # Only a press is in too much of a hurry to wait for its stream.
            has_stream = clock.has_stream and "id" not in reply
            return Step(progress, (clock.complete(reply), *([clock.stream()] if has_stream else [])))
        except Exception as error:
            return Step(progress, failure=error)

    def _is_unstored(self) -> bool:
        return len(self.run.inputs) > self._stored_inputs or self.has_unstored_time

    def _is_write_due(self) -> bool:
        if self._stored_time is None or self.run.over or len(self.run.inputs) > self._stored_inputs:
            return self._is_unstored()
        return self.has_unstored_time and not self.clock.may_put_off_write(
            self._stored_time, self._stored_pace
        )

    def _progress(self, pace: Pace) -> Progress:
        """With every input that the run has gained."""
        run, every = self.run, self.clock.snapshot_every
        gained = range(self._stored_inputs, len(run.inputs))
        hashes = {each.after - 1: each.state_hash for each in run.checkpoints[-len(gained) - 1 :]}
        entries = tuple(Entry(seq, run.inputs[seq], hashes.get(seq)) for seq in gained)
        snapshot = None
        if every is not None and run.time - self._snapshot_time >= every:
            snapshot, self._snapshot_time = Snapshot.of(run), run.time
        changed_pace = None if pace == self._stored_pace else replace(pace)
        self._stored_inputs, self._stored_time, self._stored_pace = len(run.inputs), run.time, replace(pace)
        return Progress(self.info["id"], self._fence, Standing.of(run), entries, changed_pace, snapshot)


def _rebuilt(saved: Saved) -> tuple[Run, int]:
    """The run, and the time of the snapshot that it came from."""
    if isinstance(saved.record, Recipe):
        return saved.record.start(), 0
    if saved.snapshot and (run := resumed(saved.record, saved.snapshot)):
        return run, saved.snapshot.time
    with blaming("this run cannot be resumed"):
        verdict = verify(saved.record)
        if verdict.problem is not None:
            # The problem quotes true metrics, which a ranked run keeps to itself.
            detail = "" if saved.info["seed"] is None else f" ({verdict.problem.rstrip('.')})"
            raise Conflict(f"its stored inputs no longer replay under these rules{detail}.")
    return verdict.run, 0
