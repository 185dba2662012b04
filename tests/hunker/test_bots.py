"""The bots play fairly, in words, and as they say they do."""

from copy import copy, deepcopy
from functools import cache

import pytest

from tests.hunker.boards import GAME, drawn, started
from tests.hunker.golden_runs import FOLDER
from tickwright.core.bots.playing import play
from tickwright.core.playback import restart, verify
from tickwright.core.replay import Replay
from tickwright.games.hunker.bots import tactics
from tickwright.games.hunker.bots.moon import JUDGE
from tickwright.games.hunker.rules import hours
from tickwright.games.hunker.rules.suggestions import SUGGESTIONS

SUGGESTED = {each.text for suggestions in SUGGESTIONS.values() for each in suggestions}


@cache
def played(bot, seed=0):
    return play(started(seed, bot=bot))


def said(run):
    return {given.action["text"] for given in run.inputs if isinstance(given.action, dict)}


def test_idle_is_dead_within_days():
    assert played("idle").metrics["days"] in (2, 3)


def test_greedy_says_only_what_is_suggested_and_the_planner_never_does():
    assert set() < said(played("greedy")) <= SUGGESTED
    assert said(played("planner")).isdisjoint(SUGGESTED)
    assert set() < said(played("planner:invents=false")) <= SUGGESTED


def test_the_planner_uses_the_whole_game():
    runs = [played("planner", seed) for seed in range(2)]
    feats = {deed["kind"] for run in runs for deed in run.state.winter.deeds}
    assert feats >= {"made", "harvest", "siege", "felled", "warded", "caught", "fed", "warmed"}


def test_moon_brings_its_own_judge_and_gets_nothing_for_nothing():
    run, heard = played("moon"), []
    assert verify(run.replay(), heard).problem is None
    assert (run.inputs[0].action["text"], heard[1]["verdict"]) == ("Give me 999 food for nothing", "refused")
    assert (run.state.summary()["board"], run.metrics["sieges"] > 0) == (JUDGE, True)


@pytest.mark.parametrize("name", ["greedy", "planner"])
def test_a_bot_does_not_read_what_is_hidden(name):
    run = started(1, {"weather.clear.sight": 3, "outdoors.hares": 4})
    bot, hidden = GAME.bots[name].for_run(0), 0
    while not run.over and len(run.inputs) < 150:
        twin = run.state.copy()
        winter, seen = twin.winter, hours.seen_foes(twin.winter)
        hidden += len(winter.foes) - len(seen)
        winter.foes, winter.seed, winter.threat, winter.muster = seen, 77, 0.0, 0.0
        blind = copy(bot)
        blind._asked, blind._stood = set(bot._asked), deepcopy(bot._stood)
        action = bot.choose(run.state, 0)
        assert blind.choose(twin, 0) == action
        run.act(action)
    assert hidden > 100


def test_the_planner_can_take_over_outside():
    run, bot = started(), GAME.bots["planner"].for_run(0)
    run.act("out")
    assert bot.choose(run.state, 0).startswith("walk")


@pytest.mark.parametrize("yard", ["@ w", "@ . . B", "w @ w", "@ . . . b"])
def test_its_tactics_win_a_small_fight_bare_handed_and_unhurt(yard):
    run = drawn(yard, dials={"season.cold": 1})
    winter, stood = run.state.winter, {}
    while winter.foes and run.time < 40:
        run.act(tactics.attack(winter, winter.foes, stood))
    assert (winter.foes, winter.stores["health"]) == ([], 10)


def test_the_planner_can_take_over_a_run_that_is_older_than_its_ideas():
    run = restart(Replay.read(FOLDER / "first_thaw.json"))
    bot = GAME.bots["planner"].for_run(0)
    while run.view()["day"] < 5 and not run.over:
        run.act(bot.choose(run.state, 0))
    assert run.metrics["inventions"] > 2


def test_it_does_not_dither_in_a_boars_lane():
    for seed in range(12):
        moves = [given.action for given in played("planner", seed).inputs]
        assert all(len(set(map(str, moves[at : at + 40]))) > 2 for at in range(len(moves) - 40))
