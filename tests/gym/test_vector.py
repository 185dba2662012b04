"""The Warren's compiled vector environment, against Gymnasium's own vector of single ones."""

import os
import subprocess
import sys
from collections import Counter
from copy import deepcopy

import gymnasium
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.gym.playing import any_kind, env_id, same
from tickwright import BadInput
from tickwright.core.bots.names import find_bot
from tickwright.core.registry import find_game
from tickwright.games.warren.batch.observations import shown
from tickwright.gym import common
from tickwright.gym.vector import GameVectorEnv

# The batch has a compilation of its own, which takes half a minute the first time.
pytestmark = pytest.mark.slow
WARREN = env_id("warren")
SHORT = {"night.ticks": 12, "night.dawns": 5}
HEIR = {"lineage": {"choices": ["hush", "dig", "scout"], "picks": 2}}


class Pair:
    """Both kinds, which must give the same from every call."""

    def __init__(self, size, **choices):
        self.fast = gymnasium.make_vec(WARREN, size, **choices)
        self.plain = gymnasium.make_vec(WARREN, size, vectorization_mode="sync", **choices)
        assert isinstance(self.fast, GameVectorEnv)
        self.dice, self.seen = np.random.default_rng(0), Counter()

    def reset(self, **arguments):
        given = self.fast.reset(**deepcopy(arguments))
        assert same(given, self.plain.reset(**arguments))
        self.masks = given[1]["action_mask"]

    def play(self, steps, slips=0.05):
        names = self.fast.senses.action_names
        for _ in range(steps):
            actions = np.array([any_kind(self.fast.senses, mask, self.dice) for mask in self.masks])
            slipped = self.dice.random(len(actions)) < slips
            actions[slipped] = self.masks.argmin(axis=1)[slipped]
            observations, rewards, terminated, truncated, info = given = self.fast.step(actions)
            assert same(given, self.plain.step(actions))
            assert observations in self.fast.observation_space
            self.masks = info["action_mask"]
            signs = observations | {"reward": rewards, "terminated": terminated, "truncated": truncated}
            self.seen.update(name for name, array in (signs | info).items() if array.any())
            self.seen.update(names[action].split()[0] for action in actions[~info["refused"]])


@pytest.mark.parametrize(
    "choices",
    [
        {"dials": SHORT, "setup": {"size": 40, "reserve": 30}},
        {"preset": "tuned", "dials": SHORT, "setup": HEIR | {"night": 3, "size": 60, "reserve": 99}},
        {
            "dials": SHORT | {"land.width": 30, "land.height": 14, "tracks.last": 2, "hunter.entry_gap": 0},
            "setup": {"size": 20},
        },
        {"dials": SHORT | {"route.commitment": False}, "setup": {"size": 40, "reserve": 30}},
    ],
)
def test_it_agrees_step_for_step(choices):
    pair = Pair(3, **choices)
    pair.reset(seed=11)
    pair.play(110)
    happened = {"reward", "terminated", "refused", "belief", "tracks"}
    assert pair.seen.keys() >= happened | {"stay", "go", "attack", "take", "decoy", "rearguard"}
    assert ("hold" in pair.seen) == ("route.commitment" in choices["dials"])


def test_it_agrees_while_a_skilled_player_hides_and_digs():
    pair = Pair(1, preset="tuned", dials={"night.ticks": 30}, setup={"size": 12, "reserve": 40})
    pair.reset(seed=3)
    run, senses = pair.plain.envs[0].unwrapped.run, pair.fast.senses
    bot, most_cover = find_bot(run.rules.game, "hybrid:hides=true,digs=true,hide_bonus=9"), 0
    while not run.over and run.time < 150:
        actions = [senses.action_names.index(senses.name_of(bot.choose(run.state, 0), {}))]
        assert same(pair.fast.step(actions), pair.plain.step(actions))
        most_cover = max(most_cover, run.state.world.troop.cover)
    assert run.metrics["digs"] > 0 < most_cover


def test_it_agrees_past_one_pack_and_through_a_partial_reset():
    pair = Pair(18, render_mode="ansi")
    pair.reset(seed=[9, *range(17)])
    pair.play(3)
    chosen = np.arange(18) % 5 == 2
    fast, plain = (envs.reset(options={"reset_mask": chosen}) for envs in (pair.fast, pair.plain))
    assert same(fast[0], plain[0])
    assert same(fast[1]["_action_mask"], chosen)
    pair.masks = fast[1]["action_mask"]
    pair.play(2)
    assert pair.fast.render() == pair.plain.render()
    assert same(pair.fast.action_masks(), np.array(pair.plain.call("action_masks")))


@pytest.mark.parametrize(("choices", "slips"), [({"max_episode_steps": 4}, 0), ({}, 0.7)])
def test_it_agrees_on_cutting_episodes_short(choices, slips, monkeypatch):
    monkeypatch.setattr(common, "STALL_STEPS", 3)
    pair = Pair(2, **choices)
    pair.reset(seed=0)
    pair.play(20, slips)
    assert pair.seen["truncated"] >= 2


def test_what_it_returns_is_the_callers_to_keep_or_change():
    envs, twin = (gymnasium.make_vec(WARREN, 4, dials=SHORT) for _ in range(2))
    kept, copies = [envs.reset(seed=0)], []
    spoiled = twin.reset(seed=0)
    for _ in range(70):
        copies.append(deepcopy(kept[-1]))
        actions = kept[-1][-1]["action_mask"].argmax(axis=1)
        for part in spoiled:
            for array in part.values() if isinstance(part, dict) else [part]:
                array[...] = 1
        kept.append(envs.step(actions))
        spoiled = twin.step(actions)
        assert same(spoiled, kept[-1])
    assert any(step[2].any() for step in kept[1:])
    assert same(kept[:-1], copies)


def test_it_gives_the_same_uncompiled_where_every_index_is_checked():
    script = f"""
import gymnasium, hashlib
envs = gymnasium.make_vec("{WARREN}", 1, dials={{"land.width": 30}})
envs.reset(seed=4)
for action in (0, 4, 2, 300, 0):
    observations, *_, info = envs.step([action])
arrays = [*observations.values(), *info.values()]
print(hashlib.sha256(b"".join(each.tobytes() for each in arrays)).hexdigest())
"""
    digests = {
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"NUMBA_DISABLE_JIT": flag})
        for flag in "01"
    }
    assert len(digests) == 1


@given(st.integers(0, 10**6), st.sampled_from([0, 1, 2]))
def test_compiled_rounding_is_the_views(count, digits):
    value = (count + 0.5) / 10**digits
    assert shown(value, 10**digits) == round(value, digits)


def test_bad_calls_are_named():
    for size in (0, 10**6):
        with pytest.raises(BadInput, match="num_envs is a whole number from 1 to 4,096"):
            gymnasium.make_vec(WARREN, size)
    envs = gymnasium.make_vec(WARREN, 2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0, 0])
    envs.reset(seed=0)
    for actions in ([0], [0, -1], [0, 657], [0.0, 0.0], [[0, 0]], None):
        with pytest.raises(BadInput, match="the actions are 2 whole numbers, each from 0 to 656"):
            envs.step(actions)
    for arguments, message in [
        ({"seed": [1]}, "2 environments, and 1 seeds"),
        ({"seed": -1}, "a seed is a whole number"),
        ({"options": {"reset_mask": [1, 0]}}, "reset_mask is an array of 2 booleans"),
    ]:
        with pytest.raises(BadInput, match=message):
            envs.reset(**arguments)


def test_a_game_with_no_batch_gets_gymnasiums_own_vector():
    envs = gymnasium.make_vec(env_id("knight"), 2)
    assert envs.reset(seed=0)[1]["action_mask"].shape == (2, 92)


def test_rewards_are_negated_where_less_is_better(monkeypatch):
    game = find_game("warren")
    monkeypatch.setattr(game, "manifest", game.manifest.model_copy(update={"ranking": ["-nights"]}))
    envs = GameVectorEnv("warren", 4, dials=SHORT)
    envs.reset(seed=0)
    assert {reward for _ in range(40) for reward in envs.step(envs.action_masks().argmax(1))[1]} == {0, -1}
