"""Whatever a server does, the built-in judge rules in its place, says so, and no turn is lost."""

import asyncio
import json
import socket
import time
from email.utils import formatdate

import pytest

from tests.llm.asking import answer, asking, question
from tests.llm.stand_in import KEY, RULING, answers, dies, hangs, says, sends
from tickwright.core.playback import verify
from tickwright.llm import client
from tickwright.llm.backend import Outage
from tickwright.llm.circuit_breaker import CircuitBreaker
from tickwright.llm.client import Consultation
from tickwright.llm.referee import Referee, blocking
from tickwright.llm.settings import Settings, settings_path
from tickwright.llm.transport import MAX_REPLY_BYTES, retry_after

ECHO = {"error": {"message": f"Something about {KEY}"}}
FAULTS = {
    "429": (sends(ECHO, 429), "is busy (HTTP 429)", 3),
    "429 for too long": (sends(ECHO, 429, retry_after=3000), "is busy (HTTP 429)", 1),
    "no credit": (sends({"error": {"code": "insufficient_quota"}}, 429), "is out of credit", 1),
    "500": (sends(ECHO, 500), "had a server error (HTTP 500)", 3),
    "wrong key": (sends(ECHO, 401), "did not accept the key", 1),
    "wrong model": (sends(ECHO, 404), "was not found", 1),
    "bad request": (sends(ECHO, 400), "turned the request down", 1),
    "redirect": (sends({}, 307, location="/elsewhere"), "turned the request down (HTTP 307)", 1),
    "dies": (dies, "broke off in the middle", 3),
    "web page": (sends(b"<html>"), "could not be read", 1),
    "no choices": (sends({"choices": []}), "could not be read", 1),
    "flood": (sends(b" " * (MAX_REPLY_BYTES + 1)), "sent more than 256 KiB", 1),
    "broken JSON": (says(json.dumps(RULING)[:-9]), "did not reply in JSON", 2),
    "deep JSON": (says("[" * 100_000), "did not reply in JSON", 2),
    "prose": (says("Certainly! Here is a spear."), "did not reply in JSON", 2),
    "empty": (says(None), "sent an empty reply", 2),
    "other schema": (says({"reason": "Yes.", "verdict": "attempt"}), "did not keep to the form", 2),
    "negative": (says(RULING | {"hours": -1}), "did not keep to the form", 2),
    "cut off": (says(RULING, "length"), "was cut off", 2),
    "refusal": (says(None, refusal="No."), "declined", 1),
    "filtered": (says("", "content_filter"), "declined", 1),
    "truncated prompt": (says(RULING, usage={"prompt_tokens": 512}), "read only part of the question", 1),
    "key in the reply": (says(RULING | {"reason": KEY}), "put the key in its reply", 1),
}


@pytest.mark.parametrize(("step", "words", "requests"), FAULTS.values(), ids=FAULTS)
def test_a_fault_falls_back_with_a_notice_and_costs_no_turn(server, caplog, step, words, requests):
    server.steps = [step]
    run, twin = asking(), asking()
    run.judge, twin.judge = Referee(server.settings()).judge_for(run), Referee(Settings()).judge_for(twin)
    [notice] = [event["text"] for event in run.settle() if event["type"] == "notice"]
    twin.settle()
    assert words in notice
    assert len(server.requests) == requests
    assert run.state_hash == twin.state_hash
    assert run.rules.game.ruling(run.state) == twin.rules.game.ruling(twin.state)
    assert verify(run.replay()).problem is None
    assert KEY not in run.replay().text() + caplog.text


def test_a_closed_port_falls_back_for_free(server):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        given = answer(server.settings(url=f"http://127.0.0.1:{unheard.getsockname()[1]}"))
    assert "could not be reached" in given["notice"]
    assert given["tokens"] == 0


@pytest.mark.slow
def test_a_server_that_hangs_is_waited_for_once_until_the_settings_change(server, monkeypatch):
    server.steps = [hangs]
    settings = [server.settings(seconds=0.3)]
    monkeypatch.setattr("tickwright.llm.referee.load_settings", lambda: settings[-1])
    referee = Referee()
    first, second = (blocking(referee.answer(*question())) for _ in range(2))
    assert first["notice"] == "stand-in did not answer within 0.3 s. The built-in judge ruled instead."
    assert "will be asked again in" in second["notice"]
    assert (second["judge"], second["tokens"]) == ("built-in", 0)
    server.released.set()
    settings.append(server.settings())
    assert blocking(referee.answer(*question()))["judge"] == "stand-in"


def test_rests_grow_while_a_server_is_slow_to_fail_and_follow_retry_after():
    now = [0]
    breaker = CircuitBreaker(60, lambda: now[0])

    def rests_after(fault, seconds):
        breaker.note(Consultation(None, fault, seconds, 0))
        began = now[0]
        while breaker.excuse():
            now[0] += 1
        return now[0] - began

    assert [rests_after(Outage("slow"), 60) for _ in range(6)] == [60, 120, 240, 480, 600, 600]
    assert rests_after(None, 1) == rests_after(Outage("quick"), 0.1) == 0
    assert rests_after(Outage("busy", retry_after=90), 0.1) == 90
    assert rests_after(Outage("slow"), 60) == 60


def test_a_retry_waits_as_long_as_it_is_told(server, monkeypatch):
    waits, sleep = [], asyncio.sleep
    monkeypatch.setattr(client.asyncio, "sleep", lambda seconds: waits.append(seconds) or sleep(0))
    later = formatdate(time.time() + 50, usegmt=True)
    server.steps = [sends({}, 429, retry_after=7), sends({}, 503, retry_after=later), answers]
    assert answer(server.settings(seconds=600)) == {"judge": "stand-in", "proposal": RULING, "tokens": 2100}
    assert waits == [7, pytest.approx(40, abs=10)]


@pytest.mark.parametrize("header", ["", "soon", "nan", "inf", "Mon, 01 Jan 99999 00:00:00 GMT"])
def test_a_senseless_retry_after_is_ignored(header):
    assert retry_after(header) is None


def test_one_repair_tells_the_model_what_was_wrong(server):
    server.steps = [says(RULING | {"hours": 1.5}), answers]
    assert answer(server.settings()) == {"judge": "stand-in", "proposal": RULING, "tokens": 4200}
    first, second = (request.body["messages"] for request in server.requests)
    assert second[:2] == first
    assert "hours: Input should be a valid integer" in second[-1]["content"]


def test_a_cancelled_question_keeps_its_tokens_and_does_not_rest_the_model(server):
    server.steps = [hangs, answers]
    referee = Referee(server.settings())

    async def cancelled():
        cancel = asyncio.Event()
        answering = asyncio.create_task(referee.answer(*question(), cancel=cancel))
        await asyncio.to_thread(server.asked.wait)
        cancel.set()
        return await answering

    given = blocking(cancelled())
    assert given["notice"] == "stand-in was cancelled. The built-in judge ruled instead."
    assert given["tokens"] > 0
    assert blocking(referee.answer(*question()))["judge"] == "stand-in"


def test_a_consultation_gives_the_failure_and_no_stand_in(server):
    server.steps = [says("prose")]
    heard = blocking(Referee(server.settings()).consult(*question()))
    assert (heard.proposal, str(heard.fault), heard.tokens) == (None, "did not reply in JSON", 4200)


def test_an_unforeseen_error_in_a_back_end_falls_back(server, caplog):
    class Broken:
        async def complete(self, request):
            raise RuntimeError(KEY)

    given = blocking(Referee(server.settings(), Broken()).answer(*question()))
    assert "could not be asked" in given["notice"]
    assert "RuntimeError('[key]')" in caplog.text


def test_damaged_settings_do_not_stop_a_run():
    settings_path().write_text("{")
    given = blocking(Referee().answer(*question()))
    assert given["judge"] == "built-in"
    assert "settings cannot be used" in given["notice"]


def test_the_blocking_wrapper_works_where_a_loop_is_running_as_in_a_notebook():
    async def cell():
        return answer(Settings())

    assert asyncio.run(cell())["judge"] == "built-in"
