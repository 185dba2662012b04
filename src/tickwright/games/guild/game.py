"""Lantern Guild, as the registry finds it."""

from pathlib import Path

from tickwright.core.game import Game
from tickwright.games.guild.bots import BOTS
from tickwright.games.guild.dials import Dials
from tickwright.games.guild.setup import Setup
from tickwright.games.guild.state import GuildState


class LanternGuild(Game[Dials, Setup]):
    def start(self, seed: int, dials: Dials, setup: Setup) -> GuildState:
        return GuildState(seed, dials, setup)


GAME = LanternGuild(Path(__file__).parent, Dials(), Setup, BOTS)
