"""How many runs and notes may come from exports in a day."""

import math

from limits import RateLimitItemPerDay
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from tickwright.arcade.common.errors import TooLarge, TooMany
from tickwright.arcade.http.throttle import DEVICES_AN_ADDRESS, rate_scale
from tickwright.arcade.playtest.reports import FEEDBACK_A_DAY
from tickwright.core.playtest_file import PlaytestFile

A_DAY = {"runs": 200, "notes": FEEDBACK_A_DAY}


class ExportQuota:
    """A browser chooses its own player, so addresses are counted too. Both are counted in memory."""

    def __init__(self) -> None:
        self._counts, self._scale = FixedWindowRateLimiter(MemoryStorage()), rate_scale()

    def allow(self, file: PlaytestFile, address: str) -> None:
        if len(file.runs) > 1:
            raise TooLarge("request: holds more than one run. Send each by itself.")
        # The player comes first, so that one who is refused does not use up the neighbours' share.
        askers = ("player", file.player, 1), ("address", address, DEVICES_AN_ADDRESS)
        for kind, count in ("runs", len(file.runs)), ("notes", len(file.feedback)):
            for asker, key, share in askers if count else ():
                limit = RateLimitItemPerDay(math.ceil(A_DAY[kind] * share * self._scale))
                if not self._counts.hit(limit, kind, asker, key, cost=count):
                    raise TooMany(f"one {asker} may send {limit.amount:,} {kind} a day. Try again tomorrow.")
