"""Players who keep playing ranked runs over real sockets, whatever befalls the server, and keep receipts."""

import json
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count, cycle

import httpx
from websockets.exceptions import WebSocketException

from tests.arcade.client import PATIENCE_SECONDS, Client, another_device

GAMES = ("warren", "knight", "hunker", "guild")
GUILD_STEP, GUILD_ORDER = 200, {"type": "rations", "size": "lean"}
KNIGHT_HOPS = ("move 4 5", "move 3 7")
THINKING_SECONDS = 0.03


@dataclass
class Receipts:
    """All that the server has acknowledged of one run."""

    game: str
    actions: dict[int, object] = field(default_factory=dict)
    """By their places in the log."""
    inputs: int = 0
    over: bool = False

    def note(self, state, action=None):
        # Without this, a resent input would fill the gap that a lost one had left.
        assert state["run"]["inputs"] >= self.inputs, "an acknowledged input was lost"
        assert state["run"]["over"] >= self.over, "an acknowledged ending was lost"
        if action is not None:
            self.actions[self.inputs] = action
        self.inputs, self.over = state["run"]["inputs"], state["run"]["over"]


class Cut(Exception):
    """The server said to try again."""


class Crowd:
    """On leaving the block, each player plays their present run to its end."""

    def __init__(self, url, games=GAMES * 2):
        self.runs: dict[str, Receipts] = {}
        self.acknowledged = Counter()
        self._url, self._games, self._noting = url, games, threading.Lock()
        self._last_round, self._give_up = threading.Event(), threading.Event()

    def __enter__(self):
        self._pool = ThreadPoolExecutor(len(self._games))
        self._players = [self._pool.submit(self._play, game) for game in self._games]
        return self

    def __exit__(self, kind, *error):
        self._last_round.set()
        try:
            if kind is None:
                self.until(lambda: all(player.done() for player in self._players))
        finally:
            self._give_up.set()
            self._pool.shutdown()

    def until(self, is_so):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            was_so = is_so()
            for player in self._players:
                if player.done():
                    player.result()
            if was_so:
                return
            assert time.monotonic() < deadline, "the crowd is stuck"
            time.sleep(0.02)

    def play_on(self, inputs):
        """Until every game has had this many more acknowledged."""
        goals = {game: self.acknowledged[game] + inputs for game in self._games}
        self.until(lambda: all(self.acknowledged[game] >= goal for game, goal in goals.items()))

    def receipts_so_far(self):
        with self._noting:
            return deepcopy({run: receipts for run, receipts in self.runs.copy().items() if receipts.inputs})

    def _play(self, game):
        run = None
        with Client(self._url, another_device()) as client:
            while not self._give_up.is_set() and (run or not self._last_round.is_set()):
                try:
                    run = run or client.new_run(game)["id"]
                    with client.tab(run, open_timeout=PATIENCE_SECONDS, max_size=None) as tab:
                        self._finish(tab, self.runs.setdefault(run, Receipts(game)))
                    run = None
                except httpx.HTTPStatusError as error:
                    if error.response.status_code != 503:
                        raise
                    time.sleep(0.1)
                except (Cut, OSError, EOFError, WebSocketException, httpx.TransportError):
                    time.sleep(0.1)

    def _finish(self, tab, receipts):
        state = _answer(tab.greeting)
        receipts.note(state)
        script = SCRIPTS[receipts.game](state)
        message = next(script)
        while not receipts.over:
            if self._give_up.is_set():
                raise Cut
            tab.socket.send(json.dumps(message))
            while (reply := tab.receive())["type"] == "stream":
                pass
            if _answer(reply)["type"] == "state":
                with self._noting:
                    receipts.note(reply, message.get("action"))
                    self.acknowledged[receipts.game] += "action" in message
            time.sleep(THINKING_SECONDS)
            message = script.send(reply)


def _answer(reply):
    if reply.get("retry"):
        raise Cut
    assert reply["type"] in ("state", "refused"), reply
    return reply


def _act(state, action):
    return {"type": "act", "seq": state["seq"], "action": action}


def _warren(state):
    while True:
        offers = state["view"].get("offers")
        state = yield _act(state, f"take {offers[0]}" if offers else "stay")


def _hunker(state):
    while True:
        state = yield _act(state, "wait" if state["type"] == "refused" else "sleep")


def _guild(state):
    while True:
        state = yield _act(state, GUILD_ORDER)
        state = yield {"type": "advance", "to": state["t"] + GUILD_STEP}


def _knight(state):
    """It hops between two squares, by the real clock, while the pawns march past."""
    ids = count(state["next_id"])
    if state["clock"] == "waiting":
        yield {"type": "press", "id": next(ids), "t": 0, "action": "start"}
    while True:
        state = yield {"type": "resume"}
        began = time.monotonic() - state["t"] / 1000
        for hop in cycle(KNIGHT_HOPS):
            now = int((time.monotonic() - began) * 1000)
            yield {"type": "press", "id": next(ids), "t": now, "action": hop}
            if (yield {"type": "tick", "t": now})["clock"] != "running":
                break


SCRIPTS = {"warren": _warren, "knight": _knight, "hunker": _hunker, "guild": _guild}
