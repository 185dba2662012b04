"""An arcade behind a reverse proxy: whom it believes, what it logs and what it counts."""

import json
import logging
import socket
import sys

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.arcade.client import DEVICE, Client
from tests.serving import HOST, Arcade
from tickwright.arcade.common.public_url import public_origin, trusted_proxies
from tickwright.arcade.http.logs import formatter
from tickwright.arcade.http.throttle import A_MINUTE
from tickwright.arcade.server.serve import prepare_process
from tickwright.core.errors import BadInput

PUBLIC, TOKEN = "https://play.example.org", "the-hosts-own-token"
VISITOR = "203.0.113.9"
PROXIED = {"Host": "play.example.org", "X-Forwarded-For": VISITOR, "X-Forwarded-Proto": "https"}
ADMIN = {"Authorization": f"Bearer {TOKEN}"}
COSTLY_A_MINUTE = 3


def hosted_arcade(home, **settings):
    scale = str(COSTLY_A_MINUTE / A_MINUTE["costly requests"])
    return Arcade(home, {"TICKWRIGHT_PUBLIC_URL": PUBLIC, "TICKWRIGHT_RATE_SCALE": scale, **settings})


@pytest.fixture(scope="module")
def hosted(tmp_path_factory, rules):
    with hosted_arcade(tmp_path_factory.mktemp("hosted"), TICKWRIGHT_ADMIN_TOKEN=TOKEN) as arcade:
        yield arcade


def post(arcade, **headers):
    """From a device with no cookie."""
    return httpx.post(f"{arcade.url}/api/runs", json={"game": "warren"}, headers=headers, trust_env=False)


def statuses_of(arcade, addresses):
    return [post(arcade, **PROXIED | {"X-Forwarded-For": address}).status_code for address in addresses]


@pytest.mark.slow
def test_the_public_page_may_post_and_gets_a_secure_cookie(hosted):
    reply = post(hosted, **PROXIED, Origin=PUBLIC)
    assert (reply.status_code, "; Secure" in reply.headers["set-cookie"]) == (200, True)


@pytest.mark.parametrize(
    "origin", ["https://example.net", "http://play.example.org", f"{PUBLIC}:8443", "null"]
)
def test_no_other_origin_may_post_or_open_a_socket(hosted, origin):
    assert post(hosted, **PROXIED, Origin=origin).status_code == 403
    with (
        Client(hosted.url) as client,
        pytest.raises(InvalidStatus, match="403"),
        client.tab("a", origin=origin),
    ):
        pass


def test_no_other_host_is_answered(hosted):
    assert post(hosted, Host="example.net", Origin="http://example.net").status_code == 403


def test_rates_are_counted_by_the_address_that_the_proxy_saw(hosted):
    claims = [f"192.0.2.{n}, 198.51.100.1" for n in range(COSTLY_A_MINUTE + 1)]
    assert statuses_of(hosted, [*claims, "198.51.100.2"]) == [200] * COSTLY_A_MINUTE + [429, 200]


@pytest.mark.slow
def test_nobody_is_local_and_only_the_proxy_is_believed(tmp_path):
    with hosted_arcade(tmp_path, TICKWRIGHT_PROXY="192.0.2.1") as arcade, Client(arcade.url) as client:
        assert client.read("/api/lab")["open"] is False
        assert client.get("/metrics").status_code == 403
        assert statuses_of(arcade, [f"198.51.100.{n}" for n in range(COSTLY_A_MINUTE + 1)])[-1] == 429


def test_metrics_need_the_token_and_the_log_is_json_that_names_nobody(hosted):
    with Client(hosted.url) as client:
        run = client.new_run()["id"]
        with client.tab(run, origin=PUBLIC) as tab:
            assert [tab.act(0, action)["type"] for action in ("fly", "stay")] == ["refused", "state"]
        for path in (f"/api/runs/{run}", "/no%0Asuch-page", "/static/play/frame.js"):
            client.get(path, headers=PROXIED)
        with socket.create_connection((HOST, hosted.port)) as raw:
            raw.sendall(b"no request\r\n\r\n")
            raw.recv(1000)
        assert client.get("/metrics").status_code == 401
        counts = client.get("/metrics", headers=ADMIN).text
    assert 'tickwright_requests_total{method="GET",route="/api/runs/{run_id}",status="200"} 1.0' in counts
    assert 'tickwright_message_seconds_count{game="warren"} 2.0' in counts
    assert 'tickwright_refusals_total{kind="refused"} 1.0' in counts
    log = hosted.log.read_text()
    lines = [json.loads(line) for line in log.splitlines()]
    assert {"listening", "request", "Invalid HTTP request received."} <= {line["event"] for line in lines}
    assert [word for word in (HOST, VISITOR, DEVICE, TOKEN, run, "such-page") if word in log + counts] == []


@pytest.mark.parametrize("form", ["json", "text"])
def test_a_traceback_keeps_secrets_and_text_stays_text(monkeypatch, form):
    secrets = VISITOR, "2001:db8::7", DEVICE, TOKEN, "hunter/2", str(2**63 - 1)
    monkeypatch.setenv("TICKWRIGHT_LOG_FORMAT", form)
    monkeypatch.setenv("TICKWRIGHT_ADMIN_TOKEN", TOKEN)
    monkeypatch.setenv("TICKWRIGHT_DATABASE_URL", "postgresql://me:hunter%2F2@/runs")
    said = f"at 12:30:05 {secrets} \x1b[2J\ntickwright: forged\u2028\ud800"
    try:
        raise ValueError(said)
    except ValueError:
        record = logging.LogRecord("uvicorn.error", logging.ERROR, "", 0, "%s", (said,), sys.exc_info())
    entry = formatter().format(record)
    assert [secret for secret in secrets if secret in entry] == []
    assert (entry.count("12:30:05"), "ValueError" in entry) == (2, True)
    first, *rest = entry.split("\n")
    assert first.isprintable()
    assert all(line.isprintable() and line.startswith("  ") for line in rest)


@pytest.mark.parametrize("given", [PUBLIC, " HTTPS://Play.Example.org:443/ "])
def test_the_public_address_is_read_as_a_browser_writes_it(monkeypatch, given):
    monkeypatch.setenv("TICKWRIGHT_PUBLIC_URL", given)
    monkeypatch.setenv("TICKWRIGHT_PROXY", "10.0.0.0/8, ::1")
    assert (public_origin(), trusted_proxies()) == (PUBLIC, ["10.0.0.0/8", "::1/128"])


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TICKWRIGHT_PUBLIC_URL", "play.example.org"),
        ("TICKWRIGHT_PUBLIC_URL", f"{PUBLIC}/arcade"),
        ("TICKWRIGHT_PROXY", "nginx"),
        ("TICKWRIGHT_LOG_FORMAT", "xml"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(BadInput, match=name):
        prepare_process()
