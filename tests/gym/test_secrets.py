"""Changing what a player cannot see changes no observation or mask. Changing what they can see does."""

import gymnasium
import numpy as np
import pytest

from tests.gym.playing import env_id, make, same, steps
from tickwright.games.guild.rules import riddles
from tickwright.games.hunker.rules import hours
from tickwright.games.hunker.rules.winter import Foe
from tickwright.games.warren.rules.troop.stats import knows_belief


def look(env):
    """A masked-out action is a way to look again."""
    observation, *_, info = env.step(env.action_masks().argmin(axis=-1))
    return observation, info["action_mask"]


def scramble_warren(world):
    world.seed += 1
    world.estimate += 50
    for cell in range(len(world.belief)):
        world.belief[cell] = cell / len(world.belief)
    for hunter in world.hunters:
        hunter.target, hunter.rethinks_at, hunter.returns_at = world.troop.cell, 7, 9
        hunter.points += 1


def hide_in_warren(state):
    assert not knows_belief(state.world, state.dials)
    scramble_warren(state.world)


def hide_in_knight(state):
    assert state.board.plan
    state.board.seed += 1
    state.board.plan = state.board.plan[1:]


def hide_in_hunker(state):
    winter = state.winter
    winter.seed += 1
    winter.threat += 9
    winter.foes.append(Foe(999, "wolf", 0, 3))
    assert winter.foes[-1] not in hours.seen_foes(winter)


def hide_in_guild(state):
    delve = state.delve
    delve.seed, delve.key = delve.seed + 1, delve.key + 1
    unexplored = [room for room in delve.rooms if not room.is_explored]
    assert any(room.monsters for room in unexplored)
    for room in unexplored:
        room.monsters = []
    assert delve.riddles
    for riddle in delve.riddles:
        riddle.untried.reverse()
        riddle.answer = next(each for each in riddle.untried if each != riddle.answer)


def pose_riddles(state):
    for is_ghost in (True, False):
        riddles.pose(state.delve, 0, is_ghost=is_ghost)


CASES = {
    "warren": (
        {"dials": {"troop.can_spend": False}},
        hide_in_warren,
        lambda state: setattr(state.world.troop, "scouting", 3),
    ),
    "knight": ({}, hide_in_knight, lambda state: setattr(state.board, "lives", 99)),
    "hunker": (
        {"dials": {f"weather.{name}.sight": 2 for name in ("clear", "snow")}},
        hide_in_hunker,
        lambda state: setattr(state.winter.foes[-1], "is_tracked", True),
    ),
    "guild": ({}, hide_in_guild, lambda state: setattr(state.delve.riddles[0], "is_known", True)),
}


@pytest.mark.parametrize("game", CASES)
def test_only_the_view_is_observed(game):
    choices, hide, show = CASES[game]
    env = make(game, **choices)
    list(steps(env, 1, most=3))
    if game == "guild":
        pose_riddles(env.run.state)
    before, state_hash = look(env), env.run.state_hash
    hide(env.run.state)
    assert env.run.state_hash != state_hash
    assert same(look(env), before)
    show(env.run.state)
    assert not same(look(env), before)


@pytest.mark.slow
def test_the_compiled_observation_keeps_the_same_secrets():
    envs = gymnasium.make_vec(env_id("warren"), 1)
    envs.reset(seed=1)
    envs.step(np.zeros(1, int))
    before, world = look(envs), envs._batch._slots[0].world
    scramble_warren(world)
    assert same(look(envs), before)
    world.troop.scouting = 3
    assert look(envs)[0]["belief"].any()
