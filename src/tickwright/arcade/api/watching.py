"""A run's replay, and its frames and cursor track for the viewer."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, Response

from tickwright.arcade.common.job_pool import JobPools
from tickwright.arcade.http.access import Access, check_no_secrets
from tickwright.arcade.http.visitors import Visitor
from tickwright.arcade.live.records import RunInfo
from tickwright.arcade.runs.replay_index import MAX_FRAMES
from tickwright.arcade.runs.replay_index_cache import ReplayIndexCache, replay_of
from tickwright.arcade.runs.warm_up import WarmUp
from tickwright.arcade.store.cursor import track_of
from tickwright.arcade.store.run_store import Store

Count = Annotated[int, Query(ge=0)]


def watching_api(
    store: Store, access: Access, warm_up: WarmUp, pools: JobPools, indexes: ReplayIndexCache
) -> APIRouter:
    router, asking = APIRouter(prefix="/api/runs/{run_id}"), Depends(access.visitor)

    async def watchable(run_id: str, me: Annotated[Visitor, asking]) -> RunInfo:
        """The admin may watch a run that keeps secrets, but sees only what its player saw."""
        info = await run_in_threadpool(access.readable, me, run_id)
        if not me.is_admin:
            check_no_secrets(info)
        await warm_up.finished(info["game"])
        return info

    watched = Depends(watchable)

    @router.get("/replay")
    async def replay(me: Annotated[Visitor, asking], info: Annotated[RunInfo, watched]) -> Response:
        check_no_secrets(info)
        text = await pools.seeks.start(me.player, lambda _: replay_of(store, info["id"]).text())
        download = {"Content-Disposition": f'attachment; filename="{info["game"]}-{info["id"]}.json"'}
        return Response(text, media_type="application/json", headers=download)

    @router.get("/film")
    async def index(me: Annotated[Visitor, asking], info: Annotated[RunInfo, watched]) -> Response:
        index = await indexes.index_of(info, me.player)
        return await pools.seeks.start(me.player, lambda _: JSONResponse(index.outline()))

    @router.get("/frames")
    async def frames(
        me: Annotated[Visitor, asking],
        info: Annotated[RunInfo, watched],
        start: Count = 0,
        count: Annotated[int, Query(ge=1)] = MAX_FRAMES,
    ) -> Response:
        count, reveal = min(count, MAX_FRAMES), info["seed"] is not None
        index = await indexes.index_of(info, me.player, reaching=start + count - 1)
        return await pools.seeks.start(
            me.player, lambda budget: JSONResponse(index.frames(start, count, budget, reveal=reveal))
        )

    @router.get("/moment")
    async def moment(
        me: Annotated[Visitor, asking],
        info: Annotated[RunInfo, watched],
        taken: Annotated[int, Query(ge=0, alias="input")],
        t: Count = 0,
    ) -> Response:
        index = await indexes.index_of(info, me.player)
        frame = await pools.seeks.start(me.player, lambda budget: index.frame_of(taken, t, budget))
        return JSONResponse({"frame": frame})

    @router.get("/cursor")
    async def cursor(me: Annotated[Visitor, asking], info: Annotated[RunInfo, watched]) -> Response:
        return await pools.seeks.start(
            me.player, lambda _: JSONResponse(track_of(store.database, info["id"]))
        )

    return router
