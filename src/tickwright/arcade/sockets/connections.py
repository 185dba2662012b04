"""The WebSocket of a live run: it carries messages, and tells a connection when it has been replaced."""

import asyncio
import logging
import math
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial

from pydantic_core import to_json
from starlette.websockets import WebSocket, WebSocketDisconnect

from tickwright.arcade.common.errors import Conflict, Replaced, TooMany, Unavailable
from tickwright.arcade.http.throttle import MESSAGES_A_SECOND, MessageRate, rate_scale
from tickwright.arcade.live.judged import JudgedRun
from tickwright.arcade.live.lag_quota import Clock, real_clock
from tickwright.arcade.live.lookahead import is_realtime
from tickwright.arcade.live.realtime import RealtimeRun
from tickwright.arcade.live.session import Hold, Log
from tickwright.arcade.live.ticks import TickingRun
from tickwright.arcade.live.turns import LiveRun, store_failure
from tickwright.arcade.runs.warm_up import WarmUp
from tickwright.arcade.sockets.commit_queue import CommitQueue
from tickwright.arcade.sockets.judged_talk import JudgedTalk
from tickwright.arcade.sockets.pending_rulings import Hearings
from tickwright.core.errors import BadInput
from tickwright.core.game import Fields
from tickwright.core.registry import find_game
from tickwright.llm.judged import JudgedGame
from tickwright.llm.referee import Referee

REPLACED = 4001
IDLE = 4002
GONE = 4004
TRY_AGAIN_LATER = 1013
QUIET_SECONDS = 1.0
"""After this much silence, a run's exact time is stored."""
IDLE_SECONDS = 15 * 60
"""Forgotten tabs must not fill the arcade."""
MAX_SOCKETS_A_PLAYER = 16
MAX_SOCKETS_AN_ADDRESS = 200
"""A school fits, and no one address can fill the arcade."""
MAX_SOCKETS = 1000
"""In one process."""
OPENERS = 32

logger = logging.getLogger(__name__)


class _Idle(Exception):
    pass


@dataclass(frozen=True)
class _Seat:
    fence: int
    lost: asyncio.Event = field(default_factory=asyncio.Event)


class LiveSockets:
    def __init__(self, log: Log, warming: WarmUp, clock: Clock = real_clock) -> None:
        self._log = log
        self._clock = clock
        self._turnstile = CommitQueue(log)
        self._warming = warming
        self._hearings = Hearings(Referee())
        # Only for prompt notice. What keeps a run from forking is the fence in the store.
        self._seats: dict[str, _Seat] = {}
        self._opening: dict[str, asyncio.Future[Fields]] = {}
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
            with self._counted(player, socket.client.host if socket.client else ""):
                await self._hold(socket, run_id, player)
        except WebSocketDisconnect:
            pass
        except _Idle:
            await _dismiss(socket, {"type": "idle"}, IDLE)
        except Replaced:
            await _dismiss(socket, {"type": "replaced"}, REPLACED)
        except (Unavailable, TooMany) as error:
            await _dismiss(socket, store_failure(error), TRY_AGAIN_LATER)
        except BadInput as error:
            await _dismiss(socket, {"type": "gone", "error": str(error)}, GONE)
        except Exception as error:
            logger.exception("Run %s failed.", run_id)
            await asyncio.to_thread(self._log.note_failure, run_id, error)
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
        live = await asyncio.to_thread(self._claim, run_id)
        socket.scope["game"] = live.info["game"]  # For the metrics.
        seat = self._take_seat(run_id, live.fence)
        talk = asyncio.create_task(self._converse(socket, live, player))
        loss = asyncio.create_task(seat.lost.wait())
        try:
            done, _ = await asyncio.wait([talk, loss], return_when=asyncio.FIRST_COMPLETED)
        finally:
            talk.cancel()
            loss.cancel()
            if self._seats.get(run_id) is seat:
                del self._seats[run_id]
        if talk not in done:
            raise Replaced
        talk.result()

    def _claim(self, run_id: str) -> Hold:
        game = find_game(self._log.info(run_id)["game"])
        if is_realtime(game):
            return RealtimeRun(self._log, run_id, self._clock)
        if game.manifest.clock == "ticks":
            return TickingRun(self._log, run_id)
        return (JudgedRun if isinstance(game, JudgedGame) else LiveRun)(self._log, run_id)

    def _take_seat(self, run_id: str, fence: int) -> _Seat:
        if holder := self._seats.get(run_id):
            if holder.fence > fence:
                raise Replaced
            holder.lost.set()
        seat = self._seats[run_id] = _Seat(fence)
        return seat

    async def _converse(self, socket: WebSocket, live: Hold, player: str) -> None:
        await self._warming.finished(live.info["game"])
        receive = partial(_receive, socket, MessageRate())
        if isinstance(live, JudgedRun):
            send = partial(_send, socket)
            talk = JudgedTalk(live, self._hearings, receive, send, self._turnstile)
            await talk.carry_on(partial(self._greeting, live, player))
            return
        await _send(socket, await self._greeting(live, player))
        try:
            while True:
                await self._answer(socket, live, await self._next_message(live, receive))
        except (WebSocketDisconnect, TooMany):
            if live.owes_time:
                await self._turnstile.take(live, live.draft_time)
            raise

    async def _greeting(self, live: Hold, player: str) -> Fields:
        """A long run is slow to open, and that cannot be stopped. So a player opens one at a time."""
        while earlier := self._opening.get(player):
            await asyncio.wait([earlier])
        job = self._opening[player] = asyncio.get_running_loop().run_in_executor(self._openers, live.greeting)
        job.add_done_callback(lambda _: self._opening.pop(player))
        return await asyncio.shield(job)

    async def _next_message(self, live: Hold, receive: Callable[[], Awaitable[str | bytes]]) -> str | bytes:
        if live.owes_time:
            with suppress(TimeoutError):
                async with asyncio.timeout(QUIET_SECONDS):
                    return await receive()
            await self._turnstile.take(live, live.draft_time)
        return await receive()

    async def _answer(self, socket: WebSocket, live: Hold, message: str | bytes) -> None:
        streams: list[Fields] = []

        def draft() -> Fields:
            reply = live.draft_reply(message)
            # Only a press is in too much of a hurry to wait for its stream.
            if isinstance(live, RealtimeRun) and live.owes_stream and "id" not in reply:
                streams.append(live.stream())
            return reply

        for reply in await self._turnstile.take(live, draft), *streams:
            await _send(socket, reply)
        if isinstance(live, RealtimeRun) and live.owes_stream:
            await _send(socket, await self._turnstile.take(live, live.stream))


async def _receive(socket: WebSocket, rate: MessageRate) -> str | bytes:
    try:
        async with asyncio.timeout(IDLE_SECONDS):
            frame = await socket.receive()
    except TimeoutError:
        raise _Idle from None
    if frame["type"] != "websocket.receive":
        raise WebSocketDisconnect
    if not rate.allows_another():
        raise TooMany(f"a socket may send {MESSAGES_A_SECOND} messages a second.")
    message: str | bytes = frame["bytes"] if frame.get("text") is None else frame["text"]
    return message


async def _send(socket: WebSocket, message: Fields) -> None:
    await socket.send_text(encoded(message))


async def _dismiss(socket: WebSocket, message: Fields, code: int) -> None:
    # The other end may have left first.
    with suppress(WebSocketDisconnect, RuntimeError):
        await _send(socket, message)
        await socket.close(code)


def encoded(message: Fields) -> str:
    # Four times as fast as the standard encoder on a view, and every input waits for it.
    return to_json(message, inf_nan_mode="null").decode()
