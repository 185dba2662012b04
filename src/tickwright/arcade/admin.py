"""Who may use the designer's pages."""

import os
from hmac import compare_digest
from ipaddress import ip_address

from fastapi import Request

from tickwright.arcade.errors import Forbidden, Refusal, Unauthorized

TOKEN_SETTING = "TICKWRIGHT_ADMIN_TOKEN"
# How their names start.
PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip", "cf-connecting-ip", "true-client-ip")


class Admin:
    """Whoever has the token. With none set, whoever sits at this machine, if it serves nobody else."""

    def __init__(self, *, loopback_only: bool) -> None:
        self._token = os.environ.get(TOKEN_SETTING, "").strip()
        self._loopback_only = loopback_only

    def refusal(self, request: Request) -> Refusal | None:
        if not self._token:
            if self._loopback_only and _is_local(request):
                return None
            return Forbidden(
                f"on a public server this is for the admin only. Start it with {TOKEN_SETTING} set."
            )
        scheme, _, given = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer" and compare_digest(
            given.strip().encode("latin-1"), os.fsencode(self._token)
        ):
            return None
        return Unauthorized("that is not the admin token." if given else "this needs the admin token.")

    def require(self, request: Request) -> None:
        if (refusal := self.refusal(request)) is not None:
            raise refusal


def _is_local(request: Request) -> bool:
    # Behind a proxy, a stranger's request comes from this machine too.
    if request.client is None or any(name.startswith(PROXY_HEADERS) for name in request.headers):
        return False
    try:
        return ip_address(request.client.host).is_loopback
    except ValueError:
        return False


def challenge(status: int) -> dict[str, str]:
    """The header that HTTP asks of a 401."""
    return {"WWW-Authenticate": "Bearer"} if status == Unauthorized.status else {}
