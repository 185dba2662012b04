"""A user agent is read for one word, and never kept."""

import re
from typing import Literal

from starlette.requests import HTTPConnection

DeviceKind = Literal["desktop", "phone", "tablet", "unknown"]
CRAWLER = "crawler"
UNKNOWN = "unknown"

# Cubot makes phones.
_CRAWLERS = re.compile(
    r"(?<!cu)bot\b|crawl|spider|slurp|preview|scan|lighthouse|externalhit|inspectiontool|googleother|https?://"
)


def device_kind(request: HTTPConnection, *, touch: bool) -> str:
    """`touch` says that the main pointer is a finger. An iPad's user agent is a Mac's."""
    agent = request.headers.get("user-agent", "").lower()
    if _CRAWLERS.search(agent):
        return CRAWLER
    if not agent.startswith("mozilla/"):
        return UNKNOWN
    if "mobi" in agent and "ipad" not in agent:
        return "phone"
    return "tablet" if touch or "ipad" in agent or "android" in agent else "desktop"
