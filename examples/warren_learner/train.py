"""Learn the policy's weights from reward alone, with the CMA-ES of the `cma` library."""

import argparse
import json
import warnings
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from policy import FEATURES, Array, choose

with warnings.catch_warnings(action="ignore"):  # It warns that it cannot plot.
    import cma

POPULATION = 48
MOST_EPISODES = 64


def returns(envs: Any, weights: Array, seeds: list[int]) -> Array:  # noqa: ANN401
    """Play one episode in each environment, and add up its rewards."""
    observations, info = envs.reset(seed=seeds)
    earned, are_playing = np.zeros(envs.num_envs), np.ones(envs.num_envs, bool)
    while are_playing.any():
        # Those that have finished are sent a masked-out action, which plays no tick.
        masks = info["action_mask"]
        actions = masks.argmin(axis=1)
        playing = {part: observations[part][are_playing] for part in ("status", "hunters", "warrens")}
        actions[are_playing] = choose(weights[are_playing], playing, masks[are_playing])
        observations, rewards, terminated, truncated, info = envs.step(actions)
        earned += rewards * are_playing
        are_playing &= ~(terminated | truncated)
    return earned


def train(generations: int, episodes: int) -> Array:
    """Every candidate of a generation plays the same seeds, and each generation has new ones."""
    envs = gymnasium.make_vec("tickwright.gym:Warren-v0", POPULATION * episodes)
    search = cma.CMAEvolutionStrategy(
        np.zeros(len(FEATURES)), 1.0, {"popsize": POPULATION, "seed": 1, "verbose": -9}
    )
    for generation in range(generations):
        candidates, seeds = search.ask(), range(generation * episodes, (generation + 1) * episodes)
        earned = returns(envs, np.repeat(candidates, episodes, axis=0), [*seeds] * POPULATION)
        search.tell(candidates, list(-earned.reshape(POPULATION, episodes).mean(axis=1)))
        print(f"Generation {generation + 1}, seeds {seeds.start}:{seeds.stop}: {earned.mean():.2f} nights")
    return np.asarray(search.result.xfavorite)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=20)
    parser.add_argument("--episodes", type=int, default=4, help="for each candidate")
    arguments = parser.parse_args()
    if arguments.generations < 1 or not 1 <= arguments.episodes <= MOST_EPISODES:
        parser.error(f"--generations is at least 1, and --episodes from 1 to {MOST_EPISODES}.")
    weights = dict(zip(FEATURES, train(arguments.generations, arguments.episodes).round(3), strict=True))
    file = Path(__file__).with_name("weights.json")
    file.write_text(json.dumps(weights, indent=2) + "\n")
    print(f"Wrote {file}")


if __name__ == "__main__":
    main()
