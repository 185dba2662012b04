"""A learned policy as a bot for the lab."""

from collections.abc import Callable
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from tickwright.core.errors import BadInput, quoted
from tickwright.core.game import Action, Fields, Wait
from tickwright.gym.discovery import senses_of
from tickwright.kit.senses import Observation

Policy = Callable[[Observation, NDArray[np.int8]], SupportsIndex]


def as_bot(game: str, policy: Policy) -> Callable[[Fields, list[Action]], Action | Wait]:
    """A bot that shows `policy` the environment's observation and mask, and keeps its pace."""
    senses = senses_of(game)
    pressed_at = None

    def bot(view: Fields, actions: list[Action]) -> Action | Wait:
        nonlocal pressed_at
        if senses.pause and pressed_at == view["time"]:
            pressed_at = None
            return Wait(view["time"] + senses.pause)
        choices = senses.choices(view, actions)
        number = policy(senses.observe(view), senses.mask(choices)).__index__()
        if number not in choices:
            raise BadInput(f"the policy chose action {quoted(number)}, which is masked out.")
        if choices[number] is None:
            return Wait(view["time"] + senses.pause)
        pressed_at = view["time"] if senses.pause else None
        return choices[number]

    return bot
