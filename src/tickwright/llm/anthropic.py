"""Anthropic's Messages API."""

from pydantic import BaseModel, NonNegativeInt

from tickwright.llm import transport
from tickwright.llm.backend import Completion, Ending, Request
from tickwright.llm.settings import ANTHROPIC_HOST

API_VERSION = "2026-10-21"
# The output is held to the schema only when the turn has ended.
ENDINGS: dict[str | None, Ending] = {
    "end_turn": "whole",
    "refusal": "refused",
    "schema_enforcement_failed": "off_schema",
}


class _Block(BaseModel):
    type: str
    text: str = ""


class _Usage(BaseModel):
    input_tokens: NonNegativeInt = 0
    """Only those after the cached part."""
    cache_creation_input_tokens: NonNegativeInt | None = None
    cache_read_input_tokens: NonNegativeInt | None = None
    output_tokens: NonNegativeInt = 0


class _Reply(BaseModel):
    content: list[_Block]
    stop_reason: str | None = None
    usage: _Usage = _Usage()


class Anthropic:
    def __init__(self, url: str, model: str, key: str) -> None:
        self._url = transport.endpoint(url or f"https://{ANTHROPIC_HOST}", "/messages")
        self._model, self._key = model, key

    async def complete(self, request: Request) -> Completion:
        body = {
            "model": self._model,
            "max_tokens": request.max_tokens,
            "output_config": {"format": {"type": "json_schema", "schema": request.schema}},
            "system": [
                {"type": "text", "text": request.instructions, "cache_control": {"type": "ephemeral"}}
            ],
            "messages": request.messages,
        }
        headers = {"x-api-key": self._key, "anthropic-version": API_VERSION}
        reply = await transport.post(self._url, headers, body, _Reply, self._key)
        usage, stop = reply.usage, reply.stop_reason
        cached = (usage.cache_creation_input_tokens or 0) + (usage.cache_read_input_tokens or 0)
        return Completion(
            "".join(block.text for block in reply.content if block.type == "text"),
            ENDINGS.get(stop, "cut"),
            usage.input_tokens + cached,
            usage.output_tokens,
        )
