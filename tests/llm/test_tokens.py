"""The caps on tokens for a run and for a day."""

import asyncio
import json
from datetime import timedelta

from tests.llm.asking import SPEAR, answer, asking, question
from tests.llm.stand_in import RULING, says
from tickwright.core.playback import verify
from tickwright.core.system.home import data_folder
from tickwright.llm import tokens
from tickwright.llm.referee import Referee, blocking
from tickwright.llm.tokens import spent_in


def spent_today():
    return json.loads((data_folder() / "tokens.json").read_text())["tokens"]


def cost_unreported(server):
    server.steps = [says(RULING, usage=None)]
    return answer(server.settings())["tokens"]


def test_a_runs_cap_holds_with_no_usage_reported_and_across_a_restart(server):
    cost = cost_unreported(server)
    settings = server.settings(run_tokens=int(2.5 * cost))
    run = asking()
    for number in range(4):
        run = verify(run.replay()).run
        run.judge = Referee(settings).judge_for(run)
        run.settle() or run.act(run.rules.game.intent("forge", f"{SPEAR} {number}"))
    given = [each.answer for each in run.inputs if each.answer]
    assert [each["judge"] for each in given] == ["stand-in", "stand-in", "built-in", "built-in"]
    assert "tokens for this run" in given[-1]["notice"]
    assert 2 * cost <= spent_in(run.inputs) <= settings.run_tokens
    assert len(server.requests) == 3


def test_the_days_cap_holds_for_questions_at_once_and_lifts_next_day(server, monkeypatch):
    cost = cost_unreported(server)
    settings = server.settings(day_tokens=4 * cost)

    async def crowd():
        return await asyncio.gather(*(Referee(settings).answer(*question()) for _ in range(8)))

    notices = [each["notice"] for each in blocking(crowd()) if "notice" in each]
    assert len(notices) == 5
    assert all("tokens for today" in notice for notice in notices)
    assert (len(server.requests), spent_today()) == (4, 4 * cost)
    tomorrow = tokens.today() + timedelta(days=1)
    monkeypatch.setattr(tokens, "today", lambda: tomorrow)
    assert answer(settings)["judge"] == "stand-in"


def test_reported_usage_replaces_what_was_set_aside(server):
    answer(server.settings())
    assert spent_today() == 2100


def test_a_repair_counts_toward_the_cap(server):
    cost = cost_unreported(server)
    server.steps = [says("prose", usage=None)]
    given = answer(server.settings(run_tokens=cost + 100))
    assert (given["tokens"], len(server.requests)) == (cost, 2)
    assert "cap" in given["notice"]


def test_a_damaged_count_stops_spending(server):
    (data_folder() / "tokens.json").write_text("{")
    assert "tokens cannot be counted" in answer(server.settings())["notice"]
    assert server.requests == []
