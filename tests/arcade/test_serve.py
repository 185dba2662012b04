"""Starting, warming and stopping."""

import asyncio
import subprocess
import sys
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.arcade.client import PATIENCE_SECONDS, Client, Tab, another_device
from tests.serving import HOST, Arcade
from tickwright.arcade.runs.warm_up import EARLY_PLAYERS, WarmUp
from tickwright.arcade.server.serve import bind
from tickwright.core.errors import BadInput
from tickwright.core.playback import verify
from tickwright.core.replay import Replay

pytestmark = pytest.mark.slow


def test_a_busy_port_gets_advice_and_leaves_the_first_server_running(arcade, client):
    command = [sys.executable, "-m", "tickwright", "play", "--no-browser", "--port", str(arcade.port)]
    second = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_SECONDS)
    assert second.returncode == 2
    assert f"port {arcade.port} is already in use" in second.stderr
    assert "--port" in second.stderr
    assert client.get("/healthz").status_code == 200


@pytest.mark.parametrize(("host", "port", "flag"), [("a..b", 0, "--host"), (HOST, 70_000, "--port")])
def test_a_bad_address_names_its_flag(host, port, flag):
    with pytest.raises(BadInput, match=flag):
        bind(host, port)


def test_ctrl_c_with_a_run_open_is_quiet(tmp_path, rules):
    with Arcade(tmp_path) as arcade, Client(arcade.url) as client, client.tab(client.new_run()["id"]):
        assert arcade.stop() == 0
    [line, _owners_link] = arcade.log.read_text().splitlines()
    assert f" {arcade.url}/ " in line


def test_a_few_play_during_a_cold_compile_with_the_same_hashes_and_the_arcade_still_stops(tmp_path):
    cold = {"NUMBA_CACHE_DIR": str(tmp_path / "cache"), "NUMBA_DISABLE_JIT": "0"}
    with Arcade(tmp_path, cold) as arcade, Client(arcade.url) as client:
        for device in [another_device() for _ in range(EARLY_PLAYERS)]:
            with (
                Client(arcade.url, device) as early,
                early.tab(played := early.new_run(seed="5")["id"]) as tab,
            ):
                assert [tab.act(seq, "stay")["type"] for seq in range(3)] == ["state"] * 3
        run = client.new_run()
        address = f"{client.socket_url}/api/runs/{run['id']}/live"
        with connect(address, proxy=None, additional_headers=client.cookie) as waiting:
            assert client.read("/api/runs")[0] == run
            assert client.read("/api/games/warren/dials")
            card = {game["id"]: game for game in client.read("/api/games")}["warren"]
            assert card["warm"] < 1
            assert not card["can_play_early"]
            assert arcade.stop() == 0
            with pytest.raises(ConnectionClosed, match="1012"):
                Tab(waiting)
    assert len(arcade.log.read_text().splitlines()) == 2
    with Arcade(tmp_path) as compiled, Client(compiled.url, device) as early:
        replay = Replay.parse(early.get(f"/api/runs/{played}/replay").text)
    assert len(replay.inputs) == 3
    assert verify(replay).problem is None


def test_a_game_that_fails_to_warm_says_why_and_keeps_nobody_waiting():
    def warm(progress):
        progress(1.0)
        raise MemoryError("no room to compile")

    warming = WarmUp(
        [
            SimpleNamespace(
                manifest=SimpleNamespace(id="toy", title="Toy"), warm=warm, plays_while_warming=False
            )
        ]
    )
    warming.start()
    asyncio.run(warming.finished("toy"))
    assert warming.of["toy"].error == "MemoryError: no room to compile"
    assert warming.of["toy"].share < 1
