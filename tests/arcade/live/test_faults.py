"""Live runs under faults chosen by a seed: a bad network, a failing store, crashes and rival tabs."""

import json
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from tests.arcade.playing import actions_of, bot_run, verified
from tickwright.arcade.common.errors import Replaced, Unavailable
from tickwright.arcade.live.turns import LiveRun
from tickwright.arcade.runs.starting import create_run
from tickwright.core.replay import CHECKPOINT_EVERY
from tickwright.core.run import Run

SCRIPT_LENGTH = CHECKPOINT_EVERY + 5
MAX_STEPS = 5000


class Crash(BaseException):
    """The server dies here, and its memory with it."""


class FlakyLog:
    """A store whose calls can fail or crash, before they take effect or after."""

    def __init__(self, store, happens):
        self.store, self.happens = store, happens

    def __getattr__(self, name):
        def call(*arguments):
            self.misbehave(f"before {name}")
            result = getattr(self.store, name)(*arguments)
            self.misbehave(f"after {name}")
            return result

        return call

    def misbehave(self, moment):
        if self.happens(f"failure {moment}", 0.05):
            raise Unavailable("the disk is full.")
        if self.happens(f"crash {moment}", 0.03):
            raise Crash


class Simulation:
    """A client that resends each input of its script until it is acknowledged."""

    def __init__(self, store, rules, seed):
        self.store, self.random, self.seen = store, Random(seed), Counter()
        self.script = actions_of(bot_run(seed))[:SCRIPT_LENGTH]
        self.twin = Run(rules, seed, {})
        for action in self.script:
            self.twin.act(action)
        self.run = create_run(store, rules, preset=None, seed=seed, setup={}, ranked=False)
        self.log = FlakyLog(store, self.happens)
        self.live = self.old_tab = None
        self.acknowledged = 0

    def happens(self, fault, chance):
        does = self.random.random() < chance
        self.seen[fault] += does
        return does

    def play(self):
        for _ in range(MAX_STEPS):
            try:
                self.step()
            except Crash:
                self.live = self.old_tab = None
            assert self.store.info(self.run)["inputs"] >= self.acknowledged
            if self.acknowledged == len(self.script):
                return
        pytest.fail("the run made no progress")

    def step(self):
        if self.live is None or self.happens("reconnect", 0.08):
            self.connect()
        elif self.old_tab and self.happens("rival", 0.3):
            self.try_to_fork()
        elif self.acknowledged and self.happens("late copy", 0.15):
            self.send(self.random.randrange(self.acknowledged))
        elif not self.happens("lost input", 0.1):
            self.send(self.acknowledged)

    def connect(self):
        previous, self.live = self.live, None
        with suppress(Unavailable):
            live = LiveRun(self.log, self.run)
            self.old_tab = previous or self.old_tab
            assert live.greeting()["seq"] >= self.acknowledged
            self.live = live

    def send(self, seq):
        reply = self.live.reply(act(seq, self.script[seq]))
        assert reply["type"] == "state" or reply["retry"]
        if reply["type"] == "state" and not self.happens("lost reply", 0.15):
            assert reply["seq"] > seq
            self.acknowledged = reply["seq"]

    def try_to_fork(self):
        stored = self.store.info(self.run)["inputs"]
        with suppress(Replaced):
            for seq in (stored - 1, stored):
                self.old_tab.reply(act(seq, "stay"))
        assert self.store.info(self.run)["inputs"] == stored


def act(seq, action):
    return json.dumps({"type": "act", "seq": seq, "action": action})


def test_faults_neither_lose_nor_double_an_input(store, rules):
    seen = Counter()
    for seed in range(8):
        simulation = Simulation(store, rules, seed)
        simulation.play()
        replay = store.replay(simulation.run)
        assert replay == simulation.twin.replay(), f"seed {seed}"
        assert verified(replay).state_hash == simulation.twin.state_hash, f"seed {seed}"
        seen += simulation.seen
    writes = {f"{fault} {when} write" for fault in ("failure", "crash") for when in ("before", "after")}
    assert writes | {"reconnect", "rival", "late copy", "lost input", "lost reply"} <= set(seen)
