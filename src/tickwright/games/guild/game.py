"""Lantern Guild, as the registry finds it."""

from collections.abc import Sequence
from pathlib import Path

from tickwright.games.guild.benches import BenchState
from tickwright.games.guild.bots import BOTS
from tickwright.games.guild.dials import Dials
from tickwright.games.guild.rules.priorities import check_lessons
from tickwright.games.guild.setup import DEEPEST_START, Setup
from tickwright.games.guild.state import GuildState
from tickwright.games.guild.view import holdings
from tickwright.kit import Fields, Game


class LanternGuild(Game[Dials, Setup]):
    def start(self, seed: int, dials: Dials, setup: Setup) -> GuildState:
        return (BenchState if setup.bench else GuildState)(seed, dials, setup)

    def check_new_run(self, dials: Dials, setup: Setup) -> None:
        check_lessons(dials, max(setup.depth, min(dials.dungeon.levels, DEEPEST_START)))

    def items(self, dials: Dials) -> list[Fields]:
        return [card | {"fires": False} for card in holdings.catalogue(dials)]

    def record(self, sequels: Sequence[Fields]) -> Fields:
        def gathered(field: str) -> list[str]:
            return list(dict.fromkeys(name for each in sequels for name in each.get(field, ())))

        return {"games": len(sequels), "collection": gathered("collection"), "badges": gathered("badges")}


GAME = LanternGuild(Path(__file__).parent, Dials(), Setup, BOTS)
