"""Whoever reaches a private arcade's port is not its owner until they show its secret."""

import re
import sys

import httpx
import pytest

from tests.serving import OWNER_SECRET
from tickwright.arcade.http import owner
from tickwright.arcade.server import serve

OWNERS = ("/api/models/settings", "/api/lab/games/knight", "/lab")


@pytest.fixture
def visitor(arcade):
    with httpx.Client(base_url=arcade.url, trust_env=False) as visitor:
        yield visitor


def test_a_visitor_through_a_forwarded_port_gets_the_games_and_no_more(visitor):
    visitor.get("/?owner=a-guess")
    assert [visitor.get(path).status_code for path in OWNERS] == [403] * 3
    assert visitor.post("/api/models/job", json={"task": "built-in"}).status_code == 403
    assert visitor.post("/api/runs", json={"game": "knight"}).status_code == 200


def test_the_printed_link_makes_the_owner_and_leaves_the_address_clean(visitor, arcade):
    (link,) = re.findall(r"owner's link.*(http\S+)", arcade.log.read_text())
    assert link == f"{arcade.url}/?owner={OWNER_SECRET}"
    reply = visitor.get(link.replace("/?", "/play/knight?run=ab&"))
    assert (reply.status_code, reply.headers["location"]) == (303, "/play/knight?run=ab")
    assert "HttpOnly" in reply.headers.get_list("set-cookie")[0]
    assert [visitor.get(path).status_code for path in OWNERS] == [200] * 3
    assert visitor.get("/api/admin/funnel").status_code == 403
    assert visitor.get(f"{arcade.url}//example.org/?owner=x").headers["location"] == "/example.org/"


def test_the_link_that_is_opened_holds_a_secret_that_only_its_owner_can_read(monkeypatch, capsys):
    opened = []
    monkeypatch.setattr(
        serve.threading, "Thread", lambda args, **_: type("T", (), {"start": lambda _: opened.extend(args)})()
    )
    with serve.bind("127.0.0.1", 0) as sock:
        serve.announce(sock, "/play/knight?run=ab", open_browser=True)
    assert opened[0].endswith(f"/play/knight?run=ab&owner={owner.owner_secret()}")
    assert owner.owner_secret() not in capsys.readouterr().out.splitlines()[0]
    assert (owner.data_folder() / owner.FILE_NAME).stat().st_mode & 0o777 == 0o600


def test_a_server_in_a_child_process_on_windows_uses_a_loop_that_can_share_a_socket(monkeypatch):
    monkeypatch.setattr(serve, "parent_process", object)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        loop = serve.event_loop()
    made = serve.uvicorn.Config(None, loop=loop, log_config=None).get_loop_factory()()
    made.close()
    assert "Selector" in type(made).__name__
