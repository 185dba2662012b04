"""Who may use the designer's pages."""

import os
from hmac import compare_digest

from fastapi import Request

from tickwright.arcade.errors import Forbidden, Refusal, Unauthorized

TOKEN_SETTING = "TICKWRIGHT_ADMIN_TOKEN"
PROXY_HEADERS = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")


class Admin:
    """Whoever has the token. With none set, whoever sits at this machine, if it serves nobody else."""

    def __init__(self, *, loopback_only: bool) -> None:
        self._token = os.environ.get(TOKEN_SETTING, "").strip()
        self._loopback_only = loopback_only

    def refusal(self, request: Request) -> Refusal | None:
        if not self._token:
            # Behind a proxy, a stranger's request comes from this machine too.
            if self._loopback_only and not any(name in request.headers for name in PROXY_HEADERS):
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


def challenge(status: int) -> dict[str, str]:
    """The header that HTTP asks of a 401."""
    return {"WWW-Authenticate": "Bearer"} if status == Unauthorized.status else {}
