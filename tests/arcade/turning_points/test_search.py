"""The search for turning points. Bots stand in for the players."""

from random import Random

import pytest

import tickwright
from tests.arcade.playing import first_run
from tests.arcade.turning_points.coins.game import GAME as COINS
from tickwright.arcade.runs.turning_points import playouts, reviewer
from tickwright.arcade.runs.turning_points.search import is_beyond_noise, turning_points
from tickwright.core import playback
from tickwright.core.bots.general import luck_for
from tickwright.core.bots.strong import training
from tickwright.core.bots.strong.keeping import Shelf
from tickwright.core.bots.strong.learned import Learned
from tickwright.core.game import Wait
from tickwright.core.rules import Rules
from tickwright.core.run import Run


@pytest.fixture(autouse=True)
def _untrained(tmp_path, monkeypatch):
    monkeypatch.setenv("TICKWRIGHT_HOME", str(tmp_path))


@pytest.fixture
def coins(monkeypatch):
    """Plays these calls, and searches the run."""
    monkeypatch.setattr(playback, "find_game", lambda _: COINS)
    monkeypatch.setattr(training, "reads_of", lambda _: None)

    def searched(calls, seed=0, work=0.1):
        run = Run(Rules.choose(COINS, None, {}), seed, {})
        for call in calls:
            run.act(call)
        return run, turning_points(run.replay(), lambda _: None, work)

    return searched


def with_a_blunder(run, bot, blunder):
    """The bot plays, but for the first move that `blunder` gives. Returns that move and its number."""
    luck, made = luck_for(run.seed), None
    player = run.rules.game.bots[bot].for_run(luck)
    while not run.over:
        if made is None and (choice := blunder(run)):
            made = choice, len(run.inputs)
        else:
            choice = player.choose(run.state, luck)
        run.advance(max(choice.until, run.time + 1)) if isinstance(choice, Wait) else run.act(choice)
    return made


def nights_after(run, action):
    """The mean, by other dice than the search's."""
    total = 0
    for salt in range(60):
        state = run.state.copy()
        state.salt(salt)
        state.apply(action)
        run.rules.game.bots["hybrid"].play_out(state, salt)
        total += state.metrics()["nights"]
    return total / 60


def a_ruinous_walk(run):
    """The first or last walk on offer in the Warren, once that costs over a night and a half."""
    legal = run.actions()
    if len(run.inputs) < 10 or "stay" not in legal:
        return None
    ways = [action for action in legal if action.startswith("go")]
    least = nights_after(run, "stay") - 1.5
    return next((way for way in ways[:1] + ways[-1:] if nights_after(run, way) < least), None)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2, 6))
def test_a_planted_blunder_in_the_warren_is_the_top_turning_point(seed):
    """On the first two seeds, no walk is bad enough to plant."""
    run = tickwright.start("warren", seed=seed)
    action, frame = with_a_blunder(run, "hybrid-5-1.3", a_ruinous_walk)
    found = turning_points(run.replay(), lambda _: None, 2)
    top = found["points"][0]
    assert (top["frame"], top["played"]) == (frame, {"action": action})
    assert found["bot"] == "the game's own `hybrid`"
    assert found["outlook"][-1] == {"frame": len(run.inputs), "value": run.metrics["nights"]}


@pytest.mark.slow
def test_a_planted_blunder_is_found_among_the_waits_of_a_game_with_a_clock():
    run = tickwright.start("guild", seed=1, dials={"dungeon.levels": 4})
    with_a_blunder(run, "purist", lambda run: run.time > 300 and {"type": "retire"})
    top = turning_points(run.replay(), lambda _: None, 2)["points"][0]
    assert top["played"] == {"action": {"type": "retire"}}
    assert 2 < top["cost"] <= 4 - run.metrics["levels"]


def test_a_blunder_is_priced_where_less_is_better_and_bad_luck_is_no_blunder(coins):
    run, found = coins(["tails"] * 7 + ["fumble"] + ["tails"] * 4)
    assert run.metrics["misses"] > 4, "the real dice would have favoured heads"
    (point,) = found["points"]
    assert (point["frame"], point["played"], point["better"]) == (
        7,
        {"action": "fumble"},
        {"action": "heads"},
    )
    assert point["cost"] == pytest.approx(1.5, abs=0.2)
    # The seer would expect no misses at all.
    assert found["outlook"][0]["value"] == pytest.approx(6, abs=1)
    assert (found["bot"], found["less_is_better"], found["were_cut"]) == (
        "the game's own `heads`",
        True,
        False,
    )


@pytest.mark.slow
def test_runs_of_equally_good_moves_are_seldom_marked(coins):
    marked = [bool(coins(["tails"] * 12, seed, 0.02)[1]["points"]) for seed in range(40)]
    assert sum(marked) <= 4


@pytest.mark.parametrize("pairs", [6, 12, 100])
@pytest.mark.parametrize("sizes", [[1], [0, 0, 0, 5], [1, 2, 40]])
def test_chance_alone_passes_for_a_cost_no_more_often_than_the_risk(pairs, sizes):
    dice = Random(0)
    trials = [[dice.choice(sizes) * dice.choice([-1, 1]) for _ in range(pairs)] for _ in range(1000)]
    assert sum(is_beyond_noise(each, 0.05) for each in trials) <= 75
    assert is_beyond_noise([3] * pairs, 0.05 / 4)


def test_playouts_that_are_too_long_are_cut_and_said_to_be(coins, monkeypatch):
    monkeypatch.setattr(playouts, "LONGEST_SHARE", 1e-5)
    assert coins(["heads"] * 12)[1]["were_cut"]


def test_strong_reviews_once_it_is_trained_even_with_a_players_own_setup(rules):
    learned = Learned(
        {"plays": "own", "own": {"name": "hybrid", "dials": {"move_within": 9}}, "read": {}}, {}
    )
    Shelf(rules, rules.checked_setup({}), 1.0).keep(learned.packed())
    fallen = first_run(lambda run: run.state.sequel())
    bot, description = reviewer.reviewer_for(Run(rules, 2, fallen.state.sequel()), print)
    assert (bot.dials.move_within, description) == (
        9,
        "`strong`, which is the game's `hybrid` with its dials tuned",
    )


@pytest.mark.slow
def test_a_game_with_no_fair_bot_has_strong_train_briefly_or_else_gets_random(coins, monkeypatch):
    monkeypatch.setattr(COINS, "bots", {"seer": COINS.bots["seer"]})
    monkeypatch.setattr(reviewer, "BRIEF_TRAINING", 1.0)
    calls = ["tails"] * 7 + ["fumble"] + ["tails"] * 4
    found = coins(calls, work=1)[1]
    assert (found["bot"], found["points"][0]["frame"]) == ("a briefly trained `strong`", 7)
    monkeypatch.setattr(reviewer, "LIBRARIES", ["not_installed"])
    assert coins(calls)[1]["bot"] == "`random`"
