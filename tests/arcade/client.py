"""A browser's side of the arcade, in a few calls."""

import json
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import httpx
from websockets.sync.client import ClientConnection, connect

from tests.serving import OWNER_SECRET
from tickwright.arcade.http.visitors import COOKIE

# Long enough for a cold compile on a busy machine.
PATIENCE_SECONDS = 300
Json = dict[str, Any]
DEVICE = "the-usual-device".ljust(43, "-")
"""The token of every client and browser, unless a test needs a stranger."""
USUAL_COOKIES = {COOKIE: DEVICE, "tickwright_owner": OWNER_SECRET}


def another_device() -> str:
    return secrets.token_urlsafe(32)


def usual_cookies(url: str) -> Any:
    """For a browser that opens a run which a `Client` made."""
    return [{"name": name, "value": value, "url": url} for name, value in USUAL_COOKIES.items()]


class Tab:
    """One socket on a run. `heard` holds the text of every message that the server has sent."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.heard: list[str] = []
        self.greeting = self.receive()

    def receive(self) -> Json:
        self.heard.append(str(self.socket.recv(PATIENCE_SECONDS)))
        message: Json = json.loads(self.heard[-1])
        return message

    def send(self, seq: int, action: object) -> None:
        self.socket.send(json.dumps({"type": "act", "seq": seq, "action": action}))

    def act(self, seq: int, action: object) -> Json:
        self.send(seq, action)
        return self.receive()


class Client(httpx.Client):
    def __init__(self, url: str, device: str = DEVICE) -> None:
        # No keep-alive, so that it outlives a restart of the server.
        limits = httpx.Limits(max_keepalive_connections=0)
        cookies = USUAL_COOKIES if device == DEVICE else {COOKIE: device}
        self.cookie = {"Cookie": "; ".join(map("=".join, cookies.items()))}
        super().__init__(
            base_url=url, headers=self.cookie, timeout=PATIENCE_SECONDS, trust_env=False, limits=limits
        )
        self.socket_url = url.replace("http", "ws", 1)

    def read(self, path: str, **params: str | int) -> Any:
        return self.get(path, params=params).raise_for_status().json()

    def new_run(self, game: str = "warren", **order: object) -> Json:
        run: Json = self.post("/api/runs", json={"game": game, **order}).raise_for_status().json()
        return run

    @contextmanager
    def tab(self, run_id: str, **options: Any) -> Iterator[Tab]:
        address = f"{self.socket_url}/api/runs/{run_id}/live"
        with connect(address, proxy=None, additional_headers=self.cookie, **options) as socket:
            yield Tab(socket)

    def wait_until_warm(self) -> None:
        while any(game["warm"] < 1 and not game["error"] for game in self.read("/api/games")):
            time.sleep(0.02)
