"""Reading a request's body, and no more of it than the limit."""

import asyncio

from fastapi import Depends, Request
from pydantic import BaseModel

from tickwright.arcade.common.errors import TooLarge
from tickwright.core.errors import BadInput
from tickwright.core.files import MAX_SETTINGS_BYTES, blaming, decode, parse_json, validated

ARRIVAL_SECONDS = 120


async def body_of(request: Request, limit: int = MAX_SETTINGS_BYTES) -> bytes:
    size = f"{limit // 2**20} MiB" if limit % 2**20 == 0 else f"{limit // 2**10} KiB"
    too_large = TooLarge(f"request: is larger than the limit of {size}.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(ARRIVAL_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise too_large
    except TimeoutError:
        raise BadInput(f"request: took more than {ARRIVAL_SECONDS} s to arrive.") from None
    return bytes(body)


def body_as(form: type[BaseModel]) -> object:
    """For a route's parameter: `Annotated[Form, body_as(Form)]`."""

    async def read(request: Request) -> BaseModel:
        body = await body_of(request)
        with blaming("request"):
            return validated(form, parse_json(decode(body)))

    return Depends(read)
