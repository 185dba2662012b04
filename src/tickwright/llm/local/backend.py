"""The back end for a model that Tickwright runs itself."""

import asyncio
from dataclasses import replace

from tickwright.core.errors import BadInput
from tickwright.core.game import Fields
from tickwright.llm.backend import Completion, Fault, Request
from tickwright.llm.local.hosting import server_for
from tickwright.llm.openai import OpenAI

# A fixed seed gives the same question the same answer, so that scores can be repeated.
SAMPLING = {"temperature": 0.3, "seed": 1}
# Small models run on in a string or a list until they are cut off. llama.cpp enforces these limits, which
# the strict modes of hosted servers refuse. The engine would cut a longer sentence anyway.
LIMITS: dict[str, Fields] = {
    "string": {"maxLength": 200},
    "array": {"maxItems": 4},
    "integer": {"minimum": 0, "maximum": 99},
}


class Local:
    def __init__(self, model: str) -> None:
        self._model = model

    async def complete(self, request: Request) -> Completion:
        try:
            server = await asyncio.to_thread(server_for, self._model)
            is_ready = await server.is_ready()
        except (BadInput, OSError) as error:
            raise Fault("could not be started", detail=str(error), is_free=True) from None
        if not is_ready:
            raise Fault("is still loading", is_free=True)
        client = OpenAI(server.url, "local", server.key, SAMPLING)
        return await client.complete(replace(request, schema=bounded(request.schema)))


def bounded(schema: Fields) -> Fields:
    """With a limit on all that the schema leaves open."""
    kind = schema.get("type")
    inner = dict(LIMITS.get(kind, {})) if isinstance(kind, str) and "enum" not in schema else {}
    inner |= schema
    if "items" in schema:
        inner["items"] = bounded(schema["items"])
    if "anyOf" in schema:
        inner["anyOf"] = [bounded(choice) for choice in schema["anyOf"]]
    if "properties" in schema:
        inner["properties"] = {name: bounded(field) for name, field in schema["properties"].items()}
    return inner
