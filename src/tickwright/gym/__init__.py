"""Gymnasium environments. Importing this registers one for each installed game, such as `Warren-v0`."""

from tickwright.core.system.extras import require

require("gymnasium", extra="gym")

from tickwright.gym.bots import as_bot  # noqa: E402
from tickwright.gym.discovery import register_games, senses_of  # noqa: E402

__all__ = ["as_bot", "senses_of"]

register_games()
