"""The stated limits on rates and on open runs."""

import asyncio
import json
from contextlib import ExitStack, suppress
from datetime import timedelta

import pytest
from starlette.websockets import WebSocket
from websockets.exceptions import ConnectionClosed

from tests.arcade.client import Client, another_device
from tests.arcade.playing import bot_run, finished
from tests.arcade.playtesting import Playtest
from tests.serving import Arcade
from tickwright.arcade.common import days
from tickwright.arcade.common.errors import TooMany
from tickwright.arcade.http import bot_run_quota, throttle
from tickwright.arcade.runs import starting
from tickwright.arcade.runs.warm_up import WarmUp
from tickwright.arcade.sockets import connections, conversation
from tickwright.arcade.sockets.connections import MAX_SOCKETS_A_PLAYER, TRY_AGAIN_LATER
from tickwright.core.errors import BadInput


@pytest.fixture
def strict(tmp_path, rules):
    """One costly request a minute for a device, and a burst of ten messages."""
    with Arcade(tmp_path, {throttle.SCALE_SETTING: "0.01"}) as arcade:
        yield arcade


@pytest.mark.slow
def test_a_device_and_then_its_address_run_out_of_requests(strict):
    answers = []
    for _ in range(8):
        with Client(strict.url, another_device()) as client:
            answers.append([client.post("/api/me/code") for _ in range(2)])
    assert [first.status_code for first, _ in answers] == [200] * 6 + [429] * 2
    refusal = answers[0][1]
    assert refusal.status_code == 429
    assert "one device may make 1 costly requests a minute" in refusal.text
    assert 1 <= int(refusal.headers["Retry-After"]) <= 60
    assert "one address" in answers[-1][0].text
    with Client(strict.url) as client:
        assert client.get("/api/me").status_code == 200


@pytest.mark.slow
def test_a_flood_of_messages_closes_the_socket_and_keeps_the_run(strict):
    with Client(strict.url) as client:
        run = client.new_run()["id"]
        with client.tab(run) as tab:
            with suppress(ConnectionClosed):
                for _ in range(10_000):
                    tab.act(0, "stay")
            assert tab.socket.close_code == TRY_AGAIN_LATER
            assert "messages a second" in json.loads(tab.heard[-1])["error"]
        with client.tab(run) as tab:
            assert tab.greeting["seq"] == 1


def test_a_player_and_then_an_address_run_out_of_bot_runs(store, monkeypatch, rules):
    monkeypatch.setattr(bot_run_quota, "MAX_BOT_RUNS_A_DAY", 2)
    monkeypatch.setattr(bot_run_quota, "rate_scale", lambda: 0.25)
    playtest = Playtest(store, monkeypatch)
    ann, bo = playtest.person(), playtest.person()

    def ask(person, bot="stay"):
        return person.post("/api/runs", json={"game": "warren", "bot": bot, "seed": "1"})

    answers = [ask(ann) for _ in range(6)]
    assert [answer.status_code for answer in answers] == [200] * 2 + [429] * 4
    assert "bots play 2 runs in a day" in answers[-1].text
    assert len(store.recent(ann.player)) == 2
    assert ask(ann, bot=None).status_code == 200
    playtest.wait(hours=23)
    assert ask(ann).status_code == 429
    playtest.wait(hours=2)
    assert [ask(person).status_code for person in (ann, bo, bo)] == [200] * 3
    refusal = ask(playtest.person())
    assert (refusal.status_code, "one address may have bots play 5 runs" in refusal.text) == (429, True)


@pytest.mark.slow
def test_a_player_has_only_so_many_sockets(arcade):
    with Client(arcade.url, another_device()) as client, ExitStack() as stack:
        tabs = [
            stack.enter_context(client.tab(client.new_run()["id"])) for _ in range(MAX_SOCKETS_A_PLAYER + 1)
        ]
        assert [tab.greeting["type"] for tab in tabs] == ["state"] * MAX_SOCKETS_A_PLAYER + ["gone"]
        assert "Close another tab" in tabs[-1].greeting["error"]


def test_an_address_has_only_so_many_sockets(store, rules, monkeypatch):
    monkeypatch.setattr(connections, "MAX_SOCKETS_AN_ADDRESS", 2)
    monkeypatch.delenv("TICKWRIGHT_RATE_SCALE", raising=False)

    async def connect(sockets, player, address):
        incoming, outgoing = asyncio.Queue(), asyncio.Queue()
        incoming.put_nowait({"type": "websocket.connect"})
        socket = WebSocket({"type": "websocket", "client": (address, 1)}, incoming.get, outgoing.put)
        run = starting.create_run(store, rules, preset=None, seed=1, setup={}, ranked=False)
        hosting = asyncio.create_task(sockets.host(socket, run, lambda: player))
        await outgoing.get()
        return json.loads((await outgoing.get())["text"]), incoming, hosting

    async def crowd():
        sockets = connections.LiveSockets(store, WarmUp([]))
        seats = [await connect(sockets, str(n), at) for n, at in enumerate(["school"] * 3 + ["home"])]
        _, first_incoming, first_hosting = seats[0]
        first_incoming.put_nowait({"type": "websocket.disconnect", "code": 1000})
        await first_hosting
        return [seat[0] for seat in (*seats, await connect(sockets, "late", "school"))]

    greetings = asyncio.run(crowd())
    assert [greeting["type"] for greeting in greetings] == ["state", "state", "error", "state", "state"]
    assert "one address may have 2 runs" in greetings[2]["error"]


def test_unfinished_runs_are_limited_for_a_day(store, monkeypatch):
    monkeypatch.setattr(starting, "MAX_OPEN_RUNS", 2)
    for over in (True, True, False, False):
        finished(store, "ann", over=over)
    with pytest.raises(TooMany, match="Finish one first"):
        finished(store, "ann")
    finished(store, "bo")
    tomorrow = days.moment() + timedelta(days=1, seconds=1)
    monkeypatch.setattr(days, "moment", lambda: tomorrow)
    finished(store, "ann")


@pytest.mark.parametrize("text", ["0", "-1", "nan", "inf", "lots"])
def test_a_bad_rate_scale_is_named(monkeypatch, text):
    monkeypatch.setenv(throttle.SCALE_SETTING, text)
    with pytest.raises(BadInput, match=throttle.SCALE_SETTING):
        throttle.rate_scale()


@pytest.mark.slow
def test_guesses_at_the_token_are_counted_on_every_route(strict):
    with Client(strict.url) as client:
        answers = [client.get("/metrics", headers={"Authorization": "Bearer a-guess"}) for _ in range(13)]
    assert [answer.status_code for answer in answers] == [403] * 12 + [429]


@pytest.mark.slow
def test_an_address_uploads_only_so_much_whatever_its_devices(strict):
    statuses = []
    for _ in range(2):
        with Client(strict.url, another_device()) as client:
            statuses.append(client.post("/api/replays", content=b" " * 1_500_000).status_code)
    assert statuses == [400, 429]


def test_an_upload_is_no_place_to_park_other_data(client):
    replay = bot_run(1).replay().model_copy(update={"tracks": {"junk": "x" * 70_000}})
    assert "besides the cursor" in client.post("/api/replays", content=replay.text()).text


def test_a_silent_socket_is_let_go(store, rules, monkeypatch):
    monkeypatch.setattr(conversation, "IDLE_SECONDS", 0.01)
    run = starting.create_run(store, rules, preset=None, seed=1, setup={}, ranked=False)
    heard = []

    async def visit():
        incoming = asyncio.Queue()
        incoming.put_nowait({"type": "websocket.connect"})

        async def hear(message):
            heard.append(message)

        socket = WebSocket({"type": "websocket"}, incoming.get, hear)
        await connections.LiveSockets(store, WarmUp([])).host(socket, run, lambda: "ann")

    asyncio.run(visit())
    assert [json.loads(message["text"])["type"] for message in heard[1:-1]] == ["state", "idle"]
    assert heard[-1]["code"] == connections.IDLE
