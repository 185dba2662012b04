"""Questions that are before the judge. Each outlives its connection, so a reconnect asks nothing twice."""

import asyncio
import time

from tickwright.core.game import Fields
from tickwright.core.run import Run
from tickwright.llm.judged import JudgedGame
from tickwright.llm.referee import Referee
from tickwright.llm.tokens import spent_in

KEPT_SECONDS = 600
"""How long an answer waits for a connection to store it."""


class PendingRuling:
    def __init__(self, referee: Referee, run: Run) -> None:
        game, question, settings = run.rules.game, run.state.question(), referee.usable_settings()
        assert isinstance(game, JudgedGame)
        assert question is not None
        self.judge, self._seconds, self._began = settings.judge, settings.seconds, time.monotonic()
        self.cancel = asyncio.Event()
        self.answer = asyncio.create_task(
            referee.answer(game, question, run.rules.dials, spent=spent_in(run.inputs), cancel=self.cancel)
        )

    def progress(self) -> Fields:
        waited = round(time.monotonic() - self._began, 1)
        return {"judge": self.judge, "waited": waited, "limit": self._seconds}


class PendingRulings:
    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self._open: dict[tuple[str, int], PendingRuling] = {}

    def of(self, run_id: str, run: Run) -> PendingRuling:
        key = run_id, len(run.inputs)
        if key not in self._open:
            self._open[key] = PendingRuling(self.referee, run)
            self._open[key].answer.add_done_callback(lambda answer: self._expire(key, answer))
        return self._open[key]

    def _expire(self, key: tuple[str, int], answer: asyncio.Task[Fields]) -> None:
        has_failed = answer.cancelled() or answer.exception() is not None
        answer.get_loop().call_later(0 if has_failed else KEPT_SECONDS, self._open.pop, key)
