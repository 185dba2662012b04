"""Runs to compare the server's with."""

from dataclasses import replace

import tickwright
from tickwright.arcade.live.records import Progress, Standing
from tickwright.arcade.runs.starting import create_daily, create_run
from tickwright.core.bots.playing import play
from tickwright.core.playback import verify
from tickwright.core.replay import Result
from tickwright.core.run import Run


def bot_run(seed, bot="hybrid", setup=None):
    return play(Run(tickwright.start("warren").rules, seed, setup or {}, bot))


def first_run(is_wanted):
    """Searched for, so that a change of rules breaks no test."""
    return next(filter(is_wanted, map(bot_run, range(200))))


def actions_of(record):
    """Of a run or a replay."""
    return [given.action for given in record.inputs]


def verified(replay):
    verdict = verify(replay)
    assert verdict.problem is None
    return verdict.run


def wait_out(tab):
    """Stay at home until the run ends, knowing only the view. Gives the last reply."""
    reply = tab.greeting
    while not reply["run"]["over"]:
        offers = reply["view"]["offers"]
        reply = tab.act(reply["seq"], f"take {offers[0]}" if offers else "stay")
        assert reply["type"] == "state", reply["error"]
    return reply


def finished(store, player, game="knight", preset=None, over=True, label=None, daily=False, **metrics):
    """A ranked run that is said to have ended with these metrics."""
    rules = tickwright.start(game, preset=preset).rules
    if daily:
        run = create_daily(store, rules, player)
    else:
        run = create_run(store, rules, preset=preset, seed=None, setup={}, ranked=True, player=player)
    start = Standing.of(store.recipe(run).start())
    result = Result(time=1, over=over, metrics=start.result.metrics | metrics, state_hash="0")
    summary = start.summary | ({"board": label} if label else {})
    store.write(Progress(run, store.claim(run), replace(start, result=result, summary=summary)))
    return run
