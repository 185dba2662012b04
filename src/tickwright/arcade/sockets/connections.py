"""Who may open a live socket, how many at once, and how each is told that it has ended."""

import asyncio
import logging
import math
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial

from starlette.websockets import WebSocket, WebSocketDisconnect

from tickwright.arcade.common.errors import Conflict, Replaced, TooMany, Unavailable
from tickwright.arcade.http.throttle import rate_scale
from tickwright.arcade.http.visitors import address_of
from tickwright.arcade.live.records import require_playable
from tickwright.arcade.live.session import Session
from tickwright.arcade.runs.warm_up import WarmUp
from tickwright.arcade.sockets.commit_queue import CommitQueue
from tickwright.arcade.sockets.conversation import Conversation, Idle, send, store_failure
from tickwright.arcade.sockets.pending_rulings import PendingRulings
from tickwright.arcade.store.run_store import Store
from tickwright.core.errors import BadInput
from tickwright.core.game import Fields
from tickwright.core.registry import find_game
from tickwright.llm.judged import JudgedGame
from tickwright.llm.referee import Referee

REPLACED = 4001
IDLE = 4002
GONE = 4004
TRY_AGAIN_LATER = 1013
MAX_SOCKETS_A_PLAYER = 16
MAX_SOCKETS_AN_ADDRESS = 200
"""A school fits, and no one address can fill the arcade."""
MAX_SOCKETS = 1000
"""In one process."""
OPENERS = 32

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Holder:
    fence: int
    lost: asyncio.Event = field(default_factory=asyncio.Event)


class LiveSockets:
    def __init__(self, store: Store, warm_up: WarmUp) -> None:
        self._store, self._warm_up = store, warm_up
        self._commits, self._rulings = CommitQueue(store), PendingRulings(Referee())
        # Only for prompt notice. What keeps a run from forking is the fence in the store.
        self._holders: dict[str, _Holder] = {}
        self._opening: dict[str, asyncio.Future[Session]] = {}
        # Its own, so that slow openings cannot keep other sockets from being admitted.
        self._openers = ThreadPoolExecutor(OPENERS, "opening")
        self._playing: Counter[str] = Counter()
        """Each player's open sockets."""
        self._addresses: Counter[str] = Counter()

    async def host(self, socket: WebSocket, run_id: str, admit: Callable[[], str]) -> None:
        """`admit` gives the player, or raises if the run is not theirs."""
        await socket.accept()
        try:
            player = await asyncio.to_thread(admit)
            with self._counted(player, address_of(socket)):
                await self._hold(socket, run_id, player)
        except WebSocketDisconnect:
            pass
        except Idle:
            await _dismiss(socket, {"type": "idle"}, IDLE)
        except Replaced:
            await _dismiss(socket, {"type": "replaced"}, REPLACED)
        except (Unavailable, TooMany) as error:
            await _dismiss(socket, store_failure(error), TRY_AGAIN_LATER)
        except BadInput as error:
            await _dismiss(socket, {"type": "gone", "error": str(error)}, GONE)
        except Exception as error:
            logger.exception("Run %s failed.", run_id)
            await asyncio.to_thread(self._store.note_failure, run_id, error)
            reason = "the game failed; the server's log has the details. Every acknowledged input is kept."
            await _dismiss(socket, {"type": "gone", "error": reason}, GONE)

    @contextmanager
    def _counted(self, player: str, address: str) -> Iterator[None]:
        if self._playing[player] >= MAX_SOCKETS_A_PLAYER:
            raise Conflict(
                f"one player may have {MAX_SOCKETS_A_PLAYER} runs open at once. Close another tab."
            )
        if self._addresses[address] >= (most := math.ceil(MAX_SOCKETS_AN_ADDRESS * rate_scale())):
            raise TooMany(f"one address may have {most:,} runs open at once.")
        if self._playing.total() >= MAX_SOCKETS:
            raise TooMany(f"the arcade is full, with {MAX_SOCKETS:,} runs being played.")
        self._playing[player] += 1
        self._addresses[address] += 1
        try:
            yield
        finally:
            self._playing -= Counter([player])
            self._addresses -= Counter([address])

    async def _hold(self, socket: WebSocket, run_id: str, player: str) -> None:
        # Claimed before any wait for a compile, so that a tab closed meanwhile cannot displace a newer one.
        game_id, fence = await asyncio.to_thread(self._claim, run_id)
        socket.scope["game"] = game_id  # For the metrics.
        if holder := self._holders.get(run_id):
            if holder.fence > fence:
                raise Replaced
            holder.lost.set()
        holder = self._holders[run_id] = _Holder(fence)
        opener = partial(self._open, game_id, player, lambda: Session(self._store.saved(run_id, fence)))
        talk = asyncio.create_task(Conversation(socket, opener, self._commits, self._rulings).carry_on())
        loss = asyncio.create_task(holder.lost.wait())
        try:
            done, _ = await asyncio.wait([talk, loss], return_when=asyncio.FIRST_COMPLETED)
        finally:
            talk.cancel()
            loss.cancel()
            if self._holders.get(run_id) is holder:
                del self._holders[run_id]
        if talk not in done:
            raise Replaced
        talk.result()

    def _claim(self, run_id: str) -> tuple[str, int]:
        info = self._store.info(run_id)
        game = find_game(info["game"])
        require_playable(info)
        return game.manifest.id, self._store.claim(run_id)

    async def _open(self, game_id: str, player: str, rebuild: Callable[[], Session]) -> Session:
        """A long run is slow to open, and that cannot be stopped. So a player opens one at a time."""
        await self._warm_up.playable(game_id, player)
        if isinstance(find_game(game_id), JudgedGame):
            self._rulings.referee.prepare()
        while earlier := self._opening.get(player):
            await asyncio.wait([earlier])
        job = self._opening[player] = asyncio.get_running_loop().run_in_executor(self._openers, rebuild)
        job.add_done_callback(lambda _: self._opening.pop(player))
        return await asyncio.shield(job)


async def _dismiss(socket: WebSocket, message: Fields, code: int) -> None:
    # The other end may have left first.
    with suppress(WebSocketDisconnect, RuntimeError):
        await send(socket, message)
        await socket.close(code)
