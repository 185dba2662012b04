"""Messages take turns and share commits, but a slow or a failing one holds nobody up."""

import asyncio
import threading
from contextlib import contextmanager

import pytest
from sqlalchemy import event

from tests.arcade.host import Host, act
from tests.arcade.playing import verified
from tickwright.arcade.common.errors import Replaced, Unavailable
from tickwright.arcade.live.session import Step
from tickwright.arcade.runs.starting import create_run
from tickwright.arcade.sockets import commit_queue

SAFE_SEED = 4


@pytest.fixture
def lives(store, rules):
    ids = [create_run(store, rules, preset=None, seed=SAFE_SEED, setup={}, ranked=False) for _ in range(5)]
    held = [Host(store, run) for run in ids]
    for live in held:
        live.greeting()
    return held


@pytest.fixture
def patient(monkeypatch):
    monkeypatch.setattr(commit_queue, "PATIENCE_SECONDS", 60)
    monkeypatch.setattr(commit_queue, "GATHERING_SECONDS", 60)


def stay(turns, live, first=lambda: True):
    def work():
        assert first()
        return live.session.receive(act(0, "stay"), 0)

    async def released(taken):
        return live.session.release(*await taken)[0]

    return asyncio.ensure_future(released(turns.take(work)))


def stay_together(store, lives, on_reply=lambda live: None):
    """Every message is in the queue before the first is taken."""
    queued = threading.Event()

    async def crowd():
        turns = commit_queue.CommitQueue(store)
        turns.take(lambda: Step(cancels=queued.wait(60)))
        replies = [stay(turns, live) for live in lives]
        for live, reply in zip(lives, replies, strict=True):
            reply.add_done_callback(lambda _, live=live: on_reply(live))
        queued.set()
        return await asyncio.gather(*replies, return_exceptions=True)

    return asyncio.run(crowd())


def stored_inputs(store, lives):
    return [len(verified(store.replay(live.session.info["id"])).inputs) for live in lives]


def test_quick_jobs_never_overlap(store, patient):
    busy = threading.Lock()

    def work():
        was_free = busy.acquire(blocking=False)
        threading.Event().wait(0.002)
        if was_free:
            busy.release()
        return Step(messages=({"was_free": was_free},))

    async def crowd():
        turns = commit_queue.CommitQueue(store)
        return await asyncio.gather(*(turns.take(work) for _ in range(20)))

    assert asyncio.run(crowd()) == [(Step(messages=({"was_free": True},)), None)] * 20


def test_a_job_that_is_stuck_holds_up_neither_the_write_before_it_nor_the_job_after(store, lives):
    freed = threading.Event()
    before, stuck, after = lives[:3]

    async def crowd():
        turns = commit_queue.CommitQueue(store)
        first = stay(turns, before)
        slow = stay(turns, stuck, lambda: freed.wait(60))
        quick = await asyncio.gather(first, stay(turns, after))
        assert not slow.done()
        freed.set()
        return [*quick, await slow]

    assert [reply["run"]["inputs"] for reply in asyncio.run(crowd())] == [1, 1, 1]


def test_inputs_that_come_together_share_a_commit_and_are_answered_after_it(store, lives, patient):
    commits, found = [], []
    event.listen(store.database._writing_engine, "commit", commits.append)
    replies = stay_together(store, lives, lambda live: found.extend(stored_inputs(store, [live])))
    assert len(commits) == 1
    assert found == [1] * 5
    assert [reply["run"] for reply in replies] == [store.info(live.session.info["id"]) for live in lives]


@pytest.mark.parametrize("place", [0, 2, 4])
def test_a_run_that_was_taken_over_costs_the_others_nothing(store, lives, patient, place):
    lives.sort(key=lambda live: live.session.info["id"])
    store.claim(lives[place].session.info["id"])
    replies = stay_together(store, lives)
    assert isinstance(replies.pop(place), Replaced)
    assert [reply["seq"] for reply in replies] == [1] * 4
    assert stored_inputs(store, lives) == [int(each != place) for each in range(5)]


def test_after_a_commit_in_doubt_nobody_is_acknowledged_and_nothing_is_stored_twice(
    store, lives, patient, monkeypatch
):
    writing = store.database.writing

    @contextmanager
    def losing_the_answer():
        with writing() as connection:
            yield connection
        raise Unavailable("the connection was lost.")

    with monkeypatch.context() as patch:
        patch.setattr(store.database, "writing", losing_the_answer)
        assert [type(reply) for reply in stay_together(store, lives)] == [Unavailable] * 5
    assert stored_inputs(store, lives) == [1] * 5
    lives = [Host(store, live.session.info["id"]) for live in lives]
    assert [reply["seq"] for reply in stay_together(store, lives)] == [1] * 5
    assert stored_inputs(store, lives) == [1] * 5
