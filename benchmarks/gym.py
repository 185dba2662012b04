"""Steps a second on one core: the Warren's vector environment beside MiniGrid, in the same run.

Each plays uniformly random legal actions. The time is the process's CPU time, and includes choosing those,
the observations, the masks and the resets. A vector environment's reset takes a step of its own, which is
not counted as one. Every round times each environment in turn, and a figure is the median over the rounds.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from benchmarks.machine import print_machine

WARREN = "tickwright.gym:Warren-v0"
MINIGRIDS = ("MiniGrid-Empty-8x8-v0", "MiniGrid-DoorKey-16x16-v0")
"""The first is the quicker, so ratios are to that."""
TARGET_RATIO = 30
DRAWS = 6
Player = Callable[[], int]
"""Plays a little, and says how many steps that was."""


def any_legal(masks: NDArray[Any], dice: np.random.Generator) -> NDArray[np.int64]:
    """The first legal one of a few draws, which is as uniform as listing them and far quicker."""
    rows = np.arange(len(masks))
    draws = (dice.random((len(masks), DRAWS)) * masks.shape[1]).astype(np.int64)
    actions: NDArray[np.int64] = draws[rows, masks[rows[:, None], draws].argmax(axis=1)]
    # On a journey few actions are legal, so those rows are listed after all.
    missed = (masks[rows, actions] == 0).nonzero()[0]
    owners, legal = np.divmod(np.flatnonzero(masks[missed].view(bool)), masks.shape[1])
    counts = np.bincount(owners, minlength=len(missed))
    chosen = counts.cumsum() - counts + (dice.random(len(missed)) * counts).astype(np.int64)
    actions[missed[counts > 0]] = legal[chosen[counts > 0]]
    return actions


def vector_player(size: int) -> Player:
    envs, dice = gymnasium.make_vec(WARREN, size), np.random.default_rng(0)
    masks, resetting = envs.reset(seed=0)[1]["action_mask"], 0

    def play() -> int:
        nonlocal masks, resetting
        _, _, terminated, truncated, info = envs.step(any_legal(masks, dice))
        masks, steps = info["action_mask"], size - resetting
        resetting = int(np.count_nonzero(terminated | truncated))
        return steps

    return play


def single_player(name: str) -> Player:
    env, dice = gymnasium.make(name), np.random.default_rng(0)
    assert isinstance(env.action_space, gymnasium.spaces.Discrete)
    info, every_action = env.reset(seed=0)[1], range(env.action_space.n)

    def play() -> int:
        nonlocal info
        legal = info["action_mask"].nonzero()[0] if "action_mask" in info else every_action
        _, _, terminated, truncated, info = env.step(legal[int(dice.random() * len(legal))])
        if terminated or truncated:
            info = env.reset()[1]
        return 1

    return play


def speed_of(play: Player, *, seconds: float) -> float:
    steps, started = 0, time.process_time()
    while (taken := time.process_time() - started) < seconds:
        steps += sum(play() for _ in range(10))
    return steps / taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[16, 64, 256])
    parser.add_argument("--seconds", type=float, default=1.5, help="for each environment, in each round")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    print_machine("gymnasium", "minigrid", "numba")
    players = {name: single_player(f"minigrid:{name}") for name in MINIGRIDS}
    players |= {f"Warren-v0, a vector of {size}": vector_player(size) for size in arguments.sizes}
    for game in ("Warren", "Knight", "Hunker", "Guild"):
        players[f"{game}-v0, single"] = single_player(f"tickwright.gym:{game}-v0")
    timed = partial(speed_of, seconds=arguments.seconds)
    rounds = [{name: timed(play) for name, play in players.items()} for _ in range(arguments.rounds)]
    print(f"{'':28} {'steps a second':>14}  times {MINIGRIDS[0]} (the aim is {TARGET_RATIO})")
    for name in players:
        ratios = [speeds[name] / speeds[MINIGRIDS[0]] for speeds in rounds]
        print(
            f"{name:28} {median(speeds[name] for speeds in rounds):14,.0f}  "
            f"{median(ratios):5.2f} (from {min(ratios):.2f} to {max(ratios):.2f})"
        )


if __name__ == "__main__":
    main()
