"""Each game's slow one-time work, done in the background while the pages already answer."""

import asyncio
import gc
import logging
import threading
from collections.abc import Iterable
from dataclasses import dataclass

from tickwright.arcade.common.errors import Unavailable
from tickwright.core.game import AnyGame

POLL_SECONDS = 0.02
NEARLY = 0.99

logger = logging.getLogger(__name__)


@dataclass
class WarmUpState:
    share: float = 0.0
    """1 only when the game is ready."""
    error: str | None = None
    is_waiting: bool = False
    """Another process is doing the work."""

    @property
    def is_pending(self) -> bool:
        return self.share < 1 and self.error is None

    def report(self, share: float | None) -> None:
        self.is_waiting = share is None
        self.share = min(max(share or 0, self.share), NEARLY)


class WarmUp:
    def __init__(self, games: Iterable[AnyGame], only: str | None = None) -> None:
        """With `only`, each other game does its slow work when it is first played."""
        listed = list(games)
        self._games = [game for game in listed if only in (None, game.manifest.id)]
        self.is_stopping = False
        self.of = {game.manifest.id: WarmUpState(0.0 if game in self._games else 1.0) for game in listed}

    @property
    def is_pending(self) -> bool:
        return any(state.is_pending for state in self.of.values())

    def start(self) -> None:
        for game in self._games:
            threading.Thread(target=self._warm, args=[game], name="warm_up", daemon=True).start()

    def stop(self) -> None:
        """Release all who wait, so that the server can stop."""
        self.is_stopping = True

    async def finished(self, game_id: str) -> None:
        """Wait without holding a worker thread, since the pages need those."""
        while game_id in self.of and self.of[game_id].is_pending:
            if self.is_stopping:
                raise Unavailable("the arcade is stopping.")
            await asyncio.sleep(POLL_SECONDS)

    def _warm(self, game: AnyGame) -> None:
        state = self.of[game.manifest.id]
        try:
            game.warm(state.report)
        except (Exception, SystemExit) as error:
            logger.exception("%s could not be prepared.", game.manifest.title)
            state.error = f"{type(error).__name__}: {error}"
        else:
            # All that is loaded by now stays for good. To walk it again would stall every player.
            gc.freeze()
            state.is_waiting, state.share = False, 1.0
