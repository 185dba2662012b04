"""The loop of a live socket, for every clock: hear a message or a ruling, store its step, send the reply."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from starlette.websockets import WebSocket, WebSocketDisconnect

from tickwright.arcade.common.errors import Refusal, TooMany, Unavailable
from tickwright.arcade.http.throttle import MESSAGES_A_SECOND, MessageRate
from tickwright.arcade.live.messages import encoded
from tickwright.arcade.live.records import RunInfo
from tickwright.arcade.live.session import Session, Step
from tickwright.arcade.sockets.commit_queue import CommitQueue
from tickwright.arcade.sockets.pending_rulings import PendingRuling, PendingRulings
from tickwright.core.game import Fields
from tickwright.llm.judged import BUILT_IN

QUIET_SECONDS = 1.0
"""After this much silence, a run's exact time is stored."""
IDLE_SECONDS = 15 * 60
"""Forgotten tabs must not fill the arcade."""


class Idle(Exception):
    pass


class Conversation:
    _session: Session

    def __init__(
        self,
        socket: WebSocket,
        open_session: Callable[[], Awaitable[Session]],
        commits: CommitQueue,
        rulings: PendingRulings,
    ) -> None:
        self._socket, self._open, self._commits, self._rulings = socket, open_session, commits, rulings
        self._rate = MessageRate()
        self._ruling: PendingRuling | None = None
        self._is_in_doubt = False
        """A write has failed, and only the log knows whether it went through."""

    async def carry_on(self) -> None:
        """It ends only by raising."""
        self._session = await self._open()
        await self._play(self._session.greet)
        try:
            while True:
                if (message := await self._next_message()) is not None:
                    await self._reply_to(message)
                else:
                    assert self._ruling is not None
                    answer, self._ruling = self._ruling.answer.result(), None
                    await self._play(partial(self._session.answer, answer))
        except (WebSocketDisconnect, TooMany):
            if self._session.has_unstored_time:
                await self._play(self._session.flush)
            raise

    async def _reply_to(self, message: str | bytes) -> None:
        try:
            if self._is_in_doubt:
                self._session, self._is_in_doubt = await self._open(), False
            taken = await self._commits.take(lambda: self._session.receive(message, _now()))
        except Unavailable as error:
            if not self._session.clock.survives_failed_write:
                raise
            self._is_in_doubt = True
            await send(self._socket, store_failure(error))
        else:
            await self._go_on(*taken)

    async def _play(self, work: Callable[[], Step]) -> None:
        await self._go_on(*await self._commits.take(work))

    async def _go_on(self, step: Step, stored: RunInfo | None) -> None:
        session, ruling = self._session, self._ruling
        # The settings are a file, which a step with nothing to send need not read.
        names_judge = session.is_judged and step.messages
        judge = self._rulings.referee.usable_settings().judge if names_judge else BUILT_IN
        for message in session.release(step, stored, judge, ruling.progress() if ruling else None):
            await send(self._socket, message)
        if step.cancels and ruling:
            ruling.cancel.set()
        if step.asks:
            ruling = self._rulings.of(session.info["id"], session.run)
            if ruling.judge == BUILT_IN:
                # Too quick to be worth a wait on the screen: the action and its answer go as one.
                await self._play(partial(session.answer, await asyncio.shield(ruling.answer)))
            else:
                self._ruling = ruling
                await self._play(session.announce_wait)
        elif session.clock.has_stream:
            await self._play(session.stream)

    async def _next_message(self) -> str | bytes | None:
        """None if the judge's answer comes first."""
        if self._ruling is not None:
            if self._ruling.answer.done():
                return None
            heard = asyncio.create_task(self._receive_unless_idle())
            try:
                await asyncio.wait([heard, self._ruling.answer], return_when=asyncio.FIRST_COMPLETED)
                return heard.result() if heard.done() else None
            finally:
                # A disconnection that nobody read is not worth a line in the log.
                if not heard.cancel():
                    heard.exception()
        if self._session.has_unstored_time:
            with suppress(TimeoutError):
                async with asyncio.timeout(QUIET_SECONDS):
                    return await self._receive()
            await self._play(self._session.flush)
        return await self._receive_unless_idle()

    async def _receive_unless_idle(self) -> str | bytes:
        with suppress(TimeoutError):
            async with asyncio.timeout(IDLE_SECONDS):
                return await self._receive()
        raise Idle

    async def _receive(self) -> str | bytes:
        frame = await self._socket.receive()
        if frame["type"] != "websocket.receive":
            raise WebSocketDisconnect
        if not self._rate.allows_another():
            raise TooMany(f"a socket may send {MESSAGES_A_SECOND} messages a second.")
        message: str | bytes = frame["bytes"] if frame.get("text") is None else frame["text"]
        return message


def _now() -> int:
    return time.monotonic_ns() // 1_000_000


def store_failure(error: Refusal) -> Fields:
    return {"type": "error", "error": str(error), "retry": True}


async def send(socket: WebSocket, message: Fields) -> None:
    await socket.send_text(encoded(message))
