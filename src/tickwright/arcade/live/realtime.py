"""A real-time run being played. The client says what time it is, and the server's clock keeps it honest.

The run itself moves only as far as the client has stamped. All that lies beyond is played on a copy, so a
press that arrives late still lands before whatever the stream had foretold.
"""

from dataclasses import replace
from itertools import takewhile
from typing import Any, Literal

from pydantic import Field

from tickwright.arcade.live.deltas import Deltas
from tickwright.arcade.live.lag_quota import EARLY_MS, Clock, GameClock, Pace
from tickwright.arcade.live.lookahead import AHEAD_MS, Foresight, next_change, pass_time, short_of_the_end
from tickwright.arcade.live.session import Hold, Log, json_of
from tickwright.core.errors import BadInput, IllegalAction, unknown
from tickwright.core.files import blaming, validated
from tickwright.core.game import Event, Fields
from tickwright.core.replay import Part
from tickwright.core.run import Run

UNSTORED_MS = 750
"""How far a running game's time may be ahead of the stored one. A write for every report would be dear."""


class Press(Part):
    type: Literal["press"]
    id: int = Field(ge=0, lt=2**31)
    t: int = Field(ge=0, lt=2**53)
    action: Any


class Report(Part):
    """The client's clock has reached `t`, with nothing more pressed."""

    type: Literal["tick", "pause"]
    t: int = Field(ge=0, lt=2**53)


class Resume(Part):
    type: Literal["resume"]


MESSAGES: dict[str, type[Press | Report | Resume]] = {
    "press": Press,
    "tick": Report,
    "pause": Report,
    "resume": Resume,
}


class BadStamp(IllegalAction):
    pass


class RealtimeRun(Hold):
    """A failure of the store ends the connection: the next one starts from what the log holds."""

    _run: Run
    _pace: Pace

    def __init__(self, log: Log, run_id: str, clock: Clock) -> None:
        super().__init__(log, run_id)
        self._real_clock = clock
        self._clock: GameClock | None = None
        """None unless game time is running."""
        self._stream_after: int | None = None
        self._deltas, self._foresight = Deltas(), Foresight()
        self._stored_at = 0

    @property
    def owes_stream(self) -> bool:
        """Whether a stream follows the last reply. It goes apart, so that a press waits for one view only."""
        return self._stream_after is not None

    def stream(self) -> Fields:
        after, self._stream_after = self._stream_after, None
        assert after is not None
        future = self._foresight.future_of(self._run, after=after)
        for frame in future.frames:
            frame |= self._deltas.pack(frame.pop("view"))
        return {"type": "stream", "after": after, **vars(future)}

    def draft_time(self) -> Fields:
        self._store(self._run, self._pace)
        # Its reach is now stored exactly, so the next report must store it afresh.
        self._stored_at = -UNSTORED_MS - 1
        return {}

    def draft_greeting(self) -> Fields:
        self._run, self._pace = self._rebuilt(), self._log.pace(self._id)
        if self._pace.is_running:
            self._interrupt()
            self._renew_lease()
        self._settle()
        if self._has_unstored_inputs(self._run):
            self._renew_lease()
        return self._state({**self._view(), "next_id": self._pace.last_press + 1})

    def draft_reply(self, message: str | bytes) -> Fields:
        try:
            asked = _parsed(message)
        except BadInput as error:
            return {"type": "error", "error": str(error)}
        if isinstance(asked, Report):
            return self._tick(asked.t) if asked.type == "tick" else self._pause(asked.t)
        if isinstance(asked, Resume):
            return self._resume()
        try:
            return self._repeat(asked) if asked.id <= self._pace.last_press else self._press(asked)
        except IllegalAction as error:
            cause = "stamp" if isinstance(error, BadStamp) else "action"
            return {"type": "refused", "id": asked.id, "cause": cause, "error": str(error)}

    def _press(self, press: Press) -> Fields:
        run, began = self._run, self._run.time
        self._check_stamp(press.t)
        before = run.state.copy() if press.t > began else run.state
        taken, checked = len(run.inputs), len(run.checkpoints)
        try:
            passed = pass_time(run.state, press.t)
            answered = run.settle()
            if run.time < press.t and not run.over:
                raise BadStamp(f"stamp {press.t} is ahead of the game's clock, which stops at {run.time}.")
            starts_clock = self._clock is None and next_change(run.state) is None
            events = answered + run.take_action(press.action)
        except IllegalAction:
            run.state = before
            del run.inputs[taken:], run.checkpoints[checked:]
            raise
        events += run.settle()
        self._pace.earn(run.time - began)
        self._pace.last_press = press.id
        events = self._unstreamed(passed) + events
        if starts_clock:
            self._start_clock()
        self._plan_stream(after=run.time)
        self._store(run, self._leased())
        self._stored_at, self.owes_time = run.time, self._pace.is_running
        return self._state({"id": press.id, "events": events, **self._view()})

    def _repeat(self, press: Press) -> Fields:
        """Answer a press that was resent because its reply was lost."""
        since = takewhile(lambda given: given.t >= press.t, reversed(self._run.inputs))
        if not any(given.t == press.t and given.action == press.action for given in since):
            raise IllegalAction(f"press {press.id} is not stored, and the run has gone on past it.")
        return self._state({"id": press.id, **self._view()})

    def _check_stamp(self, stamp: int) -> None:
        run = self._run
        if run.over:
            raise IllegalAction("the run is over.")
        if stamp < run.time:
            raise BadStamp(f"stamp {stamp} runs backwards: the run is at {run.time}.")
        if self._clock is None:
            if next_change(run.state) is not None and not run.time <= stamp < self._pace.until:
                raise IllegalAction("the run is paused.")
        elif stamp > (now := self._clock.now()) + EARLY_MS:
            raise BadStamp(f"stamp {stamp} is ahead of the server's clock, which is at {now}.")
        elif not self._clock.pay_for(stamp, self._pace):
            raise BadStamp(f"stamp {stamp} is too far behind the server's clock, which is at {now}.")

    def _tick(self, stamp: int) -> Fields:
        if self._clock is None:
            return self._state(self._view())
        quota = self._pace.quota
        events = self._follow(self._clock, stamp) + self._settle()
        self._plan_stream(after=max(self._pace.until, self._run.time))
        has_answered = self._has_unstored_inputs(self._run)
        is_routine = self._pace.is_running and self._pace.quota >= quota and not has_answered
        if not is_routine or self._run.time - self._stored_at > UNSTORED_MS:
            self._renew_lease()
        # The client has every frame up to here, unless it let its stream run out.
        view = {} if self.owes_stream and not (events or has_answered) else self._view()
        return self._state({"events": events, **view})

    def _pause(self, stamp: int) -> Fields:
        events = [] if self._clock is None else self._follow(self._clock, stamp)
        if self._clock is None:
            # After an interruption, the client says how much of its last stream it had played.
            self._pass_time(short_of_the_end(self._run.state, min(stamp, self._pace.until)))
        events += self._settle()
        self._stop_clock()
        self._renew_lease()
        return self._state({"events": events, **self._view()})

    def _resume(self) -> Fields:
        if self._clock is None:
            self._start_clock()
        self._plan_stream(after=self._run.time)
        self._renew_lease()
        return self._state(self._view())

    def _follow(self, clock: GameClock, stamp: int) -> list[Event]:
        """Move the run to the client's time. A client that has fallen too far behind is paused."""
        stamp = max(min(stamp, clock.now()), self._run.time)
        if clock.pay_for(stamp, self._pace):
            return self._unstreamed(self._pass_time(stamp))
        self._interrupt()
        return []

    def _interrupt(self) -> None:
        """Pause a run whose client went silent, somewhere in a stream that it may have watched to the end.

        The quota buys that stretch back, and presses made in it can still be sent. What the quota cannot
        pay for is played, so that dropping the connection undoes nothing; but never the run's end.
        """
        self._clock, self._pace.is_running = None, False
        unpaid = self._pace.spend(max(self._pace.until - self._run.time, 0))
        pass_time(self._run.state, short_of_the_end(self._run.state, self._run.time + unpaid))

    def _pass_time(self, to: int) -> list[Event]:
        began = self._run.time
        events = pass_time(self._run.state, to)
        self._pace.earn(self._run.time - began)
        return events

    def _settle(self) -> list[Event]:
        """Answer what the passing of time has asked. The last stream stopped at the question."""
        taken, events = len(self._run.inputs), self._run.settle()
        if len(self._run.inputs) > taken:
            self._pace.until = self._run.time
        return events

    def _unstreamed(self, events: list[Event]) -> list[Event]:
        return [event for event in events if event["t"] > self._pace.until]

    def _start_clock(self) -> None:
        self._clock, self._pace.is_running = GameClock(self._real_clock, self._run.time), True

    def _stop_clock(self) -> None:
        self._clock, self._pace.is_running, self._pace.until = None, False, self._run.time

    def _plan_stream(self, *, after: int) -> None:
        """Owe the client a stream, if game time is running. Its reach is stored before it is shown."""
        if next_change(self._run.state) is None:
            self._stop_clock()
        elif self._clock is not None:
            self._stream_after, self._pace.until = after, self._run.time + AHEAD_MS

    def _leased(self) -> Pace:
        """With the reach of every stream that may be shown before the next write."""
        return replace(self._pace, until=self._pace.until + UNSTORED_MS * self._pace.is_running)

    def _renew_lease(self) -> None:
        self._store(self._run, self._leased())
        self._stored_at, self.owes_time = self._run.time, self._pace.is_running

    def _view(self) -> Fields:
        return self._deltas.pack(self._run.view())

    def _state(self, fields: Fields) -> Fields:
        run = self._run
        if next_change(run.state) is None:
            clock = "over" if run.over else "waiting"
        else:
            clock = "paused" if self._clock is None else "running"
        return {"type": "state", "t": run.time, "clock": clock, "events": [], "run": self.info} | fields


def _parsed(message: str | bytes) -> Press | Report | Resume:
    with blaming("message"):
        document = json_of(message)
        kind = document.get("type") if isinstance(document, dict) else None
        if not isinstance(kind, str):
            raise BadInput(f'expected an object whose "type" is one of: {", ".join(MESSAGES)}.')
        if kind not in MESSAGES:
            raise unknown("type", kind, MESSAGES)
        return validated(MESSAGES[kind], document)
