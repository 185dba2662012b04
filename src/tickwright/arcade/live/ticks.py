"""A game that ticks. The page asks for ticks at its own pace, so neither pause nor speed changes a run."""

from collections.abc import Mapping
from typing import ClassVar

from tickwright.arcade.live.deltas import Deltas
from tickwright.arcade.live.lag_quota import Pace
from tickwright.arcade.live.messages import Act, Advance, Message
from tickwright.arcade.live.turns import Turns
from tickwright.core.errors import IllegalAction
from tickwright.core.game import Event, Fields
from tickwright.core.run import Run

MAX_TICKS_A_STEP = 200
SNAPSHOT_TICKS = 500
STORED_EVERY_TICKS = 8


class Ticks(Turns):
    """An action is taken as a turn is. A crash can take back a few ticks, but no input."""

    forms: ClassVar[Mapping[str, type[Message]]] = {"act": Act, "advance": Advance}
    snapshot_every = SNAPSHOT_TICKS
    survives_failed_write = False

    def __init__(self, run: Run, pace: Pace) -> None:
        super().__init__(run, pace)
        self._deltas = Deltas()

    def _play(self, message: Message) -> list[Event]:
        if not isinstance(message, Advance):
            return super()._play(message)
        run, events = self.run, []
        if message.to > run.time + MAX_TICKS_A_STEP:
            raise IllegalAction(
                f"one step is at most {MAX_TICKS_A_STEP} ticks, and the run is at {run.time}."
            )
        while run.time < message.to and not run.over and run.state.question() is None:
            events += (
                self._until_a_decision(message.to) if message.stop_to_decide else run.advance(message.to)
            )
            if run.state.question() is None:
                break
            events += run.settle()
        return events

    def _until_a_decision(self, to: int) -> list[Event]:
        """It ends with the first tick that opens a choice, or has an event that `asks` for the player."""
        run, events, known = self.run, [], set(self.run.state.decisions())
        for tick in range(run.time + 1, to + 1):
            events += (latest := run.advance(tick))
            before, known = known, set(run.state.decisions())
            if known - before or any(event.get("asks") for event in latest):
                break
            if run.over or run.state.question() is not None:
                break
        return events

    def complete(self, reply: Fields) -> Fields:
        position = {"events": reply.get("events", []), "seq": len(self.run.inputs), "t": self.run.time}
        return reply | position | self._deltas.pack(self.run.view())

    def may_put_off_write(self, stored_time: int, stored_pace: Pace) -> bool:
        return self.run.time - stored_time < STORED_EVERY_TICKS
