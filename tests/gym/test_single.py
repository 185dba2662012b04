"""Every game as one environment."""

from itertools import count

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import tickwright
from tests.gym.playing import GAMES, any_kind, make, same, steps
from tickwright import BadInput
from tickwright.core.bots.from_files import BotFile, FunctionBot
from tickwright.core.bots.playing import play
from tickwright.core.playback import play_back, restart
from tickwright.core.replay import Replay
from tickwright.core.run import Run
from tickwright.gym import as_bot, common

every_game = pytest.mark.parametrize("game", GAMES)
LATER = [
    ("warren", {"preset": "tuned", "setup": {"night": 4, "size": 300, "reserve": 90}}),
    ("knight", {"setup": {"chunk": 6, "items": ["bow"]}}),
    ("knight", {"preset": "turns"}),
    ("hunker", {"setup": {"day": 5, "stores": {"wood": 60, "fibre": 40, "bone": 20, "herb": 9}}}),
    ("guild", {"setup": {"depth": 8}}),
]


@every_game
def test_it_passes_gymnasiums_checker(game):
    """Warnings are errors throughout these tests."""
    check_env(make(game))


@every_game
def test_a_seed_gives_the_run_of_that_seed(game):
    env = make(game)
    env.reset(seed=7)
    assert env.run.state_hash == tickwright.start(game, seed=7).state_hash
    env.reset()
    assert env.run.seed != 7


@pytest.mark.parametrize(("game", "choices"), LATER)
def test_an_episode_keeps_to_its_spaces_and_its_replay_verifies(game, choices, tmp_path):
    env, earned, taken = make(game, **choices), 0, 0
    env.reset(seed=3)
    score = env.run.rules.game.manifest.score
    at_first = env.run.metrics[score]
    for observation, reward, terminated, _, info in steps(env, 3, most=250):
        earned, taken = earned + reward, taken + 1
        assert observation in env.observation_space
        assert (terminated, info["refused"]) == (env.run.over, False)
        assert (env.action_masks() == info["action_mask"]).all()
        # The mask has every action that the game lists. Under a clock, it also has doing nothing.
        waits = game == "knight" and "preset" not in choices and not terminated
        assert info["action_mask"].sum() == len(env.run.actions()) + waits
    assert taken > 20
    assert earned == env.run.metrics[score] - at_first
    env.run.save(tmp_path / "episode.json")
    replay = Replay.read(tmp_path / "episode.json")
    list(play_back(replay, again := restart(replay)))
    assert again.state_hash == env.run.state_hash


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "bot", "every", "kinds"),
    [
        ("knight", "expert", 9, {"pick", "move"}),
        ("hunker", "planner", 3, {"commit", "place", "lift", "walk"}),
        ("guild", "steward", 5, {"answer", "banish", "allot", "wear", "stow", "send"}),
    ],
)
def test_a_skilled_players_whole_run_can_be_observed(game, bot, every, kinds):
    env, moments, offered = make(game), count(), set()
    env.reset(seed=0)

    def look(state, choice):
        if next(moments) % every == 0:
            view, actions = state.view(), state.actions()
            choices = env.senses.choices(view, actions)
            assert env.senses.observe(view) in env.observation_space
            assert env.senses.draw(view)
            assert sum(action is not None for action in choices.values()) == len(actions)
            offered.update(env.senses.action_names[number].split()[0] for number in choices)

    play(Run(env.run.rules, 1, {}, bot), onlooker=look)
    assert offered >= kinds


def test_each_dawn_is_a_reward_and_the_last_ends_the_episode():
    env = make("warren", dials={"night.dawns": 2, "night.ticks": 10}, setup={"size": 500})
    given = list(steps(env, 1, most=99))
    assert [at for at, step in enumerate(given, 1) if step[1] == 1] == [10, 21]
    assert given[-1][2:4] == (True, False)
    assert not given[-1][4]["action_mask"].any()


@every_game
def test_a_masked_out_action_changes_nothing(game):
    env = make(game)
    observation, info = env.reset(seed=2)
    before = env.run.state_hash
    *given, told = env.step(info["action_mask"].argmin())
    assert same(tuple(given), (observation, 0.0, False, False))
    assert (told["refused"], env.run.state_hash, env.run.inputs) == (True, before, [])


def test_an_episode_in_which_no_time_passes_is_cut_short(monkeypatch):
    monkeypatch.setattr(common, "STALL_STEPS", 3)
    env = make("guild")
    env.reset(seed=0)
    names = ["rations lean", "rations fair", "wait", "rations lean", "rations fair", "rations lean"]
    endings = [env.step(env.senses.action_names.index(name))[2:4] for name in names]
    assert endings == [(False, False)] * 5 + [(False, True)]


def test_an_episode_is_cut_short_at_the_games_tick_limit():
    env = make("knight")
    env.reset(seed=0)
    limit = env.run.rules.game.manifest.tick_limit
    env.run.advance(limit - 300)
    assert [env.step(0)[2:4] for _ in range(2)] == [(False, False), (False, True)]
    assert env.run.time == limit


@pytest.mark.parametrize(
    ("game", "shown"), [("warren", "@"), ("knight", "N"), ("hunker", "wood 8"), ("guild", "Level 1")]
)
def test_it_is_drawn_as_text(game, shown):
    env = make(game, render_mode="ansi")
    env.reset(seed=0)
    assert shown in env.render()


@pytest.mark.slow
@every_game
def test_a_policy_plays_the_same_run_as_a_bot(game):
    env = make(game)

    def policy_with(dice):
        return lambda observation, mask: any_kind(env.senses, mask, dice)

    times = [(env.run.time, env.run.state_hash) for _ in steps(env, 5, most=60)]
    limit = times[-1][0]
    bot = FunctionBot("policy", as_bot(game, policy_with(np.random.default_rng(5))), BotFile("policy.py", ""))
    run = play(Run(env.run.rules, 5, {}, "policy"), bot, tick_limit=limit + env.run.over)
    assert len(run.inputs) > 5
    assert run.inputs == env.run.inputs[: len(run.inputs)]
    assert (run.time, run.state_hash) in times


def test_a_bot_whose_policy_ignores_the_mask_is_told_so():
    run = tickwright.start("warren")
    with pytest.raises(BadInput, match="action 1, which is masked out"):
        as_bot("warren", lambda observation, mask: 1)(run.view(), run.actions())


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"preset": "tund"}, 'Did you mean "tuned"'),
        ({"dials": {"troop.sise": 3}}, 'Did you mean "troop.size"'),
        ({"setup": {"night": 0}}, "night"),
    ],
)
def test_bad_rules_are_named_when_it_is_made(choices, message):
    with pytest.raises(BadInput, match=message):
        make("warren", **choices)


def test_bad_calls_are_named():
    env = make("knight")
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset(seed=0)
    for action in (-1, 92, 1.0, True, "wait", None, np.array([0])):
        with pytest.raises(BadInput, match="an action is a whole number from 0 to 91"):
            env.step(action)
    with pytest.raises(BadInput, match="a seed is a whole number"):
        env.reset(seed=2**63)
    with pytest.raises(BadInput, match='no option "preset"'):
        env.reset(options={"preset": "turns"})
    assert env.step(np.array(0))[4]["refused"] is False


def test_the_reward_is_negated_where_less_is_better(monkeypatch):
    game = tickwright.start("knight").rules.game
    monkeypatch.setattr(game, "manifest", game.manifest.model_copy(update={"ranking": ["-score"]}))
    env = make("knight", preset="turns")
    env.reset(seed=3)
    assert sum(reward for _, reward, *_ in steps(env, 4, most=200)) == -env.run.metrics["score"] < 0
