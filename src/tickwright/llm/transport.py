"""One JSON request to a model's server, with each way that it can go wrong put in plain words."""

import asyncio
import math
import re
import ssl
import time
from email.utils import mktime_tz, parsedate_tz
from functools import cache
from typing import TypeVar
from urllib.parse import urlsplit

import httpx
from pydantic import BaseModel, ValidationError

from tickwright.core.game import Fields
from tickwright.llm.backend import Fault, Outage, TooLong
from tickwright.llm.harness.words import one_line

MAX_REPLY_BYTES = 256 * 1024
CONNECT_SECONDS = 5
LOOPBACK = ("localhost", "127.0.0.1", "::1")
Reply = TypeVar("Reply", bound=BaseModel)


class _Error(BaseModel):
    code: object = None


class _ErrorReply(BaseModel):
    error: _Error | str | None = None
    choices: list["_ErrorReply"] | None = None


def endpoint(url: str, path: str) -> str:
    """People paste a server's root, its `/v1`, or the whole address."""
    if url.endswith(path):
        return url
    return url + path if urlsplit(url).path else f"{url}/v1{path}"


@cache
def load() -> None:
    """httpx imports its transport when first used, which would stall the event loop."""
    httpx.AsyncHTTPTransport(verify=_no_certificates())


async def post(url: str, headers: dict[str, str], body: Fields, shape: type[Reply], key: str) -> Reply:
    try:
        response, content = await _exchange(url, headers, body)
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError, httpx.InvalidURL) as error:
        raise Outage("could not be reached", detail=_scrubbed(str(error), key), is_free=True) from None
    except httpx.HTTPError:
        raise Outage("broke off in the middle of its reply") from None
    if (status := _error_inside(content) if response.is_success else response.status_code) is not None:
        fault = _refusal(status, response.headers, content.decode(errors="replace"), key)
        # After a 200 the model has started, and may be paid for.
        fault.is_free = not response.is_success
        raise fault
    try:
        return shape.model_validate_json(content)
    except ValidationError:
        raise Fault("sent a reply that could not be read") from None


async def _exchange(url: str, headers: dict[str, str], body: Fields) -> tuple[httpx.Response, bytes]:
    # A client for each request: questions come further apart than servers keep a connection open.
    client = httpx.AsyncClient(
        verify=await asyncio.to_thread(_certificates) if url.startswith("https") else _no_certificates(),
        timeout=httpx.Timeout(None, connect=CONNECT_SECONDS),
        trust_env=urlsplit(url).hostname not in LOOPBACK,
        # Uncompressed, so that the cap on size is a cap on memory.
        headers=headers | {"accept-encoding": "identity"},
    )
    async with client, client.stream("POST", url, json=body) as response:
        content = bytearray()
        async for chunk in response.aiter_raw():
            content += chunk
            if len(content) > MAX_REPLY_BYTES:
                raise Fault(f"sent more than {MAX_REPLY_BYTES // 1024} KiB")
        return response, bytes(content)


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()


@cache
def _no_certificates() -> ssl.SSLContext:
    """Trusts nobody. It spares plain HTTP the time that loading certificates takes."""
    return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _error_inside(content: bytes) -> int | None:
    """The status of an error that came in the body of a 200, as OpenRouter's do."""
    try:
        reply = _ErrorReply.model_validate_json(content)
    except ValidationError:
        return None
    for error in (each.error for each in (reply, *(reply.choices or ())) if each.error):
        code = str(error.code) if isinstance(error, _Error) else ""
        return int(code) if re.fullmatch(r"[45][0-9][0-9]", code) else httpx.codes.BAD_GATEWAY.value
    return None


def _refusal(status: int, headers: httpx.Headers, body: str, key: str) -> Fault:
    detail = _scrubbed(body, key)
    # These give no detail: servers quote part of a wrong key, and the player's words that were flagged.
    if status == 401:
        return Fault("did not accept the key (HTTP 401)")
    if status == 403 and re.search("moderat|flagged|guardrail", body, re.IGNORECASE):
        return Fault("declined these words, which its moderation flagged (HTTP 403)")
    if status == 403:
        return Fault("was not allowed to answer (HTTP 403)")
    if status == 402 or "insufficient_quota" in detail:
        return Fault(f"is out of credit (HTTP {status})", detail=detail)
    if status == 404:
        return Fault("was not found at its address (HTTP 404)", detail=detail)
    if status in (408, 409, 429) or status >= 500:
        problem = "is busy" if status in (429, 503, 529) else "had a server error"
        wait = retry_after(headers.get("retry-after", ""))
        return Outage(f"{problem} (HTTP {status})", detail=detail, retry_after=wait)
    is_too_long = re.search(r"max_(completion_)?tokens|context (length|size|window)", body)
    return (TooLong if is_too_long else Fault)(f"turned the request down (HTTP {status})", detail=detail)


def retry_after(header: str) -> float | None:
    """Seconds to wait, from a count of them or from a date."""
    try:
        date = parsedate_tz(header)
        seconds = mktime_tz(date) - time.time() if date else float(header)
    except (ValueError, OverflowError):
        return None
    return max(seconds, 0) if math.isfinite(seconds) else None


def _scrubbed(text: str, key: str) -> str:
    return one_line(text.replace(key, "[key]") if key else text, 400)
