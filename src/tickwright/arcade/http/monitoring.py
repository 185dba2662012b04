"""Counting and logging what passes in and out."""

import logging
from time import perf_counter

from prometheus_client import Histogram
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tickwright.arcade.common import metrics

METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")
UNLOGGED = ("/static/", "/games/", "/healthz", "/metrics")
REFUSALS = {f'{{"type":"{kind}"': kind for kind in ("refused", "error", "gone", "replaced")}
REFUSAL_STARTS = tuple(REFUSALS)

logger = logging.getLogger(__name__)


class Monitored:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, send)
        elif scope["type"] == "websocket":
            socket = _Socket(scope, receive, send)
            with metrics.SOCKETS.track_inprogress():
                await self._app(scope, socket.receive, socket.send)
        else:
            await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, status = perf_counter(), 500

        async def noting_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, noting_status)
        finally:
            # The route's pattern and not the path, which is the visitor's text and can be the key to a run.
            route = getattr(scope.get("route"), "path", "other")
            method = scope["method"] if scope["method"] in METHODS else "other"
            seconds = perf_counter() - began
            metrics.REQUESTS.labels(method, route, status).inc()
            metrics.REQUEST_SECONDS.labels(route).observe(seconds)
            if not scope["path"].startswith(UNLOGGED):
                facts = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
                logger.info("request", extra=facts)


class _Socket:
    """Times each message from when it is read to the next reply. The host puts the `game` in the scope."""

    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._scope, self._receive, self._send = scope, receive, send
        self._asked: float | None = None
        self._seconds: Histogram | None = None
        self._is_accepted = False

    async def receive(self) -> Message:
        message = await self._receive()
        self._asked = perf_counter() if message["type"] == "websocket.receive" else None
        return message

    async def send(self, message: Message) -> None:
        asked, self._asked = self._asked, None
        if text := message.get("text"):
            if asked is not None:
                self._seconds = self._seconds or metrics.MESSAGE_SECONDS.labels(self._scope.get("game", ""))
                self._seconds.observe(perf_counter() - asked)
            if text.startswith(REFUSAL_STARTS):
                metrics.REFUSALS.labels(REFUSALS[next(filter(text.startswith, REFUSALS))]).inc()
        elif message["type"] == "websocket.accept":
            self._is_accepted = True
        elif not self._is_accepted:
            metrics.REFUSALS.labels("handshake").inc()
        await self._send(message)
