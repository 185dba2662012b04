"""SmolLM2-135M on llama-server. Its verdicts are no better than chance, so these test the plumbing."""

import asyncio
import re
import time

import httpx
import pytest

import tickwright
from tests.llm.local.real import llama_servers
from tickwright.cli.app import main
from tickwright.llm.local import hosting
from tickwright.llm.referee import Referee, blocking
from tickwright.llm.settings import Settings, save_settings

pytestmark = pytest.mark.slow

JUDGE = "SmolLM2-135M-Instruct-Q8_0"


def local(model):
    return Settings(backend="local", model=str(model), seconds=1200)


def tokens_read(model):
    """Those that the server has had to work through, and did not find in its cache."""
    server = hosting.server_for(str(model))
    page = httpx.get(f"{server.url}/metrics", headers={"authorization": f"Bearer {server.key}"}, timeout=60)
    return float(re.search(r"^llamacpp:prompt_tokens_total (\S+)", page.text, re.MULTILINE)[1])


def ask(referee):
    run = tickwright.start("hunker", seed=1)
    run.judge = lambda question: blocking(referee.answer(run.rules.game, question, run.rules.dials))
    run.act(run.rules.game.intent("hearth", "Feed the fire"))
    return run.inputs[-1].answer


def test_a_real_model_rules_and_directs_and_the_run_verifies_without_it(model, monkeypatch, tmp_path):
    monkeypatch.setenv("LLAMA_ARG_ENDPOINT_METRICS", "1")
    run = tickwright.start("hunker", seed=3)
    run.judge = Referee(local(model)).judge_for(run)
    run.act(run.rules.game.intent("hearth", "Make soup"))
    first = tokens_read(model)
    run.act("sleep")
    before_second = tokens_read(model)
    run.act(run.rules.game.intent("forge", "Lash a bone to a pole"))
    second = tokens_read(model) - before_second

    answers = [given.answer for given in run.inputs if given.answer]
    assert [(answer["judge"], answer.get("notice")) for answer in answers] == [(JUDGE, None)] * 3
    ruling, plan, _ = answers
    assert ruling["tokens"] > first > 1000
    assert ruling["proposal"]["verdict"] in ("attempt", "refused", "unclear")
    assert "weather" in plan["proposal"]
    # The rules' part of the prompt was kept, even with the Director's question in between.
    assert second < first / 3

    hosting.stop_all()
    run.save(tmp_path / "run.json")
    with pytest.raises(SystemExit) as ending:
        main(["verify", str(tmp_path / "run.json")])
    assert (ending.value.code, llama_servers()) == (0, [])


def test_the_converted_model_speaks_and_only_to_its_key(model):
    blocking(Referee(local(model)).load())
    server = hosting.server_for(str(model))
    url, key = f"{server.url}/v1/chat/completions", {"authorization": f"Bearer {server.key}"}
    asked = {"role": "user", "content": "What is the capital of France?"}
    body = {"messages": [asked], "temperature": 0, "max_tokens": 10}
    assert httpx.post(url, json=body, timeout=300).status_code == 401
    assert "capital of France is Paris" in httpx.post(url, json=body, headers=key, timeout=300).text


def test_a_server_that_died_is_restarted_while_the_built_in_judge_rules(model):
    save_settings(local(model))
    referee = Referee()
    blocking(referee.load())
    [first] = llama_servers()
    first.kill()
    while hosting._servers[str(model)].is_running:
        time.sleep(0.01)
    answer = ask(referee)
    assert answer["judge"] == "built-in"
    assert answer["notice"] == f"{JUDGE} is still loading. The built-in judge ruled instead."
    assert asyncio.run(referee.probe()) is None
    assert len(llama_servers()) == 1

    save_settings(Settings())
    assert "notice" not in ask(referee)
    assert llama_servers() == []


def test_a_model_that_cannot_load_costs_no_turn_and_is_not_loaded_for_each_question(model, tmp_path):
    with model.open("rb") as whole:
        (broken := tmp_path / "broken.gguf").write_bytes(whole.read(1000))
    referee = Referee(local(broken))
    fault = blocking(referee.probe())
    assert "llama-server could not run broken" in fault.detail
    failed = hosting.server_for(str(broken))
    assert ask(referee)["notice"].startswith("broken could not be started.")
    assert hosting.server_for(str(broken)) is failed
    assert "file is gone" in blocking(Referee(local(tmp_path / "gone.gguf")).probe()).detail
