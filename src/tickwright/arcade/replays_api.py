"""What a player adds to the replays: a cursor track, an upload, or a run taken over."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, Response
from pydantic import Field

from tickwright.arcade.access import Access, check_no_secrets
from tickwright.arcade.allowances import check_uploads
from tickwright.arcade.archive import Archive
from tickwright.arcade.bodies import body_as, body_of
from tickwright.arcade.cursor import Batch, add_batch
from tickwright.arcade.errors import Conflict
from tickwright.arcade.film import Film
from tickwright.arcade.heavy import Budget, Lanes
from tickwright.arcade.records import RunInfo
from tickwright.arcade.runs import check_room, create_takeover, keep_replay
from tickwright.arcade.store import Store
from tickwright.arcade.uploads import read_upload, verified_film
from tickwright.arcade.visitors import Visitor
from tickwright.arcade.warming import Warming
from tickwright.core.errors import BadInput
from tickwright.core.files import blaming
from tickwright.core.replay import MAX_REPLAY_BYTES, Part


class Takeover(Part):
    frame: int = Field(ge=0, lt=2**31)


def replays_api(store: Store, access: Access, warming: Warming, lanes: Lanes, archive: Archive) -> APIRouter:
    router, asking = APIRouter(prefix="/api"), Depends(access.visitor)

    @router.post("/runs/{run_id}/cursor")
    def record(
        me: Annotated[Visitor, asking], run_id: str, batch: Annotated[Batch, body_as(Batch)]
    ) -> Response:
        if access.owned(me, run_id)["origin"] != "player":
            raise Conflict("only a run that you play here records a cursor.")
        add_batch(store.database, run_id, batch)
        return JSONResponse({"seq": batch.seq})

    @router.post("/runs/{run_id}/takeover")
    async def take_over(
        me: Annotated[Visitor, asking], run_id: str, asked: Annotated[Takeover, body_as(Takeover)]
    ) -> Response:
        info = await run_in_threadpool(access.readable, me, run_id)
        check_no_secrets(info)
        await run_in_threadpool(check_room, store, me.player)
        await warming.finished(info["game"])
        film = await archive.film(info, me.player, reaching=asked.frame)
        if asked.frame >= film.length:
            raise BadInput(f'field "frame": this run\'s last frame is {film.length - 1}.')

        def make(budget: Budget) -> RunInfo:
            return store.info(create_takeover(store, run_id, film.run_at(asked.frame, budget), me.player))

        return JSONResponse(await lanes.whole_runs.start(me.player, make))

    @router.post("/replays")
    async def upload(me: Annotated[Visitor, asking], request: Request) -> Response:
        lane = lanes.whole_runs
        lane.check_room(me.player)
        await run_in_threadpool(check_uploads, store, me.player)
        body = await body_of(request, MAX_REPLAY_BYTES)
        with blaming("replay"):
            replay = await lane.start(me.player, lambda _: read_upload(body))
        await warming.finished(replay.game)

        def keep(budget: Budget) -> tuple[RunInfo, Film]:
            with blaming("replay"):
                film = verified_film(replay, budget)
            run = film.run_at(film.length - 1, budget)
            return store.info(keep_replay(store, replay, run, me.player)), film

        info, film = await lane.start(me.player, keep)
        archive.keep(info, film)
        return JSONResponse(info)

    return router
