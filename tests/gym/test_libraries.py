"""What training libraries ask of an environment, beyond stepping it."""

import pickle

import gymnasium
import numpy as np
import pytest

import tickwright.gym  # noqa: F401

GAMES = ["Warren-v0", "Knight-v0", "Hunker-v0", "Guild-v0"]


def played(env, info, count):
    for _ in range(count):
        _, _, is_over, _, info = env.step(np.flatnonzero(info["action_mask"])[-1])
        if is_over:
            _, info = env.reset()
    return info


@pytest.mark.parametrize("name", GAMES)
def test_a_pickled_environment_goes_on_as_the_original_does(name):
    env = pickle.loads(pickle.dumps(gymnasium.make(name)))
    info = played(env, env.reset(seed=3)[1], 5)
    twin = pickle.loads(pickle.dumps(env))
    for each in env, twin:
        played(each, info, 10)
    assert twin.unwrapped.run.replay() == env.unwrapped.run.replay()


@pytest.mark.slow
def test_a_pickled_vector_environment_goes_on_as_the_original_does():
    envs = gymnasium.make_vec("Warren-v0", 3)
    envs.reset(seed=1)
    envs.step([0, 0, 0])
    twin = pickle.loads(pickle.dumps(envs))
    for _ in range(200):
        np.testing.assert_equal(twin.step([0, 0, 0]), envs.step([0, 0, 0]))


@pytest.mark.parametrize("name", GAMES)
def test_a_frame_is_a_picture_of_one_size_that_follows_the_game(name):
    env = gymnasium.make(name, render_mode="rgb_array")
    env.reset(seed=3)
    first = env.render()
    played(env, env.reset(seed=4)[1], 6)
    assert (first.dtype, first.shape) == (np.uint8, env.render().shape)
    assert first.shape[2] == 3
    assert (first != env.render()).any()
