"""Keeps other websites from using the arcade through the player's browser, and sets common headers."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, *, loopback_only: bool) -> None:
        self._app = app
        self._loopback_only = loopback_only

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                # Files have no hash in their names, so the browser has to ask whether its copy is current.
                headers.setdefault("Cache-Control", "no-cache")
            await send(message)

        objection = None if scope["type"] == "lifespan" else self._objection(scope)
        if objection is None:
            await self._app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            # Closing before the handshake answers 403.
            await send({"type": "websocket.close"})
        else:
            await JSONResponse({"error": objection}, 403)(scope, receive, send_with_headers)

    def _objection(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        # A site can point its own name at 127.0.0.1, and its requests would then look same-origin.
        if self._loopback_only and not _names_loopback(host):
            return "this arcade answers only at localhost or a loopback address. --host opens it to others."
        is_read = scope.get("method") in ("GET", "HEAD")
        # Scripts send no Origin. Browsers always do, on a socket or a POST.
        if not is_read and origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return "requests from another site's pages are refused."
        return None


def _names_loopback(host: str) -> bool:
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return name == "localhost" or ip_address(name).is_loopback
    except ValueError:
        return False
