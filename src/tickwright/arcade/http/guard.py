"""Keeps other websites from using the arcade through the player's browser, and sets common headers."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tickwright.arcade.common.public_url import URL_SETTING
from tickwright.arcade.http.visitors import EXPORTS_ROUTE, FORGET_ROUTE

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, *, loopback_only: bool, public: str | None = None) -> None:
        """`public` is the origin at which a proxy offers the arcade."""
        self._app = app
        self._loopback_only = loopback_only
        self._public = public

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                if self._is_for_exports(scope):
                    headers["Access-Control-Allow-Origin"] = "*"
                # Files have no hash in their names, so the browser has to ask whether its copy is current.
                headers.setdefault("Cache-Control", "no-cache")
            await send(message)

        if scope["type"] == "http" and self._public and self._public.startswith("https:"):
            # So the cookie is Secure even if the proxy forgets to pass the scheme on.
            scope["scheme"] = "https"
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
        is_public = self._public is not None and _name_in(f"//{host}") == _name_in(self._public)
        if self._loopback_only and not is_public and not _names_loopback(host):
            if self._public:
                return f"this arcade answers only at {self._public}."
            return (
                "this arcade answers only at localhost or a loopback address. "
                f"--host opens it to others, and {URL_SETTING} to a proxy."
            )
        own = (self._public,) if is_public else (self._public, f"http://{host}", f"https://{host}")
        is_read = scope.get("method") in ("GET", "HEAD")
        # Scripts send no Origin. Browsers always do, on a socket or a POST.
        if is_read or origin is None or origin.lower() in own or self._is_for_exports(scope):
            return None
        return "requests from another site's pages are refused."

    def _is_for_exports(self, scope: Scope) -> bool:
        """An arcade that serves only its own machine hears only from exports on that machine."""
        if scope.get("method") != "POST" or scope["path"] not in (EXPORTS_ROUTE, FORGET_ROUTE):
            return False
        is_hosted = self._public is not None or not self._loopback_only
        return is_hosted or _names_loopback(Headers(scope=scope).get("origin", "").partition("://")[2])


def _name_in(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def _names_loopback(host: str) -> bool:
    try:
        name = _name_in(f"//{host}")
        return name == "localhost" or ip_address(name).is_loopback
    except ValueError:
        return False
