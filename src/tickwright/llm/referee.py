"""Answers a game's questions: by the chosen model if it can, and by the built-in judge if it cannot."""

import asyncio
import logging
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from tickwright.core.errors import BadInput
from tickwright.core.game import Fields
from tickwright.core.run import Judge, Run
from tickwright.llm.backend import Backend, Fault
from tickwright.llm.circuit_breaker import CircuitBreaker
from tickwright.llm.client import Client, Consultation
from tickwright.llm.judged import BUILT_IN, JudgedGame
from tickwright.llm.probe import PROBE
from tickwright.llm.progress import Report, no_report
from tickwright.llm.replies import InvalidReply
from tickwright.llm.settings import Settings, load_settings
from tickwright.llm.tokens import spent_in

AnyJudgedGame = JudgedGame[Any, Any]
Result = TypeVar("Result")
log = logging.getLogger(__name__)


class Referee:
    def __init__(self, settings: Settings | None = None, backend: Backend | None = None) -> None:
        """With no settings, it reads those in force at each question. `backend` replaces their server."""
        self._fixed, self._backend = settings, backend
        self._current: tuple[Client, CircuitBreaker] | None = None

    @property
    def settings(self) -> Settings:
        return self._fixed or load_settings()

    def usable_settings(self) -> Settings:
        """If they cannot be read, the built-in judge rules, and `answer` says why."""
        try:
            return self.settings
        except BadInput:
            return Settings()

    def prepare(self) -> None:
        """Start loading in the background what the first question would otherwise wait for."""
        asyncio.get_running_loop().run_in_executor(None, _load, self.usable_settings())

    async def answer(
        self,
        game: AnyJudgedGame,
        question: Fields,
        dials: object,
        *,
        spent: int = 0,
        cancel: asyncio.Event | None = None,
    ) -> Fields:
        """The answer to record. `spent` is the run's tokens so far. Setting `cancel` ends the wait."""
        try:
            settings = self.settings
        except BadInput as error:
            log.warning("%s", error)
            notice = "The judge's settings cannot be used. The built-in judge ruled instead."
            return await _built_in(game, question, dials) | {"notice": notice}
        await self._stop_unused_local(settings)
        if settings.backend == BUILT_IN:
            return await _built_in(game, question, dials)
        client, breaker = self._client_for(settings)
        if excuse := breaker.excuse():
            heard = Consultation(None, excuse, 0, 0)
        else:
            heard = await client.consult(game.task(question, dials), spent, cancel)
            breaker.note(heard)
        if heard.fault is None:
            return {"judge": settings.judge, "proposal": heard.proposal, "tokens": heard.tokens}
        if heard.fault.detail:
            log.warning("%s %s: %s", settings.judge, heard.fault, heard.fault.detail)
        notice = f"{settings.judge} {heard.fault}. The built-in judge ruled instead."
        return await _built_in(game, question, dials) | {"tokens": heard.tokens, "notice": notice}

    async def consult(self, game: AnyJudgedGame, question: Fields, dials: object) -> Consultation:
        """The chosen judge's own reply or failure, for scores and auditions. Nobody stands in."""
        settings = self.settings
        if settings.backend != BUILT_IN:
            await self.load()
            return await self._client_for(settings)[0].consult(game.task(question, dials))
        clock = asyncio.get_running_loop().time
        began = clock()
        answer = await _built_in(game, question, dials)
        return Consultation(answer["proposal"], None, clock() - began, 0)

    async def probe(self) -> Fault | None:
        """On connecting: why the server will not do, such as a wrong key or a schema that it ignores."""
        settings = self.settings
        if settings.backend == BUILT_IN:
            return None
        await self.load()
        fault = (await self._client_for(settings)[0].consult(PROBE, may_repair=False)).fault
        if isinstance(fault, InvalidReply):
            return Fault(f"{fault}, so its server does not enforce JSON schemas", detail=fault.detail)
        return fault

    async def load(self, report: Report = no_report) -> None:
        """Waits for a local model, which `answer` never does. Asking it will say why if it cannot load."""
        with suppress(BadInput, OSError):
            if (settings := self.settings).backend == "local" and self._backend is None:
                from tickwright.llm.local.hosting import server_for

                await server_for(settings.model).wait_until_ready(report)

    def judge_for(self, run: Run) -> Judge:
        """A blocking judge, to be set as `run.judge`."""
        game = run.rules.game
        if not isinstance(game, JudgedGame):
            raise BadInput(f"{game.manifest.title} has no judge.")
        blocking(self.load())
        return lambda question: blocking(
            self.answer(game, question, run.rules.dials, spent=spent_in(run.inputs))
        )

    async def _stop_unused_local(self, settings: Settings) -> None:
        """A local model that is no longer the judge gives its memory back."""
        if (
            self._current
            and (old := self._current[0].settings).backend == "local"
            and ((settings.backend, settings.model) != (old.backend, old.model))
        ):
            from tickwright.llm.local.hosting import stop

            self._current = None
            await asyncio.to_thread(stop, old.model)

    def _client_for(self, settings: Settings) -> tuple[Client, CircuitBreaker]:
        """New settings get a fresh start."""
        if self._current is None or self._current[0].settings != settings:
            self._current = Client(settings, self._backend), CircuitBreaker(settings.seconds)
        return self._current


def blocking(work: Coroutine[object, object, Result]) -> Result:
    """Waits for one of a referee's methods, in a command, a script or a notebook."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        is_in_a_loop = False
    else:
        is_in_a_loop = True
    if not is_in_a_loop:
        return asyncio.run(work)
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


async def _built_in(game: AnyJudgedGame, question: Fields, dials: object) -> Fields:
    proposal = await asyncio.to_thread(game.propose, question, dials)
    return {"judge": BUILT_IN, "proposal": proposal}


def _load(settings: Settings) -> None:
    if settings.backend != BUILT_IN:
        from tickwright.llm import transport

        transport.load()
    if settings.backend == "local":
        from tickwright.llm.local.hosting import server_for

        with suppress(BadInput, OSError):  # The first question will say why.
            server_for(settings.model)
