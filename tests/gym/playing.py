"""Making environments, and playing them at random."""

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import data_equivalence

GAMES = ("warren", "knight", "hunker", "guild")


def env_id(game):
    return f"tickwright.gym:{game.title()}-v0"


def make(game, **choices):
    return gymnasium.make(env_id(game), **choices).unwrapped


def any_kind(senses, mask, dice):
    """A kind of action by chance, and then one of that kind, so that the rare kinds are played too."""
    kinds = {}
    for number in np.flatnonzero(mask):
        kinds.setdefault(senses.action_names[number].split()[0], []).append(number)
    return int(dice.choice(list(kinds.values())[dice.integers(len(kinds))])) if kinds else 0


def steps(env, seed, most):
    """What each step of a random episode gives."""
    dice, (_, info) = np.random.default_rng(seed), env.reset(seed=seed)
    for _ in range(most):
        _, _, terminated, truncated, info = given = env.step(any_kind(env.senses, info["action_mask"], dice))
        yield given
        if terminated or truncated:
            return


def same(one, other):
    return data_equivalence(one, other, exact=True)
