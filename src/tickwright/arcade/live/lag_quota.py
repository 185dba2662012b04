"""The server's clock for a real-time run, and the quota that pays for stamps which lag behind it.

All times are milliseconds. Nothing here knows a game.
"""

from dataclasses import dataclass

FREE_LAG_MS = 300
"""A stamp is a round trip old when it arrives, and an ordinary round trip costs nothing."""
EARLY_MS = 100
"""How far a stamp may lead the server's clock, since no two clocks run at quite one speed."""
FULL_QUOTA_MS = 3000
PLAY_PER_REFILL = 20
"""Milliseconds of play that earn one of quota. So nobody can keep a game more than 5% slow."""


@dataclass
class Pace:
    """What is stored with the run, so that a new connection starts with no more than the last had."""

    quota: float = FULL_QUOTA_MS
    until: int = 0
    """The end of the future that has been streamed."""
    is_running: bool = False
    """In a stored record, this means that the connection ended without a pause."""
    last_press: int = -1
    """The id of the last press that was taken."""

    def earn(self, played: int) -> None:
        self.quota = min(self.quota + played / PLAY_PER_REFILL, FULL_QUOTA_MS)


class ServerTime:
    """Game time as the server reckons it, from one start to the next pause."""

    def __init__(self, now: int, game_time: int) -> None:
        self._zero = now - game_time
        # A client that stalled once stays behind by that much. It pays once, not at every press.
        self._paid_lag = 0

    def at(self, now: int) -> int:
        return now - self._zero

    def pay_for(self, stamp: int, now: int, pace: Pace) -> bool:
        """Draw a stamp's lag on the quota. If the quota cannot cover it, draw nothing and say so."""
        lag = max(self.at(now) - stamp, 0)
        owed = max(lag - FREE_LAG_MS - self._paid_lag, 0)
        if owed > pace.quota:
            return False
        pace.quota -= owed
        self._paid_lag = min(self._paid_lag + owed, lag)
        return True
