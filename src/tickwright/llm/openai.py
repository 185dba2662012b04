"""Any server that speaks OpenAI's Chat Completions: OpenAI, Ollama, llama.cpp, vLLM and others."""

from urllib.parse import urlsplit

from pydantic import BaseModel, Field, NonNegativeInt

from tickwright.core.game import Fields
from tickwright.llm import transport
from tickwright.llm.backend import Completion, Fault, Outage, Request

OLD_LIMIT, NEW_LIMIT = "max_tokens", "max_completion_tokens"


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None
    reasoning_content: str | None = None
    """LM Studio can hold a model's thinking to the schema, and then leaves `content` empty."""


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: NonNegativeInt | None = None
    completion_tokens: NonNegativeInt | None = None


class _Reply(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


class OpenAI:
    def __init__(self, url: str, model: str, key: str = "", extra: Fields | None = None) -> None:
        """`extra` holds fields of the request that only this server knows."""
        self._url = transport.endpoint(url, "/chat/completions")
        self._model, self._key, self._extra = model, key, extra or {}
        # OpenAI's reasoning models refuse the old name, and some other servers silently ignore the new one.
        self._limit = NEW_LIMIT if urlsplit(url).hostname == "api.openai.com" else OLD_LIMIT

    async def complete(self, request: Request) -> Completion:
        limit = self._limit
        try:
            reply = await self._post(request, limit)
        except Fault as fault:
            if limit == NEW_LIMIT or NEW_LIMIT not in fault.detail:
                raise
            reply = await self._post(request, NEW_LIMIT)
            self._limit = NEW_LIMIT
        choice, usage = reply.choices[0], reply.usage or _Usage()
        is_refused = choice.message.refusal or choice.finish_reason == "content_filter"
        if choice.finish_reason == "error":
            raise Outage("broke off in the middle of its reply")
        content, thinking = choice.message.content or "", choice.message.reasoning_content or ""
        return Completion(
            thinking if not content.strip() and thinking.lstrip().startswith("{") else content,
            "refused" if is_refused else "cut" if choice.finish_reason == "length" else "whole",
            usage.prompt_tokens or 0,
            usage.completion_tokens or 0,
        )

    async def _post(self, request: Request, limit: str) -> _Reply:
        body = {
            "model": self._model,
            limit: request.max_tokens,
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": request.name, "strict": True, "schema": request.schema},
            },
            **self._extra,
            "messages": [{"role": "system", "content": request.instructions}, *request.messages],
        }
        headers = {"authorization": f"Bearer {self._key}"} if self._key else {}
        return await transport.post(self._url, headers, body, _Reply, self._key)
