"""Who is asking. There are no accounts: a player is a private token, in a device's cookie."""

import re
import secrets
from dataclasses import dataclass
from hashlib import sha256

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

COOKIE = "tickwright_device"
TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
COOKIE_DAYS = 400
"""The longest that browsers keep one. Each page renews it."""
EXPORTS_ROUTE, FORGET_ROUTE = "/api/exports", "/api/exports/delete"
"""The only routes that another site's pages may use. They neither read nor set a cookie."""
IMPERSONAL = ("/static/", "/games/", "/healthz", "/metrics", EXPORTS_ROUTE)


@dataclass(frozen=True)
class Visitor:
    player: str
    """The device's own id, unless a carry code has joined it to another's."""
    is_owner: bool
    """Has the secret of an arcade that serves nobody else."""
    is_admin: bool
    """Has shown the admin token."""


def device_id(token: str) -> str:
    """The token itself is never stored."""
    return sha256(token.encode()).hexdigest()[:32]


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def known_token(connection: HTTPConnection) -> str | None:
    token = connection.cookies.get(COOKIE, "")
    return token if TOKEN.fullmatch(token) else None


def token_of(connection: HTTPConnection) -> str:
    token: str = connection.scope["device_token"]
    return token


def replace_token(connection: HTTPConnection, token: str | None = None) -> None:
    """From this response on, the device is a stranger."""
    connection.scope["device_token"] = token or new_token()


def new_token() -> str:
    return secrets.token_urlsafe(32)


class DeviceCookies:
    """Gives a token to each device that brings none."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or scope["path"].startswith(IMPERSONAL):
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        brought = scope["device_token"] = known_token(connection)
        if brought is None:
            replace_token(connection)
        is_page = not scope["path"].startswith("/api/")
        # Another site's frame or image comes without the cookie, and must not replace it.
        is_embedded = connection.headers.get("sec-fetch-site") == "cross-site" and (
            connection.headers.get("sec-fetch-dest") != "document"
        )

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["Cache-Control"] = "private, no-cache"
                if (is_page or token_of(connection) != brought) and not is_embedded:
                    headers.append("Set-Cookie", _cookie(token_of(connection), scope["scheme"]))
            await send(message)

        await self._app(scope, receive, send_with_cookie)


def _cookie(token: str, scheme: str) -> str:
    secure = "; Secure" if scheme == "https" else ""
    return f"{COOKIE}={token}; Max-Age={COOKIE_DAYS * 86400}; Path=/; HttpOnly; SameSite=Lax{secure}"
