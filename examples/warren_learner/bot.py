"""The trained policy as a bot: `--bot examples/warren_learner/bot.py:learner`."""

import json
from pathlib import Path

import numpy as np
from policy import FEATURES, Array, choose

from tickwright.gym import as_bot

LEARNED = json.loads(Path(__file__).with_name("weights.json").read_text())
WEIGHTS = np.array([[LEARNED[name] for name in FEATURES]])


def _policy(observation: dict[str, Array], mask: Array) -> int:
    return int(choose(WEIGHTS, {part: array[None] for part, array in observation.items()}, mask[None])[0])


learner = as_bot("warren", _policy)
