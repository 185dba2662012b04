"""How many whole runs, which take no time to play and much room to keep, one visitor may add in a day."""

import math
from datetime import timedelta

from limits import RateLimitItemPerDay
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from tickwright.arcade.common import days
from tickwright.arcade.common.errors import TooMany
from tickwright.arcade.http.throttle import DEVICES_AN_ADDRESS, rate_scale
from tickwright.arcade.live.records import Origin
from tickwright.arcade.store.run_store import Store

MAX_UPLOADS_A_DAY = 100
MAX_BOT_RUNS_A_DAY = 100


def check_uploads(store: Store, player: str) -> None:
    if _has_made(store, player, "file", MAX_UPLOADS_A_DAY):
        raise TooMany(f"you have uploaded {MAX_UPLOADS_A_DAY} replays in a day. Try again tomorrow.")


class BotRuns:
    """A new cookie is a new player, so addresses are counted too, in memory."""

    def __init__(self, store: Store) -> None:
        self._store, self._counts = store, FixedWindowRateLimiter(MemoryStorage())
        self._limit = RateLimitItemPerDay(math.ceil(MAX_BOT_RUNS_A_DAY * DEVICES_AN_ADDRESS * rate_scale()))

    def allow_one(self, player: str, address: str) -> None:
        # The player comes first, so that one who is refused does not use up the neighbours' share.
        if _has_made(self._store, player, "bot", MAX_BOT_RUNS_A_DAY):
            raise TooMany(f"you have had bots play {MAX_BOT_RUNS_A_DAY} runs in a day. Try again tomorrow.")
        if not self._counts.hit(self._limit, address):
            raise TooMany(
                f"one address may have bots play {self._limit.amount:,} runs a day. Try again tomorrow."
            )


def _has_made(store: Store, player: str, origin: Origin, count: int) -> bool:
    last = store.recent(player, origin=origin, limit=count)
    return len(last) == count and last[-1]["touched"] >= days.now(-timedelta(days=1))
