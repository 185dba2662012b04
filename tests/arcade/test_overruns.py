"""A game whose step never ends keeps nobody else waiting, and cannot keep the server from stopping."""

import json
import signal
import time
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

from tests.arcade.client import Client, another_device
from tests.lab.plug_in import install_darts
from tests.serving import Arcade

pytestmark = pytest.mark.slow

FAULT = """

import time

usual_start = type(GAME).start


def start(game, seed, dials, setup):
    while seed == 1:
        pass
    if seed == 2:
        time.sleep(600)
    return usual_start(game, seed, dials, setup)


type(GAME).start = start
"""


@pytest.fixture
def arcade(tmp_path):
    (site := tmp_path / "site").mkdir()
    env = install_darts(site)
    with (site / "darts_game/game.py").open("a") as file:
        file.write(FAULT)
    with Arcade(tmp_path / "home", {"PYTHONPATH": env["PYTHONPATH"]}) as arcade:
        with Client(arcade.url) as client:
            client.wait_until_warm()
        yield arcade


def opening(held, arcade, seed):
    client = held.enter_context(Client(arcade.url, another_device()))
    address = f"{client.socket_url}/api/runs/{client.new_run('darts', seed=seed)['id']}/live"
    return held.enter_context(connect(address, proxy=None, additional_headers=client.cookie))


def test_endless_starts_are_cut_off_while_others_play(arcade):
    with ExitStack() as held, Client(arcade.url) as client:
        sockets = [opening(held, arcade, "1") for _ in range(8)]
        with client.tab(client.new_run("hunker")["id"]) as tab:
            assert tab.act(0, "sleep")["type"] == "state"
        for socket in sockets:
            assert "took more than" in json.loads(socket.recv(120))["error"]
        reply = client.post("/api/runs", json={"game": "darts", "seed": "1", "bot": "steady"})
        assert "took more than" in reply.json()["error"]
        assert client.get("/healthz/ready").status_code == 200


def test_a_start_that_cannot_be_interrupted_is_reported_and_does_not_outlast_sigterm(arcade):
    with ExitStack() as held, Client(arcade.url) as client:
        opening(held, arcade, "2")
        deadline = time.monotonic() + 120
        while client.get("/healthz/ready").status_code == 200:
            assert time.monotonic() < deadline
            time.sleep(0.2)
        assert arcade.stop(signal.SIGTERM) == 0
