"""`/api/boards`: the best runs that people have played here, under rules and dice that the server chose."""

from itertools import groupby
from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import JSONResponse

from tickwright.arcade.games_api import game_at
from tickwright.arcade.records import RunInfo
from tickwright.arcade.store import Store
from tickwright.core.game import Fields

DEFAULT_PLACES, MAX_PLACES = 10, 100


def boards_api(store: Store) -> APIRouter:
    router = APIRouter(prefix="/api/boards")

    @router.get("/{game_id}")
    def boards(game_id: str, limit: Annotated[int, Query(ge=1)] = DEFAULT_PLACES) -> JSONResponse:
        ranking = game_at(game_id).manifest.ranking
        best = store.best(game_id, ranking, min(limit, MAX_PLACES))
        found = [
            {"preset": preset, "board": board, "runs": [_entry(*each) for each in enumerate(runs, start=1)]}
            for (preset, board), runs in groupby(best, _board_of)
        ]
        return JSONResponse({"game": game_id, "ranking": ranking, "boards": found})

    return router


def _board_of(run: RunInfo) -> tuple[str | None, str | None]:
    return run["preset"], (run["summary"] or {}).get("board")


def _entry(place: int, run: RunInfo) -> Fields:
    shown = {"id": run["id"], "metrics": run["metrics"], "summary": run["summary"]}
    return {"place": place, **shown, "finished": run["touched"]}
