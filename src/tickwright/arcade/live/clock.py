"""What differs between turns, ticks and real time. The session does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar

from tickwright.arcade.live.lag_quota import Pace
from tickwright.arcade.live.messages import Message
from tickwright.core.game import Fields
from tickwright.core.run import Run


class Clock(ABC):
    """A reply is begun by `open` or `take`. The judge may then answer, before `plan` and `complete`."""

    forms: ClassVar[Mapping[str, type[Message]]]
    snapshot_every: int | None = None
    survives_failed_write = False
    """Whether the page can go on from the stored run without a new greeting."""

    def __init__(self, run: Run, pace: Pace) -> None:
        self.run, self.pace = run, pace

    @property
    def has_stream(self) -> bool:
        """Whether a stream is yet to follow the reply that was planned."""
        return False

    def open(self) -> Fields:
        return {}

    @abstractmethod
    def take(self, message: Message, now: int) -> Fields:
        """Play a message, and give the reply's `events` or its refusal."""

    def plan(self, *, was_answered: bool) -> None:  # noqa: B027
        """Bring `pace` up to date, since it is stored before the reply is shown."""

    @abstractmethod
    def complete(self, reply: Fields) -> Fields:
        """The reply with where the run stands."""

    def stream(self) -> Fields:
        """The message that follows a reply, if `has_stream`."""
        raise NotImplementedError

    def may_put_off_write(self, stored_time: int, stored_pace: Pace) -> bool:
        """Whether time that has passed with no input may stay unstored for now."""
        return False

    def pace_to_store(self) -> Pace:
        return self.pace
