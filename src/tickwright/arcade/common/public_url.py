"""The address at which players reach an arcade that stands behind a reverse proxy."""

import os
import re
from ipaddress import ip_network

from tickwright.core.errors import BadInput, quoted

URL_SETTING = "TICKWRIGHT_PUBLIC_URL"
PROXY_SETTING = "TICKWRIGHT_PROXY"
ORIGIN = re.compile(r"(https?)://([a-z0-9_.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?/?")
USUAL_PORTS = {"http": ":80", "https": ":443"}


def public_origin() -> str | None:
    """As a browser writes it in `Origin`."""
    if not (given := os.environ.get(URL_SETTING, "").strip()):
        return None
    return origin_of(given, URL_SETTING)


def origin_of(given: str, source: str) -> str:
    """`source` is the setting or flag that gave it."""
    if not (parts := ORIGIN.fullmatch(given.strip().lower())):
        raise BadInput(
            f"{source}: expected an address such as https://play.example.org, in ASCII and with no path."
        )
    scheme, host, port = parts.groups("")
    return f"{scheme}://{host}{'' if port == USUAL_PORTS[scheme] else port}"


def trusted_proxies() -> list[str]:
    """Those whose `X-Forwarded-For` and `X-Forwarded-Proto` are believed."""
    given = os.environ.get(PROXY_SETTING, "").replace(",", " ").split() or ["127.0.0.1", "::1"]
    try:
        return [str(ip_network(each)) for each in given]
    except ValueError:
        raise BadInput(
            f"{PROXY_SETTING}: expected IP addresses or networks, not {quoted(' '.join(given))}."
        ) from None
