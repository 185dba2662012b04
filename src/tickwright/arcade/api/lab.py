"""`/api/lab`: what the Lab page shows. It costs the server games, so it is for the admin only."""

from fastapi import APIRouter, Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from tickwright.arcade.api.games import game_at
from tickwright.arcade.http.admin import Admin, admin_status
from tickwright.arcade.http.bodies import body_of
from tickwright.arcade.runs.run_request import RunRequest
from tickwright.arcade.runs.warm_up import WarmUp
from tickwright.core.errors import BadInput, unknown
from tickwright.core.game import AnyGame, Fields
from tickwright.core.rules import Rules
from tickwright.lab.execution.jobs import Variant
from tickwright.lab.statistics.rows import GENERAL_METRICS
from tickwright.lab.studies.comparing import usual_bot
from tickwright.lab.studies.previews import Previews
from tickwright.lab.targets.target_file import Targets, dial_names, usual_dials, usual_ranges

SEEDS = 2000


def lab_api(admin: Admin, warm_up: WarmUp) -> APIRouter:
    router = APIRouter(prefix="/api/lab")
    previews, admin_only = Previews(), [Depends(admin.require)]

    @router.get("")
    def access(request: Request) -> JSONResponse:
        return JSONResponse(admin_status(admin.refusal(request)))

    @router.get("/games/{game_id}", dependencies=admin_only)
    def bench(game_id: str) -> JSONResponse:
        game = game_at(game_id)
        return JSONResponse(
            {
                "bot": usual_bot(game),
                "score": game.manifest.score,
                "metrics": GENERAL_METRICS | game.manifest.metrics,
                "first_dials": dial_names(usual_dials(game, Targets.if_any(game))),
            }
        )

    @router.post("/preview", dependencies=admin_only)
    async def preview(request: Request) -> JSONResponse:
        order = await run_in_threadpool(RunRequest.parse, await body_of(request))
        await warm_up.finished(order.rules.game.manifest.id)
        return JSONResponse(await run_in_threadpool(_preview, previews, order))

    return router


def _preview(previews: Previews, order: RunRequest) -> Fields:
    game = order.rules.game
    usual = usual_bot(game)
    # The lab would also load `file.py:name`, and a request must never choose code to run.
    if order.bot not in (None, usual, *game.bots):
        raise unknown("bot", order.bot, game.bots)
    if order.seed is not None:
        raise BadInput("a preview plays many seeds, and takes none.")
    base = Variant(Rules.choose(game, order.preset, {}), order.setup)
    return previews.preview(base, order.rules.values, order.bot or usual, _seeds(game))


def _seeds(game: AnyGame) -> range:
    """Turning dials by eye is tuning too, and must not use up the held-out seeds."""
    tuning, held_out = usual_ranges(Targets.if_any(game))
    seeds = range(tuning.start, tuning.start + SEEDS)
    return range(tuning.start, held_out.start) if held_out.start in seeds else seeds
