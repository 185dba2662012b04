"""A real-time game. The client says what time it is, and the server's clock keeps it honest.

The run itself moves only as far as the client has stamped. All that lies beyond is played on a copy, so a
press that arrives late still lands before whatever the stream had foretold.
"""

from collections.abc import Mapping
from dataclasses import replace
from itertools import takewhile
from typing import ClassVar

from tickwright.arcade.live.clock import Clock
from tickwright.arcade.live.deltas import Deltas
from tickwright.arcade.live.lag_quota import EARLY_MS, Pace, ServerTime
from tickwright.arcade.live.lookahead import AHEAD_MS, Lookahead, next_change, pass_time, short_of_the_end
from tickwright.arcade.live.messages import Message, Press, Report
from tickwright.core.errors import IllegalAction
from tickwright.core.game import Event, Fields
from tickwright.core.run import Run

UNSTORED_MS = 750
"""How far a running game's time may be ahead of the stored one. A write for every report would be dear."""


class BadStamp(IllegalAction):
    pass


class Realtime(Clock):
    forms: ClassVar[Mapping[str, type[Message]]] = {
        "press": Press,
        "tick": Report,
        "pause": Report,
        "resume": Message,
    }

    def __init__(self, run: Run, pace: Pace) -> None:
        super().__init__(run, pace)
        self._server: ServerTime | None = None
        """None unless game time is running."""
        self._stream_after: int | None = None
        """Set by a message that calls for a stream: the client has the frames up to here."""
        self._has_the_view = False
        self._deltas, self._lookahead = Deltas(), Lookahead()

    @property
    def has_stream(self) -> bool:
        return self._stream_after is not None and self._server is not None

    def open(self) -> Fields:
        if self.pace.is_running:
            self._interrupt()
        return {"next_id": self.pace.last_press + 1}

    def take(self, message: Message, now: int) -> Fields:
        if isinstance(message, Report):
            report = self._tick if message.type == "tick" else self._pause
            return {"events": report(message.t, now) + self.run.settle()}
        if not isinstance(message, Press):
            self._start(now)
            self._stream_after = self.run.time
            return {}
        try:
            events = self._press(message, now) if message.id > self.pace.last_press else self._repeat(message)
        except IllegalAction as error:
            is_a_tool = self.run.rules.game.is_designers_action(message.action)
            cause = "stamp" if isinstance(error, BadStamp) else "tool" if is_a_tool else "action"
            return {"type": "refused", "id": message.id, "cause": cause, "error": str(error)}
        return {"id": message.id, "events": events + self.run.settle()}

    def _press(self, press: Press, now: int) -> list[Event]:
        run, began = self.run, self.run.time
        self._check_stamp(press.t, now)
        before = run.state.copy() if press.t > began else run.state
        taken, checked = len(run.inputs), len(run.checkpoints)
        try:
            passed = pass_time(run.state, press.t)
            answered = run.settle()
            if run.time < press.t and not run.over:
                raise BadStamp(f"stamp {press.t} is ahead of the game's clock, which stops at {run.time}.")
            was_waiting = next_change(run.state) is None
            events = answered + run.take_action(press.action)
        except IllegalAction:
            run.state = before
            del run.inputs[taken:], run.checkpoints[checked:]
            raise
        self.pace.earn(run.time - began)
        self.pace.last_press, self._stream_after = press.id, run.time
        if was_waiting:
            self._start(now)
        return self._unstreamed(passed) + events

    def _repeat(self, press: Press) -> list[Event]:
        """Check a press that was sent again because its reply was lost."""
        since = takewhile(lambda given: given.t >= press.t, reversed(self.run.inputs))
        if not any(given.t == press.t and given.action == press.action for given in since):
            raise IllegalAction(f"press {press.id} is not stored, and the run has gone on past it.")
        return []

    def _check_stamp(self, stamp: int, now: int) -> None:
        run = self.run
        if run.over:
            raise IllegalAction("the run is over.")
        if stamp < run.time:
            raise BadStamp(f"stamp {stamp} runs backwards: the run is at {run.time}.")
        if self._server is None:
            if next_change(run.state) is not None:
                self._pay_for_resent(stamp)
        elif stamp > (reached := self._server.at(now)) + EARLY_MS:
            raise BadStamp(f"stamp {stamp} is ahead of the server's clock, which is at {reached}.")
        elif not self._server.pay_for(stamp, now, self.pace):
            raise BadStamp(f"stamp {stamp} is too far behind the server's clock, which is at {reached}.")

    def _tick(self, stamp: int, now: int) -> list[Event]:
        if self._server is None:
            return []
        events = self._follow(self._server, stamp, now)
        # The client has every frame up to here, unless it let its stream run out.
        self._stream_after, self._has_the_view = max(self.pace.until, self.run.time), not events
        return events

    def _pause(self, stamp: int, now: int) -> list[Event]:
        events = [] if self._server is None else self._follow(self._server, stamp, now)
        if self._server is None:
            # After an interruption, the client says how much of its last stream it had played.
            self._pass_time(short_of_the_end(self.run.state, min(stamp, self.pace.until)))
        self._stop()
        return events

    def _follow(self, server: ServerTime, stamp: int, now: int) -> list[Event]:
        """Move the run to the client's time. A client that has fallen too far behind is paused."""
        stamp = max(min(stamp, server.at(now)), self.run.time)
        if server.pay_for(stamp, now, self.pace):
            return self._unstreamed(self._pass_time(stamp))
        self._interrupt()
        return []

    def _interrupt(self) -> None:
        """Pause a run whose client went silent. Only the client knows how much of its last stream it saw."""
        self._server, self.pace.is_running = None, False

    def _pay_for_resent(self, stamp: int) -> None:
        """For a press from before an interruption, which a cheat could make up at leisure."""
        run, pace = self.run, self.pace
        if not run.time <= stamp < pace.until:
            raise IllegalAction("the run is paused.")
        if stamp - run.time > pace.quota:
            # Time must not pass without the presses that were made in it.
            pace.until = run.time
            raise BadStamp("the connection keeps dropping, so the run goes on from a moment earlier.")
        pace.quota -= stamp - run.time

    def _pass_time(self, to: int) -> list[Event]:
        began = self.run.time
        events = pass_time(self.run.state, to)
        self.pace.earn(self.run.time - began)
        return events

    def _unstreamed(self, events: list[Event]) -> list[Event]:
        return [event for event in events if event["t"] > self.pace.until]

    def _start(self, now: int) -> None:
        self._server, self.pace.is_running = self._server or ServerTime(now, self.run.time), True

    def _stop(self) -> None:
        self._server, self.pace.is_running, self.pace.until = None, False, self.run.time

    def plan(self, *, was_answered: bool) -> None:
        # The last stream stopped at the question.
        if was_answered and self._stream_after is None:
            self.pace.until = self.run.time
        elif was_answered:
            self._stream_after, self._has_the_view = self.run.time, False
        if self._stream_after is not None and next_change(self.run.state) is None:
            self._stop()
        if self.has_stream:
            self.pace.until = self.run.time + AHEAD_MS
        else:
            self._stream_after, self._has_the_view = None, False

    def complete(self, reply: Fields) -> Fields:
        run = self.run
        if reply["type"] == "refused":
            return reply
        if next_change(run.state) is None:
            clock = "over" if run.over else "waiting"
        else:
            clock = "paused" if self._server is None else "running"
        return (
            reply
            | {"t": run.time, "clock": clock}
            | ({} if self._has_the_view else self._deltas.pack(run.view()))
        )

    def stream(self) -> Fields:
        after, self._stream_after, self._has_the_view = self._stream_after, None, False
        assert after is not None
        future = self._lookahead.future_of(self.run, after=after)
        for frame in future.frames:
            frame |= self._deltas.pack(frame.pop("view"))
        return {"type": "stream", "after": after, **vars(future)}

    def may_put_off_write(self, stored_time: int, stored_pace: Pace) -> bool:
        """So long as a crash would give the player neither quota nor a free look ahead."""
        pace, stored = self.pace, stored_pace
        return (
            pace.is_running
            and stored.is_running
            and stored.until >= pace.until
            and stored.quota <= pace.quota
        )

    def pace_to_store(self) -> Pace:
        """With the reach of every stream that may be shown before the next write."""
        return replace(self.pace, until=self.pace.until + UNSTORED_MS * self.pace.is_running)
