"""How often one device, and one address, may ask. Addresses are counted in memory and never written down."""

import math
import os
import re
import time

from limits import RateLimitItemPerHour, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from tickwright.arcade.http.visitors import EXPORTS_ROUTE, address_of, known_token
from tickwright.core.errors import BadInput, quoted
from tickwright.core.replay import MAX_REPLAY_BYTES

SCALE_SETTING = "TICKWRIGHT_RATE_SCALE"
A_MINUTE = {"reads": 1200, "writes": 240, "costly requests": 60}
DEVICES_AN_ADDRESS = 10
"""A school or a phone network puts many behind one."""
COSTLY = re.compile(
    r"POST /api/(runs|replays|feedback|news|exports/delete|me/\w+|runs/\w+/takeover)"
    r"|GET /api/(me/export|admin/export/.*)"
)
UPLOADED_MIB_AN_HOUR = 128
"""From one address."""
MESSAGES_A_SECOND = 100
MESSAGE_BURST = 1000


def rate_scale() -> float:
    text = os.environ.get(SCALE_SETTING) or "1"
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise BadInput(f"{SCALE_SETTING}: expected a number above 0, not {quoted(text)}.")


class Throttle:
    def __init__(self, app: ASGIApp) -> None:
        self._app, self._scale = app, rate_scale()
        self._counts = FixedWindowRateLimiter(MemoryStorage())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Any route that takes the admin token could be used to guess it.
        is_counted = scope["type"] != "lifespan" and (
            scope["path"].startswith("/api/") or "authorization" in HTTPConnection(scope).headers
        )
        refusal = self._refusal(HTTPConnection(scope)) if is_counted else None
        if refusal is None:
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await refusal(scope, receive, send)

    def _refusal(self, connection: HTTPConnection) -> JSONResponse | None:
        method = connection.scope.get("method", "SOCKET")
        kind = "reads" if method in ("GET", "HEAD") else "writes"
        kind = "costly requests" if COSTLY.fullmatch(f"{method} {connection.scope['path']}") else kind
        address = address_of(connection)
        # The device comes first, so that one which is refused does not use up its neighbours' share.
        askers = ("device", known_token(connection) or address, 1), ("address", address, DEVICES_AN_ADDRESS)
        for asker, key, share in askers:
            limit = RateLimitItemPerMinute(math.ceil(A_MINUTE[kind] * share * self._scale))
            if not self._counts.hit(limit, kind, asker, key):
                reset = self._counts.get_window_stats(limit, kind, asker, key).reset_time
                wait = max(math.ceil(reset - time.time()), 1)
                error = f"one {asker} may make {limit.amount:,} {kind} a minute. Try again in {wait} s."
                return JSONResponse({"error": error}, 429, {"Retry-After": str(wait)})
        is_upload = connection.scope["path"] in ("/api/replays", EXPORTS_ROUTE)
        return self._upload_refusal(connection, address) if is_upload else None

    def _upload_refusal(self, connection: HTTPConnection, address: str) -> JSONResponse | None:
        size = int(connection.headers.get("content-length", MAX_REPLAY_BYTES))
        mib = math.ceil(UPLOADED_MIB_AN_HOUR * self._scale)
        # One that is too large is refused for that, further on.
        if size > MAX_REPLAY_BYTES or self._counts.hit(RateLimitItemPerHour(mib * 2**20), address, cost=size):
            return None
        return JSONResponse({"error": f"one address may upload {mib:,} MiB an hour. Try again later."}, 429)


class MessageRate:
    """One socket's allowance, which refills as time passes."""

    def __init__(self) -> None:
        self._scale = rate_scale()
        self._left, self._since = MESSAGE_BURST * self._scale, time.monotonic()

    def allows_another(self) -> bool:
        now = time.monotonic()
        earned = (now - self._since) * MESSAGES_A_SECOND * self._scale
        self._left, self._since = min(self._left + earned, MESSAGE_BURST * self._scale) - 1, now
        return self._left >= 0
