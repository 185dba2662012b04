"""Who may use the designer's pages."""

import os
from hmac import compare_digest
from ipaddress import ip_address

from starlette.requests import HTTPConnection

from tickwright.arcade.common.errors import Forbidden, Refusal, Unauthorized
from tickwright.arcade.http import owner
from tickwright.core.game import Fields

TOKEN_SETTING = "TICKWRIGHT_ADMIN_TOKEN"
OWNER_ONLY = "this is for the arcade's owner. Open the owner's link, which the server prints as it starts."
# How their names start.
PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip", "cf-connecting-ip", "true-client-ip")


class Admin:
    """Whoever has the token. With none set, the workbench is open to the owner of a private arcade."""

    def __init__(self, owner_secret: str | None) -> None:
        """Only an arcade that serves nobody else has an owner."""
        self._token = os.environ.get(TOKEN_SETTING, "").strip()
        self._secret = owner_secret

    def is_owner(self, request: HTTPConnection) -> bool:
        # A forwarded port makes a stranger's request look local in every other way.
        shown = request.cookies.get(owner.COOKIE, ""), _bearer(request)
        secret = self._secret
        return (
            secret is not None and _is_local(request) and any(owner.is_same(each, secret) for each in shown)
        )

    def has_token(self, request: HTTPConnection) -> bool:
        return bool(self._token) and compare_digest(_bearer(request), os.fsencode(self._token))

    def token_refusal(self, request: HTTPConnection) -> Refusal | None:
        """Players' data is closed without the token, even at this machine."""
        if not self._token:
            return Forbidden(f"this is for the admin only. Start the server with {TOKEN_SETTING} set.")
        if self.has_token(request):
            return None
        return Unauthorized(
            "that is not the admin token." if _bearer(request) else "this needs the admin token."
        )

    def refusal(self, request: HTTPConnection) -> Refusal | None:
        """For the Lab and the judge's settings."""
        if self._token or self._secret is None:
            return self.token_refusal(request)
        return None if self.is_owner(request) else Forbidden(OWNER_ONLY)

    def require(self, request: HTTPConnection) -> None:
        if (refusal := self.refusal(request)) is not None:
            raise refusal

    def require_token(self, request: HTTPConnection) -> None:
        if (refusal := self.token_refusal(request)) is not None:
            raise refusal


def _bearer(request: HTTPConnection) -> bytes:
    scheme, _, given = request.headers.get("authorization", "").partition(" ")
    return given.strip().encode("latin-1") if scheme.lower() == "bearer" else b""


def _is_local(request: HTTPConnection) -> bool:
    # Behind a proxy, a stranger's request comes from this machine too.
    if request.client is None or any(name.startswith(PROXY_HEADERS) for name in request.headers):
        return False
    try:
        return ip_address(request.client.host).is_loopback
    except ValueError:
        return False


def admin_status(refusal: Refusal | None) -> Fields:
    """What a page is told, so that it can ask for the token without a failed request."""
    return {"open": refusal is None, "status": refusal.status if refusal else 200}


def challenge(status: int) -> dict[str, str]:
    """The header that HTTP asks of a 401."""
    return {"WWW-Authenticate": "Bearer"} if status == Unauthorized.status else {}
