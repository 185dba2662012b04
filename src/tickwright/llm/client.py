"""Puts one task to one model: the time limit, retries, the repair, and the count of tokens."""

import asyncio
import json
import time
from dataclasses import dataclass, replace

from tickwright.core.game import Fields
from tickwright.llm.backend import Backend, Completion, Fault, Outage, Request, TooLong
from tickwright.llm.judged import Task
from tickwright.llm.replies import InvalidReply, proposal_in
from tickwright.llm.settings import THINKING_TOKENS, Settings
from tickwright.llm.tokens import TokenBudget, most_for

BACKOFF_SECONDS = (0.25, 0.5)
"""The wait before each retry, where the server names none."""
QUOTED_REPLY = 2000
SMALL_ROOM = 2000
"""For thinking, on a server that has refused more."""
SHORTEST_SECRET = 12
"""Local servers are given keys such as "none", which a model may well write."""


@dataclass(frozen=True)
class Consultation:
    """A model's own reply, with no judge standing in: a checked `proposal`, or else a `fault`."""

    proposal: Fields | None
    fault: Fault | None
    seconds: float
    tokens: int


def backend_for(settings: Settings) -> Backend:
    # Imported here, so that the built-in judge never waits for an HTTP client to load.
    from tickwright.llm.anthropic import Anthropic
    from tickwright.llm.local.backend import Local
    from tickwright.llm.openai import OpenAI

    key = settings.key.get_secret_value()
    if settings.backend == "openai":
        return OpenAI(settings.url, settings.model, key)
    if settings.backend == "anthropic":
        return Anthropic(settings.url, settings.model, key)
    if settings.backend == "local":
        return Local(settings.model)
    raise Fault("has no server to ask")


class Client:
    def __init__(self, settings: Settings, backend: Backend | None = None) -> None:
        self.settings = settings
        self._backend = backend
        self._room = settings.thinking_tokens
        self._most_room = max(self._room, THINKING_TOKENS)

    async def consult(
        self, task: Task, spent: int = 0, cancel: asyncio.Event | None = None, *, may_repair: bool = True
    ) -> Consultation:
        began, budget = time.monotonic(), TokenBudget(self.settings, spent)
        asking = asyncio.create_task(self._ask(task, budget, began + self.settings.seconds, may_repair))
        cancelled = asyncio.create_task((cancel or asyncio.Event()).wait())
        try:
            done, _ = await asyncio.wait(
                (asking, cancelled), timeout=self.settings.seconds, return_when=asyncio.FIRST_COMPLETED
            )
        finally:
            asking.cancel()
            cancelled.cancel()
            # Hanging up is what tells a server to stop writing.
            await asyncio.gather(asking, cancelled, return_exceptions=True)
        try:
            if not done:
                raise Outage(f"did not answer within {self.settings.seconds:g} s")
            if asking not in done:
                raise Fault("was cancelled")
            return Consultation(asking.result(), None, time.monotonic() - began, budget.tokens)
        except Fault as fault:
            return Consultation(None, fault, time.monotonic() - began, budget.tokens)
        except Exception as error:
            # Such as a proxy setting that httpx cannot use. Nothing on a model's side may cost a run.
            unforeseen = Fault("could not be asked", detail=self._without_key(repr(error)))
            return Consultation(None, unforeseen, time.monotonic() - began, budget.tokens)

    def _without_key(self, text: str) -> str:
        key = self.settings.key.get_secret_value()
        return text.replace(key, "[key]") if len(key) >= SHORTEST_SECRET else text

    async def _ask(self, task: Task, budget: TokenBudget, deadline: float, may_repair: bool) -> Fields:
        data = {"role": "user", "content": json.dumps(task.data, ensure_ascii=False, separators=(",", ":"))}
        request = Request(task.name, task.instructions, [data], task.schema, task.max_tokens + self._room)
        try:
            completion = await self._with_retries(request, budget, deadline)
        except TooLong:
            if self._room <= SMALL_ROOM:
                raise
            self._room = self._most_room = SMALL_ROOM
            return await self._ask(task, budget, deadline, may_repair)
        try:
            proposal = proposal_in(completion, request, task)
        except InvalidReply as flaw:
            if not may_repair:
                raise
            # Anthropic advises leaving a reply that failed its schema out, and asking again as before.
            request = request if completion.ending == "off_schema" else _repair(request, completion, flaw)
            if completion.ending == "cut" and self._room:
                request = replace(request, max_tokens=task.max_tokens + self._most_room)
            proposal = proposal_in(await self._with_retries(request, budget, deadline), request, task)
        if self._without_key(written := json.dumps(proposal)) != written:
            raise Fault("put the key in its reply")
        return proposal

    async def _with_retries(self, request: Request, budget: TokenBudget, deadline: float) -> Completion:
        for backoff in BACKOFF_SECONDS:
            try:
                return await self._once(request, budget)
            except Outage as outage:
                wait = backoff if outage.retry_after is None else outage.retry_after
                if time.monotonic() + wait >= deadline:
                    raise
                await asyncio.sleep(wait)
        return await self._once(request, budget)

    async def _once(self, request: Request, budget: TokenBudget) -> Completion:
        """What is reserved stays spent, unless the server says what was used or plainly did nothing."""
        self._backend = self._backend or await asyncio.to_thread(backend_for, self.settings)
        reserved = most_for(request)
        await budget.reserve(reserved)
        try:
            completion = await self._backend.complete(request)
        except Fault as fault:
            if fault.is_free:
                await budget.correct(reserved, 0)
            raise
        if completion.prompt_tokens and completion.reply_tokens:
            await budget.correct(reserved, completion.prompt_tokens + completion.reply_tokens)
        return completion


def _repair(request: Request, completion: Completion, flaw: InvalidReply) -> Request:
    """It spells the schema out, for a server that never showed it to the model."""
    advice = f"That reply could not be used. {flaw.detail} Reply again, with only JSON in this schema: "
    messages = [
        *request.messages,
        {"role": "assistant", "content": completion.text[:QUOTED_REPLY].strip() or "(nothing)"},
        {"role": "user", "content": advice + json.dumps(request.schema, separators=(",", ":"))},
    ]
    return replace(request, messages=messages)
