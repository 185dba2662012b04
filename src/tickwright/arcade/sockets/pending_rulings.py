"""Questions that are before the judge. Each outlives its connection, so a reconnect asks nothing twice."""

import asyncio
import time

from tickwright.arcade.live.judged import Asked
from tickwright.core.game import Fields
from tickwright.llm.referee import Referee

KEPT_SECONDS = 600
"""How long an answer waits for a connection to store it."""


class Hearing:
    def __init__(self, referee: Referee, asked: Asked) -> None:
        settings = referee.usable_settings()
        self.judge, self._seconds, self._began = settings.judge, settings.seconds, time.monotonic()
        self.cancel = asyncio.Event()
        self.answer = asyncio.create_task(
            referee.answer(asked.game, asked.question, asked.dials, spent=asked.spent, cancel=self.cancel)
        )

    def progress(self) -> Fields:
        waited = round(time.monotonic() - self._began, 1)
        return {"judge": self.judge, "waited": waited, "limit": self._seconds}


class Hearings:
    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self._open: dict[tuple[str, int], Hearing] = {}

    def of(self, asked: Asked) -> Hearing:
        key = asked.run_id, asked.seq
        if key not in self._open:
            self._open[key] = Hearing(self.referee, asked)
            self._open[key].answer.add_done_callback(lambda answer: self._expire(key, answer))
        return self._open[key]

    def _expire(self, key: tuple[str, int], answer: asyncio.Task[Fields]) -> None:
        has_failed = answer.cancelled() or answer.exception() is not None
        answer.get_loop().call_later(0 if has_failed else KEPT_SECONDS, self._open.pop, key)
