"""The installed games. Built-in ones and plug-ins register in the same entry-point group."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

from tickwright.core.errors import unknown
from tickwright.core.game import AnyGame

GROUP = "tickwright.games"


@cache
def _registered() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group=GROUP)}


def find_game(game_id: str) -> AnyGame:
    if game_id not in _registered():
        raise unknown("game", game_id, _registered())
    game: AnyGame = _registered()[game_id].load()
    return game


def all_games() -> list[AnyGame]:
    return [find_game(game_id) for game_id in sorted(_registered())]
