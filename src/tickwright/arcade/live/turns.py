"""A game of turns: nothing happens until the player acts."""

from collections.abc import Mapping
from typing import ClassVar

from tickwright.arcade.live.clock import Clock
from tickwright.arcade.live.messages import Act, Message
from tickwright.core.errors import IllegalAction
from tickwright.core.game import Event, Fields


class Turns(Clock):
    forms: ClassVar[Mapping[str, type[Message]]] = {"act": Act}
    survives_failed_write = True

    def take(self, message: Message, now: int) -> Fields:
        try:
            events = self._play(message)
        except IllegalAction as error:
            return {"type": "refused", "error": str(error)}
        return {"events": events + self.run.settle()}

    def _play(self, message: Message) -> list[Event]:
        assert isinstance(message, Act)
        seq, inputs = message.seq, self.run.inputs
        if seq == len(inputs):
            return self.run.take_action(message.action)
        if seq > len(inputs):
            raise IllegalAction(f"input {seq} is ahead of the run, whose next input is {len(inputs)}.")
        if inputs[seq].action != message.action:
            raise IllegalAction(f"input {seq} is already stored, and was a different action.")
        return []  # It was sent again because its reply was lost.

    def complete(self, reply: Fields) -> Fields:
        return reply | {"seq": len(self.run.inputs), "view": self.run.view()}
