"""Choosing the judge over HTTP."""

import signal
import time

import httpx
import psutil
import pytest

from tests.llm.local.real import is_llama_server, llama_servers, real_model
from tests.llm.stand_in import KEY, StandIn, hangs, says
from tests.serving import OWNER_SECRET, Arcade

pytestmark = pytest.mark.slow

PROBED = says({"signal": "heron-47"})


def api(arcade, **headers):
    headers = {"authorization": f"Bearer {OWNER_SECRET}"} | headers
    return httpx.Client(base_url=f"{arcade.url}/api", timeout=120, headers=headers, trust_env=False)


def finished(http):
    deadline = time.monotonic() + 300
    while (settings := http.get("models/settings").json())["job"]["state"] == "working":
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return settings


def choose(http, **order):
    assert http.post("models/job", json={"audition": False} | order).status_code == 202
    return finished(http)


def test_only_the_admin_chooses_and_a_key_stays_with_its_server(tmp_path):
    with (
        Arcade(tmp_path, {"TICKWRIGHT_ADMIN_TOKEN": "sesame"}) as arcade,
        StandIn() as server,
        StandIn() as other,
        api(arcade, authorization="Bearer sesame") as admin,
        api(arcade) as visitor,
    ):
        server.steps = other.steps = [PROBED]
        shown = choose(admin, task="openai", url=server.url, model="mine", key=KEY)
        assert shown["has_key"]
        assert KEY not in str(shown)
        assert visitor.get("models").json() == {"judge": "mine", "open": False, "status": 401}
        assert visitor.get("models/settings").status_code == 401
        for route in ("job", "cancel"):
            assert visitor.post(f"models/{route}", json={"task": "built-in"}).status_code == 401

        assert not choose(admin, task="openai", url=other.url, model="theirs")["has_key"]
        assert other.requests[0].headers["authorization"] is None

        for order, words in [({"task": "oracle"}, "task"), ({"task": "openai", "url": "ftp://x"}, "address")]:
            assert words in admin.post("models/job", json=order).json()["error"]

        server.steps = [hangs]
        admin.post("models/job", json={"task": "openai", "url": server.url})
        assert admin.post("models/job", json={"task": "built-in"}).status_code == 409
        admin.post("models/cancel", json={})
        shown = finished(admin)
        assert (shown["job"], shown["judge"]) == ({"state": "stopped"}, "theirs")


def test_a_key_from_the_environment_cannot_be_sent_elsewhere(tmp_path):
    with Arcade(tmp_path, {"TICKWRIGHT_LLM_KEY": KEY}) as arcade, StandIn() as other, api(arcade) as http:
        reply = http.post("models/job", json={"task": "openai", "url": other.url})
        assert "TICKWRIGHT_LLM_KEY would go to another server" in reply.json()["error"]
        assert other.requests == []


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL], ids=["interrupted", "killed"])
def test_llama_server_does_not_outlive_the_arcade(tmp_path, ending):
    path, variables = real_model()
    with Arcade(tmp_path, variables) as arcade, api(arcade) as http:
        assert choose(http, task="local", model=str(path))["judge"] == path.stem
        [llama] = [each for each in llama_servers() if each.environ()["TICKWRIGHT_HOME"] == str(tmp_path)]
        assert "play" in llama.parent().cmdline()
        llama.parent().send_signal(ending)
        psutil.wait_procs([llama], timeout=60)
        assert not is_llama_server(llama)
        arcade.kill()
