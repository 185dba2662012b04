"""What a player adds to the replays: a cursor track, an upload, a run taken over, or a twin."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, Response

from tickwright.arcade.api.turning_points import turning_points_api
from tickwright.arcade.common.budget import Budget
from tickwright.arcade.common.errors import Conflict
from tickwright.arcade.common.job_pool import JobPools
from tickwright.arcade.http.access import Access, check_no_secrets
from tickwright.arcade.http.bodies import body_as, body_of
from tickwright.arcade.http.bot_run_quota import check_uploads
from tickwright.arcade.http.visitors import Visitor
from tickwright.arcade.live.cursor_track import Batch
from tickwright.arcade.live.records import RunInfo
from tickwright.arcade.runs.replay_index import ReplayIndex
from tickwright.arcade.runs.replay_index_cache import ReplayIndexCache
from tickwright.arcade.runs.starting import check_room, create_alternative, create_takeover, keep_replay
from tickwright.arcade.runs.uploads import read_upload, verified_index
from tickwright.arcade.runs.viewer_requests import Alternative, Takeover
from tickwright.arcade.runs.warm_up import WarmUp
from tickwright.arcade.store.cursor import add_batch
from tickwright.arcade.store.run_store import Store
from tickwright.core.files import blaming
from tickwright.core.replay import MAX_REPLAY_BYTES


def replays_api(
    store: Store, access: Access, warm_up: WarmUp, pools: JobPools, indexes: ReplayIndexCache
) -> APIRouter:
    router, asking = APIRouter(prefix="/api"), Depends(access.visitor)
    router.include_router(turning_points_api(store, access, warm_up))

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
        await warm_up.finished(info["game"])
        index = await indexes.index_of(info, me.player, reaching=asked.frame)
        asked.check(index)

        def make(budget: Budget) -> RunInfo:
            return store.info(create_takeover(store, run_id, index.run_at(asked.frame, budget), me.player))

        return JSONResponse(await pools.whole_runs.start(me.player, make))

    @router.post("/runs/{run_id}/alternative")
    async def alternative(
        me: Annotated[Visitor, asking], run_id: str, asked: Annotated[Alternative, body_as(Alternative)]
    ) -> Response:
        info = await run_in_threadpool(access.readable, me, run_id)
        check_no_secrets(info)
        await run_in_threadpool(check_uploads, store, me.player)
        await warm_up.finished(info["game"])
        index = await indexes.index_of(info, me.player)

        def make(budget: Budget) -> RunInfo:
            ended = index.run_at(index.length - 1, budget)
            return store.info(create_alternative(store, ended, asked.number, me.player))

        return JSONResponse(await pools.whole_runs.start(me.player, make))

    @router.post("/replays")
    async def upload(me: Annotated[Visitor, asking], request: Request) -> Response:
        pool = pools.whole_runs
        pool.check_room(me.player)
        await run_in_threadpool(check_uploads, store, me.player)
        body = await body_of(request, MAX_REPLAY_BYTES)
        with blaming("replay"):
            replay = await pool.start(me.player, lambda _: read_upload(body))
        await warm_up.finished(replay.game)

        def keep(budget: Budget) -> tuple[RunInfo, ReplayIndex]:
            with blaming("replay"):
                index = verified_index(replay, budget)
            run = index.run_at(index.length - 1, budget)
            return store.info(keep_replay(store, replay, run, me.player)), index

        info, index = await pool.start(me.player, keep)
        indexes.keep(info, index)
        return JSONResponse(info)

    return router
