"""What single and vector environments must agree on."""

from collections.abc import Collection, Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tickwright.core.dice import MAX_SEED
from tickwright.core.errors import BadInput, quoted, unknown
from tickwright.core.game import Fields
from tickwright.core.system.extras import require
from tickwright.kit.senses import Layer, Senses

STALL_STEPS = 1000
"""An episode is cut short after this many steps in a row in which no game time passed."""
RENDER_MODES = ["ansi", "rgb_array"]
_LARGEST = float(np.finfo(np.float32).max)


def observation_space(senses: Senses) -> spaces.Space[Any]:
    return spaces.Dict(
        {
            name: spaces.Box(0, part.most, part.shape, np.uint8)
            if isinstance(part, Layer)
            else spaces.Box(-_LARGEST, _LARGEST, part.shape, np.float32)
            for name, part in senses.parts.items()
        }
    )


def next_seed(dice: np.random.Generator) -> int:
    """From the whole range, so that training all but never meets a seed that the lab judges on."""
    return int(dice.integers(MAX_SEED))


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise unknown("render mode", mode, RENDER_MODES)
    return mode


def rendered(senses: Senses, view: Fields, mode: str) -> str | NDArray[np.uint8]:
    if mode == "ansi":
        return senses.draw(view)
    require("PIL", extra="gym")
    from tickwright.gym.frames import frame_of

    return frame_of(senses.draw(view))


def checked_count(name: str, count: object, least: int, most: int) -> int:
    if isinstance(count, int | np.integer) and not isinstance(count, bool) and least <= int(count) <= most:
        return int(count)
    raise BadInput(f"{name} is a whole number from {least} to {most:,}, not {quoted(count)}.")


def check_options(options: Mapping[str, Any] | None, known: Collection[str] = ()) -> None:
    for name in options or ():
        if name not in known:
            raise BadInput(f"reset takes no option {quoted(name)}. Give the rules and the setup to make().")
