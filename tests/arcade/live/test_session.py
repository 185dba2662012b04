"""One session for every clock and every kind of question, under faults that a seed chooses."""

import ast
import json
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from tests.arcade.host import Host
from tests.arcade.live import toys
from tests.arcade.live.faults import Crash, FlakyStore
from tests.arcade.playing import verified
from tests.core.toy import game as toy
from tickwright.arcade import live
from tickwright.arcade.common.errors import Replaced, Unavailable
from tickwright.arcade.runs.starting import create_run
from tickwright.core.replay import CHECKPOINT_EVERY
from tickwright.core.run import Run

QUESTIONS = {
    "no questions": ("silent", None),
    "own answers": ("answering", None),
    "built-in judge": ("judged", None),
    "model": ("judged", "slow-model"),
}
FAULTS = {"reconnect", "rival", "late copy", "lost input", "lost reply"} | {
    f"{fault} {when} write" for fault in ("failure", "crash") for when in ("before", "after")
}
ACTIONS = CHECKPOINT_EVERY + 2
MAX_STEPS = 5000
every_clock = pytest.mark.parametrize("clock", toys.CLOCKS)


class Page:
    """A client that sends each input again until it has a reply."""

    def __init__(self, store, rules, model=None, seed=0, trouble=0.0):
        self.store, self.rules, self.model, self.seed = store, rules, model, seed
        self.dice, self.trouble, self.seen = Random(seed), trouble, Counter()
        self.clock = rules.game.manifest.clock
        self.id = create_run(store, rules, preset=None, seed=seed, setup={}, ranked=False)
        self.host = self.old_host = self.unanswered = self.last = None
        self.now, self.presses, self.view = 0, 0, {}
        self.taken = []
        """Each acknowledged message, with its game time."""

    def happens(self, fault, chance):
        does = self.dice.random() < chance * self.trouble
        self.seen[fault] += does
        return does

    def play(self):
        for _ in range(MAX_STEPS):
            try:
                self.step()
            except (Crash, Unavailable):
                self.host = None
            if self.last:
                assert self.store.info(self.id)["inputs"] >= self.last["run"]["inputs"]
            if len(self.taken) >= ACTIONS and self.host and not self.last.get("waiting"):
                return
        pytest.fail("the run made no progress")

    def step(self):
        if self.host is None or self.happens("reconnect", 0.06):
            self.connect()
        elif self.old_host and self.happens("rival", 0.3):
            self.try_to_fork()
        elif self.taken and self.happens("late copy", 0.1):
            self.send_a_copy()
        elif self.last.get("waiting") and self.dice.random() < 0.6:
            self.hear(self.host.rule())
        elif self.unanswered is None and self.clock != "turns" and self.dice.random() < 0.5:
            self.pass_time()
        else:
            self.unanswered = self.unanswered or self.next_input(self.dice.choice(["empty", {"say": None}]))
            if not self.happens("lost input", 0.1):
                self.send_the_input()

    def connect(self):
        if self.host and self.dice.random() < 0.5:
            self.host.hang_up()
        self.old_host, self.host = self.host, None
        host = Host(FlakyStore(self.store, self.happens), self.id, lambda: self.now, self.model)
        self.hear(host.greeting())
        self.host = host

    def next_input(self, action):
        self.presses += 1
        if self.clock == "realtime":
            if self.last["clock"] == "paused":
                self.hear(self.host.send(type="resume"))
            return {"type": "press", "id": self.presses, "t": self.last["t"], "action": action}, self.last[
                "t"
            ]
        return {"type": "act", "seq": self.last["seq"], "action": action}, self.host.session.run.time

    def send_the_input(self):
        message, _ = self.unanswered
        reply = self.host.send(**message)
        if self.happens("lost reply", 0.1):
            self.host = None
            return
        if reply["type"] == "state":
            self.taken.append(self.unanswered)
        self.unanswered = None
        self.hear(reply)

    def send_a_copy(self):
        stored = self.store.info(self.id)["inputs"]
        reply = self.host.send(**self.dice.choice(self.taken)[0])
        assert (reply["type"], reply["events"], reply["run"]["inputs"]) == ("state", [], stored)
        self.hear(reply)

    def pass_time(self, length=190):
        if self.clock == "ticks":
            return self.hear(self.host.send(type="advance", to=self.last["t"] + length))
        if self.last["clock"] == "paused":
            self.hear(self.host.send(type="resume"))
        self.now += length
        return self.hear(self.host.send(type="tick", t=self.last["t"] + length))

    def try_to_fork(self):
        before, rival, self.old_host = self.store.replay(self.id), self.old_host, None
        run, rival.store = rival.session.run, self.store
        with suppress(Replaced):
            if rival.waiting:
                reply = rival.rule()
            elif self.clock == "realtime":
                rival.send(type="resume")
                reply = rival.send(type="press", id=10**6, t=run.time, action="empty")
            else:
                reply = rival.send(type="act", seq=len(run.inputs), action="empty")
            assert reply["type"] == "refused", "a replaced connection was acknowledged"
        assert self.store.replay(self.id) == before

    def hear(self, reply):
        assert next(iter(reply)) == "type", "the metrics read a message's kind from its first letters"
        if "run" in reply:
            self.last = reply
        return reply

    def twin(self, until):
        """The acknowledged inputs, played with no session."""
        run = Run(self.rules, self.seed, {})
        for message, time in (*self.taken, (None, until)):
            while run.time < time:
                run.advance(time)
                run.settle()
            if message:
                run.act(message["action"])
        return run


@pytest.fixture(autouse=True)
def _long_night(monkeypatch):
    monkeypatch.setattr(toy, "ENDS_AT", 10**6)


@pytest.fixture
def open_page(store, monkeypatch, clock):
    def opened(questions):
        kind, model = QUESTIONS[questions]
        page = Page(store, toys.installed(monkeypatch, clock, kind), model)
        page.connect()
        return page

    return opened


def empty(page):
    return page.hear(page.host.send(**page.next_input("empty")[0]))


def kinds(reply):
    return [event["type"] for event in reply["events"] if event["type"] != "drop"]


def log_of(page):
    return [
        "answer" if given.answer else given.action for given in verified(page.store.replay(page.id)).inputs
    ]


@every_clock
@pytest.mark.parametrize("questions", QUESTIONS)
@pytest.mark.parametrize(
    "seeds", [range(2), pytest.param(range(2, 10), marks=pytest.mark.slow)], ids=["few", "many"]
)
def test_faults_neither_lose_nor_double_an_input(store, monkeypatch, clock, questions, seeds):
    (kind, model), seen = QUESTIONS[questions], Counter()
    for seed in seeds:
        page = Page(store, toys.installed(monkeypatch, clock, kind), model, seed, trouble=1.0)
        page.play()
        replay = store.replay(page.id)
        assert replay == page.twin(verified(replay).time).replay(), f"seed {seed}"
        assert any(given.answer for given in replay.inputs) == (kind != "silent")
        seen += page.seen
    assert len(set(seen) & FAULTS) >= (len(FAULTS) if len(seeds) > 2 else 6)


@every_clock
@pytest.mark.parametrize("questions", ["own answers", "built-in judge"])
def test_a_quick_answer_comes_in_the_reply_to_its_action(open_page, clock, questions):
    page = open_page(questions)
    reply = empty(page)
    assert (kinds(reply), log_of(page)) == (["act", "ruling"], ["empty", "answer"])
    assert "answered" not in reply
    assert ("waiting" in reply) == (questions == "built-in judge")
    if clock == "realtime":
        assert (reply["clock"], page.host.streams[0]["frames"][0]["t"]) == ("running", 100)


@every_clock
def test_the_action_is_stored_before_a_model_is_waited_for(open_page, clock):
    page = open_page("model")
    reply = empty(page)
    assert (kinds(reply), reply["waiting"], log_of(page)) == (["act"], {"judge": "slow-model"}, ["empty"])
    assert "waiting for an answer" in empty(page)["error"]
    cancels = [page.host.session.receive(json.dumps({"type": "cancel", "seq": n}), 0).cancels for n in (0, 1)]
    assert cancels == [False, True]
    ruled = page.host.rule()
    assert (kinds(ruled), ruled["answered"], ruled["waiting"]) == (["ruling"], True, None)
    assert log_of(page) == ["empty", "answer"]
    if clock == "realtime":
        assert (ruled["clock"], page.host.streams) == ("paused", []), "the player may have looked away"


@pytest.mark.parametrize("clock", ["ticks", "realtime"])
@pytest.mark.parametrize("questions", ["own answers", "built-in judge", "model"])
def test_a_question_that_time_asks_is_answered_and_stored(open_page, clock, questions):
    page = open_page(questions)
    while page.last["t"] < toy.ASKS_AT:
        page.pass_time()
    if page.model:
        assert page.store.replay(page.id).result.time == toy.ASKS_AT
        assert page.pass_time()["t"] == toy.ASKS_AT
        page.hear(page.host.rule())
    assert (kinds(page.last), log_of(page)) == (["ruling"], ["answer"])
    assert page.pass_time()["t"] > toy.ASKS_AT


@every_clock
def test_an_input_whose_view_fails_is_stored_for_the_report(open_page, monkeypatch):
    page = open_page("no questions")
    message, _ = page.next_input("empty")
    with monkeypatch.context() as patch:
        patch.setattr(toy.Drip, "view", lambda state: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            page.host.send(**message)
    assert log_of(page) == ["empty"]


@every_clock
def test_opening_a_run_again_writes_nothing(open_page):
    page = open_page("no questions")
    assert Host(page.store, page.id).session.greet().progress is None


def test_the_session_imports_in_a_python_with_no_server_libraries():
    absent = ["fastapi", "starlette", "sqlalchemy", "uvicorn", "httpx", "filelock", "regex", "numpy"]
    script = f"import sys; sys.modules.update(dict.fromkeys({absent})); import {live.__name__}.session"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


def test_the_session_has_no_clock_thread_or_file_of_its_own():
    imported = set()
    for file in Path(live.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                imported |= {getattr(node, "module", None), *(alias.name for alias in node.names)}
    assert "dataclasses" in imported
    assert not imported & {"time", "datetime", "days", "asyncio", "threading", "os", "pathlib", "random"}
