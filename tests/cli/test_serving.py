"""`play` and `watch`, up to the moment at which the arcade takes over."""

import socket
from contextlib import closing
from types import SimpleNamespace

import pytest

from tickwright.arcade.server import serve
from tickwright.arcade.store.run_store import Store


@pytest.fixture
def served(monkeypatch):
    seen = SimpleNamespace()

    def note(store, sock, *, path, open_browser):
        vars(seen).update(host=sock.getsockname()[0], path=path, open_browser=open_browser)

    monkeypatch.setattr(serve, "serve", note)
    return seen


def stored_runs():
    with closing(Store.open()) as store:
        return {run_id: store.recipe(run_id) for run_id in store.run_ids()}


@pytest.mark.parametrize(
    ("line", "path", "opens"), [("play", "/", True), ("play warren --no-browser", "/play/warren", False)]
)
def test_play_opens_a_page_on_loopback_and_makes_no_run(cli, served, line, path, opens):
    assert cli(f"{line} --port 0").code == 0
    assert vars(served) == {"host": "127.0.0.1", "path": path, "open_browser": opens}
    assert stored_runs() == {}


def test_play_starts_the_designers_run(cli, served, tmp_path):
    (tmp_path / "late.json").write_text('{"night": 4}')
    cli("play warren --port 0 --seed 9223372036854775807 --setup late.json --set siege.enabled=off")
    [(run_id, recipe)] = stored_runs().items()
    assert served.path == f"/play/warren?run={run_id}"
    assert (recipe.seed, recipe.setup["night"], recipe.dials["siege.enabled"]) == (str(2**63 - 1), 4, False)


@pytest.mark.parametrize("flag", ["--seed 0", "--preset classic", "--set siege.enabled=off"])
def test_any_designers_flag_makes_the_run_unranked(cli, served, flag):
    cli(f"play warren --port 0 {flag}")
    assert [recipe.ranked for recipe in stored_runs().values()] == [False]


@pytest.mark.parametrize("line", ["play warren --seed 1", "watch good.json"])
def test_a_busy_port_is_named_and_leaves_no_run(cli, served, replays, line):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        outcome = cli(f"{line} --port {port}")
    assert outcome.code == 2
    assert f"port {port} is already in use" in outcome.err
    assert stored_runs() == {}


def test_watch_opens_the_imported_run(cli, served, replays):
    assert cli("watch good.json --no-browser").code == 0
    [run_id] = stored_runs()
    assert (served.path, served.open_browser) == (f"/watch/{run_id}", False)


def test_watch_refuses_a_false_replay(cli, served, replays):
    outcome = cli("watch edited.json")
    assert (outcome.code, vars(served), stored_runs()) == (1, {}, {})
    assert "edited.json does not verify" in outcome.err
