"""Many live players at once, on real WebSockets. The clients share the machine's cores with the server.

    python -m benchmarks.load [--players N...] [--workers N] [--seconds S] [--postgres]

A quarter of the players play each game, each on a device of their own, and start another run when one ends.
They arrive one after another, their runs are ranked, and their pointers are recorded.
A message is timed from when it was due to be sent until its reply has arrived, so a slow server cannot hide
by holding its clients back.
"""

import argparse
import asyncio
import gc
import json
import math
from collections import Counter, defaultdict, deque
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import monotonic

import httpx
import psutil
from platformdirs import user_data_path
from sqlalchemy import make_url
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.load.scripts import BOTS, Script, script_for
from benchmarks.machine import print_machine, stolen_seconds, yardstick
from tests.arcade.client import Client, another_device
from tests.postgres import Postgres
from tests.serving import Arcade
from tickwright.arcade.database.schema import runs
from tickwright.arcade.database.transactions import FILE_NAME, file_url
from tickwright.arcade.http.visitors import COOKIE
from tickwright.arcade.store.run_store import Store

SCRIPTS_A_GAME = 8
SETTLING_SECONDS = 8
CURSOR_SECONDS = 20
"""As in `web/viewer/recorder.js`."""
CURSOR_SAMPLES = " ".join(["0,33,12,-7,33,0"] * 300)
"""A pointer that moves half of the time."""


@dataclass
class Tally:
    start: float = math.inf
    end: float = math.inf
    waits: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    faults: Counter[str] = field(default_factory=Counter)

    def add(self, game: str, due: float) -> None:
        if self.start <= due < self.end:
            self.waits[game].append(1000 * (monotonic() - due))


async def reply_on(socket: ClientConnection) -> bytes:
    while (reply := await socket.recv(decode=False)).startswith(b'{"type":"stream"'):
        pass
    return reply


async def lead_up(socket: ClientConnection, script: Script) -> None:
    await socket.recv()
    for at, _, text in script.lines:
        if at == 0:
            await socket.send(text)
            await reply_on(socket)


async def play_run(socket: ClientConnection, script: Script, tally: Tally) -> None:
    game, unanswered = script.order["game"], deque[float]()
    lines = [line for line in script.lines if line[0] > 0]

    async def listen() -> None:
        for _ in lines:
            reply = await reply_on(socket)
            tally.add(game, unanswered.popleft())
            if not reply.startswith(b'{"type":"state"'):
                tally.faults[f"{game}: {json.loads(reply)['type']}"] += 1
                return

    began, listening = monotonic(), asyncio.create_task(listen())
    try:
        for at, _, text in lines:
            await asyncio.sleep(began + at - monotonic())
            if listening.done():
                break
            unanswered.append(began + at)
            await socket.send(text)
        await listening
    finally:
        listening.cancel()
        # Those that were never answered count as long as they have waited.
        for due in unanswered:
            tally.add(game, due)


@dataclass
class Player:
    http: httpx.AsyncClient
    store: Store
    tally: Tally
    number: int
    cookie: dict[str, str] = field(default_factory=lambda: {"Cookie": f"{COOKIE}={another_device()}"})
    run_id: str = ""
    has_arrived: asyncio.Event = field(default_factory=asyncio.Event)

    async def play(self, scripts: list[Script]) -> None:
        recording = asyncio.create_task(self._record_cursor())
        try:
            for turn in count(self.number // len(BOTS)):
                await self._play_one(scripts[turn % len(scripts)])
        finally:
            self.has_arrived.set()
            recording.cancel()

    async def _play_one(self, script: Script) -> None:
        made = await self.http.post("/api/runs", json=script.order, headers=self.cookie)
        self.run_id = made.raise_for_status().json()["id"]
        await asyncio.to_thread(self._rank)
        address = self.http.base_url.copy_with(scheme="ws", path=f"/api/runs/{self.run_id}/live")
        async with connect(
            str(address), proxy=None, additional_headers=self.cookie, open_timeout=60, close_timeout=1
        ) as socket:
            await lead_up(socket, script)
            self.has_arrived.set()
            await play_run(socket, script, self.tally)

    def _rank(self) -> None:
        """A script needs its own seed, which no route would rank. A ranked run costs the server more."""
        with self.store.database.writing() as connection:
            connection.execute(runs.update().filter_by(id=self.run_id).values(ranked=True))

    async def _record_cursor(self) -> None:
        await self.has_arrived.wait()
        for seq in count():
            await asyncio.sleep(CURSOR_SECONDS * (1 if seq else Random(self.number).random()))
            batch = {"seq": seq, "samples": CURSOR_SAMPLES}
            sent = await self.http.post(f"/api/runs/{self.run_id}/cursor", json=batch, headers=self.cookie)
            if sent.is_error:
                self.tally.faults[f"cursor: {sent.status_code}"] += 1


def processor_seconds(processes: list[psutil.Process]) -> float:
    return float(sum(sum(process.cpu_times()[:2]) for process in processes))


async def measure(
    arcade: Arcade, store: Store, scripts: dict[str, list[Script]], players: int, seconds: float
) -> None:
    tally, games = Tally(), list(scripts)
    sides = [psutil.Process(arcade.pid), *arcade.workers()], [psutil.Process()]
    limits = httpx.Limits(max_keepalive_connections=0)
    async with httpx.AsyncClient(base_url=arcade.url, trust_env=False, timeout=60, limits=limits) as http:
        crowd = []
        # Guilds come first: playing each one forward to the middle of a game is no load that people make.
        for number in sorted(range(players), key=lambda number: games[number % len(games)] != "guild"):
            player = Player(http, store, tally, number)
            crowd.append(asyncio.create_task(player.play(scripts[games[number % len(games)]])))
            await player.has_arrived.wait()
        await asyncio.sleep(SETTLING_SECONDS)
        tally.start, tally.end = monotonic(), monotonic() + seconds
        before, stolen_before = list(map(processor_seconds, sides)), stolen_seconds()
        await asyncio.sleep(seconds)
        stolen = (stolen_seconds() - stolen_before) / seconds
        server, clients = (
            (processor_seconds(side) - was) / seconds for side, was in zip(sides, before, strict=True)
        )
        await asyncio.sleep(1)
        for task in crowd:
            task.cancel()
        for ending in await asyncio.gather(*crowd, return_exceptions=True):
            if isinstance(ending, Exception):
                tally.faults[type(ending).__name__] += 1
    print(f"{players} players. Cores taken: server {server:.2f}, clients {clients:.2f}, host {stolen:.2f}")
    everything = [wait for waits in tally.waits.values() for wait in waits]
    for name, waits in [*sorted(tally.waits.items()), ("all", everything)]:
        with suppress(ValueError):
            p50, p95, p99 = (quantiles(waits, n=100)[cut] for cut in (49, 94, 98))
            print(f"  {name:7}{len(waits) / seconds:5.0f}/s, p50 {p50:.1f}, p95 {p95:.1f}, p99 {p99:.1f} ms")
    print(f"  Faults: {dict(tally.faults) or 'none'}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--players", type=int, nargs="+", default=[300])
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--postgres", action="store_true", help="use a PostgreSQL of its own")
    options = parser.parse_args()
    scripts = {game: [script_for(game, seed) for seed in range(SCRIPTS_A_GAME)] for game in BOTS}
    gc.freeze()
    print_machine()
    with ExitStack() as stack:
        # A temporary folder may be in memory, where a durable write costs nothing.
        disk = user_data_path("tickwright", ensure_exists=True)
        home = Path(stack.enter_context(TemporaryDirectory(prefix="benchmark-", dir=disk)))
        url = stack.enter_context(Postgres(is_durable=True)).fresh_url() if options.postgres else ""
        for players in options.players:
            with Arcade(home, arguments=["--workers", str(options.workers)], database_url=url) as arcade:
                with Client(arcade.url) as client:
                    client.wait_until_warm()
                with closing(Store(make_url(url) if url else file_url(home / FILE_NAME))) as store:
                    asyncio.run(measure(arcade, store, scripts, players, options.seconds))
            print(f"  Python then made {yardstick()}", flush=True)


if __name__ == "__main__":
    main()
