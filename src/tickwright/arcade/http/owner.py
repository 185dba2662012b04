"""The secret that tells the owner of a private arcade from anyone else who can reach its port."""

import secrets
from hmac import compare_digest
from urllib.parse import urlencode

from filelock import FileLock
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from tickwright.arcade.http.visitors import COOKIE_DAYS, TOKEN
from tickwright.core.errors import BadInput
from tickwright.core.files import blaming, read_text
from tickwright.core.system.home import data_folder
from tickwright.core.system.writing import write_atomically

FILE_NAME = "owner.secret"
PARAMETER, COOKIE = "owner", "tickwright_owner"


def owner_secret() -> str:
    """It is kept, so that the owner's browser and scripts outlast a restart."""
    path = data_folder() / FILE_NAME
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            write_atomically(path, secrets.token_urlsafe(32), mode=0o600)
    with blaming(path):
        if not TOKEN.fullmatch(secret := read_text(path, 1024).strip()):
            raise BadInput("is damaged. Delete it, and a new one is made.")
    return secret


def is_same(given: str | bytes, secret: str) -> bool:
    return compare_digest(given.encode() if isinstance(given, str) else given, secret.encode())


class OwnerLink:
    """Moves the secret from the address into a cookie, so that no link copied from the page holds it."""

    def __init__(self, app: ASGIApp, secret: str) -> None:
        self._app, self._secret = app, secret

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "GET" or PARAMETER not in (query := HTTPConnection(scope).query_params):
            await self._app(scope, receive, send)
            return
        rest = urlencode([pair for pair in query.multi_items() if pair[0] != PARAMETER])
        # One slash only, or it would name another site.
        path = "/" + scope["path"].lstrip("/\\")
        response = RedirectResponse(f"{path}?{rest}" if rest else path, 303)
        if is_same(query[PARAMETER], self._secret):
            response.set_cookie(COOKIE, self._secret, COOKIE_DAYS * 86400, httponly=True, samesite="lax")
        await response(scope, receive, send)
