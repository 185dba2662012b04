"""The conversation with a judged run's page. It keeps listening while the judge is out."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Literal

from pydantic import Field

from tickwright.arcade.live.judged import Asked, JudgedRun
from tickwright.arcade.live.session import json_of
from tickwright.arcade.sockets.commit_queue import CommitQueue
from tickwright.arcade.sockets.pending_rulings import Hearing, Hearings
from tickwright.core.errors import BadInput
from tickwright.core.files import validated
from tickwright.core.game import Fields
from tickwright.core.registry import find_game
from tickwright.core.replay import Part
from tickwright.llm.judged import BUILT_IN, JudgedGame


class Cancel(Part):
    type: Literal["cancel"]
    seq: int = Field(ge=0, lt=2**31)


class JudgedTalk:
    def __init__(
        self,
        live: JudgedRun,
        hearings: Hearings,
        receive: Callable[[], Awaitable[str | bytes]],
        send: Callable[[Fields], Awaitable[None]],
        turnstile: CommitQueue,
    ) -> None:
        """`receive` raises when the page has gone, which is what ends the conversation."""
        self._live, self._hearings, self._receive, self._send = live, hearings, receive, send
        self._turnstile = turnstile
        self._heard: asyncio.Future[str | bytes] | None = None

    async def carry_on(self, greeting: Callable[[], Awaitable[Fields]]) -> None:
        game = find_game(self._live.info["game"])
        assert isinstance(game, JudgedGame)
        self._hearings.referee.prepare(game)
        try:
            message = await greeting()
            while True:
                message = await self._after(message, self._live.asked())
        finally:
            if self._heard is not None and not self._heard.cancel():
                # A disconnection that nobody read is not worth a line in the log.
                self._heard.exception()

    async def _after(self, message: Fields, asked: Asked | None) -> Fields:
        """Deliver a message, and give the next one."""
        hearing = self._hearings.of(asked) if asked else None
        if hearing and hearing.judge == BUILT_IN and message["type"] == "state":
            # Too quick to be worth a wait on the screen: the action and its answer go as one.
            state = await self._answer(await asyncio.shield(hearing.answer))
            return state | {"events": message["events"] + state["events"]}
        await self._send(message | self._judging(hearing) if "view" in message else message)
        while True:
            self._heard = self._heard or asyncio.ensure_future(self._receive())
            awaited = (self._heard, hearing.answer) if hearing else (self._heard,)
            await asyncio.wait(awaited, return_when=asyncio.FIRST_COMPLETED)
            if hearing and hearing.answer.done():
                return await self._answer(hearing.answer.result())
            text, self._heard = self._heard.result(), None
            if (seq := _cancelled_in(text)) is None:
                return await self._turnstile.take(self._live, partial(self._live.draft_reply, text))
            # One that crossed with the answer must not cancel the next question.
            if asked and hearing and seq == asked.seq:
                hearing.cancel.set()

    async def _answer(self, answer: Fields) -> Fields:
        return await self._turnstile.take(self._live, partial(self._live.draft_answer, answer))

    def _judging(self, hearing: Hearing | None) -> Fields:
        chosen = self._hearings.referee.usable_settings().judge
        judge = {"name": chosen, "gave_way": chosen != BUILT_IN and self._live.last_fell_back()}
        return {"judge": judge, "waiting": hearing.progress() if hearing else None}


def _cancelled_in(message: str | bytes) -> int | None:
    try:
        return validated(Cancel, json_of(message)).seq
    except BadInput:
        return None
