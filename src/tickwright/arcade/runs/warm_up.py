"""Each game's slow one-time work, done in the background while the pages already answer."""

import asyncio
import gc
import logging
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from tickwright.arcade.common.errors import Unavailable
from tickwright.core.game import AnyGame

POLL_SECONDS = 0.02
NEARLY = 0.99
EARLY_PLAYERS = 4
"""How many may play a game before it is ready. A crowd would starve the work that makes it so."""

logger = logging.getLogger(__name__)


@dataclass
class WarmUpState:
    share: float = 0.0
    """1 only when the game is ready."""
    error: str | None = None
    is_waiting: bool = False
    """Another process is doing the work."""
    has_begun: bool = False
    """It has reported progress, so the work will be long."""
    plays_early: bool = False
    early_players: set[str] = field(default_factory=set)

    @property
    def can_play_early(self) -> bool:
        return self.plays_early and self.has_begun and len(self.early_players) < EARLY_PLAYERS

    def admit_early(self, player: str) -> bool:
        if self.can_play_early:
            self.early_players.add(player)
        return player in self.early_players

    @property
    def is_pending(self) -> bool:
        return self.share < 1 and self.error is None

    def report(self, share: float | None) -> None:
        self.has_begun, self.is_waiting = True, share is None
        self.share = min(max(share or 0, self.share), NEARLY)


class WarmUp:
    def __init__(self, games: Iterable[AnyGame], only: str | None = None) -> None:
        """With `only`, each other game does its slow work when it is first played."""
        listed = list(games)
        self._games = [game for game in listed if only in (None, game.manifest.id)]
        self.is_stopping = False
        self.of = {
            game.manifest.id: WarmUpState(
                0.0 if game in self._games else 1.0, plays_early=game.plays_while_warming
            )
            for game in listed
        }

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
        await self._wait(game_id, lambda state: False)

    async def playable(self, game_id: str, player: str) -> None:
        await self._wait(game_id, lambda state: state.admit_early(player))

    async def _wait(self, game_id: str, is_enough: Callable[[WarmUpState], bool]) -> None:
        """Without holding a worker thread, since the pages need those."""
        while (state := self.of.get(game_id)) and state.is_pending and not is_enough(state):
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
