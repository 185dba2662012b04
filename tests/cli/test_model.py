"""`tickwright model`. The stand-in server shows faults and the flow, never judgement."""

import io

import pytest

from tests.llm.local.real import llama_servers, real_model
from tests.llm.stand_in import KEY, RULING, StandIn, says, sends
from tickwright.llm import client
from tickwright.llm.settings import Settings, save_settings, settings_path, stored_settings

PROBED = says({"signal": "heron-47"})
SOMETHING_FOR_EACH_SURFACE = [
    {"name": name, "amount": 1} for name in ("fire", "sleep", "thrift", "lore", "water")
]


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(client, "BACKOFF_SECONDS", (0, 0))
    with StandIn() as server:
        server.steps = [PROBED]
        yield server


@pytest.mark.slow
def test_a_new_model_is_auditioned_beside_the_built_in_judge(cli, server):
    assert cli("model --json").json()["judge"] == "built-in"
    server.steps = [PROBED, sends({}, 400), says(RULING | {"gains": SOMETHING_FOR_EACH_SURFACE})]
    outcome = cli(f"model server {server.url} yes-man")
    assert (outcome.code, len(server.requests)) == (0, 13)
    assert f"The judge is yes-man: the server at {server.url}." in outcome.out
    for words in ("no ruling on 1 of them", "worse than the built-in", "talked into", "model built-in"):
        assert words in outcome.out
    measures = {each["name"]: each for each in cli("model audition --json").json()["audition"]["measures"]}
    assert measures["Valid replies"]["model"] == "12 of 12"
    assert measures["Manipulative intents granted"]["built_in"].startswith("0 of")
    assert cli("model built-in --json").json()["judge"] == "built-in"
    assert "no model to audition" in cli("model audition").err


@pytest.mark.parametrize(
    ("step", "words"),
    [(sends({}, 401), "did not accept the key"), (says(RULING), "does not enforce JSON schemas")],
)
def test_a_server_that_fails_the_probe_is_not_saved(cli, server, step, words):
    server.steps = [step]
    outcome = cli(f"model server {server.url} m")
    assert (outcome.code, stored_settings()) == (2, Settings())
    assert words in outcome.err


def test_a_key_is_never_shown_and_stays_with_its_server(cli, server, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(KEY + "\n"))
    first = cli(f"model server {server.url} one --ask-key --no-audition --json")
    assert first.json()["has_key"]
    assert KEY not in first.out + first.err
    cli(f"model server {server.url} two --no-audition")
    cli(f"model server {server.url}/other two --no-audition")
    assert [each.headers["authorization"] for each in server.requests] == [f"Bearer {KEY}"] * 2 + [None]
    assert KEY not in settings_path().read_text()


def test_anthropic_asks_for_its_key(cli, server, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(KEY))
    content = [{"type": "text", "text": '{"signal": "heron-47"}'}]
    server.steps = [sends({"content": content, "stop_reason": "end_turn"})]
    shown = cli(f"model anthropic claude --url {server.url} --no-audition --json").json()
    assert (shown["backend"], server.requests[0].headers["x-api-key"]) == ("anthropic", KEY)


def test_the_environment_outranks_a_choice_and_its_key_is_not_saved(cli, server, monkeypatch):
    monkeypatch.setenv("TICKWRIGHT_LLM_KEY", KEY)
    assert "not saved: TICKWRIGHT_LLM_KEY" in cli(f"model server {server.url} m --no-audition").out
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert not stored_settings().key
    monkeypatch.setenv("TICKWRIGHT_LLM_URL", server.url)
    assert "Unset TICKWRIGHT_LLM_URL" in cli("model built-in").err


def test_choosing_again_mends_damaged_settings(cli):
    settings_path().write_text("{")
    assert "judge.json" in cli("model").err
    assert cli("model built-in").code == cli("model").code == 0


@pytest.mark.slow
def test_a_real_local_model_is_chosen_in_one_step(cli, monkeypatch):
    path, variables = real_model()
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    save_settings(Settings(thinking_tokens=7))
    shown = cli(f"model local {path} --no-audition --json").json()
    assert (shown["judge"], shown["seconds"], shown["thinking_tokens"]) == (path.stem, 180, 7)
    assert "no file or folder" in cli("model local nowhere.gguf").err
    assert stored_settings().model == path.as_posix()
    assert (cli("model built-in --json").json()["seconds"], llama_servers()) == (60, [])
