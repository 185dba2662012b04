"""`/api/runs/RUN/…`: a run's replay, and its frames for the viewer."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, Response

from tickwright.arcade.access import Access, check_no_secrets
from tickwright.arcade.film import Archive
from tickwright.arcade.records import RunInfo
from tickwright.arcade.store import Store
from tickwright.arcade.visitors import Visitor
from tickwright.arcade.warming import Warming

MAX_FRAMES = 100


def watching_api(store: Store, access: Access, warming: Warming) -> APIRouter:
    router = APIRouter(prefix="/api/runs/{run_id}")
    archive = Archive(store)

    async def watchable(run_id: str, me: Annotated[Visitor, Depends(access.visitor)]) -> RunInfo:
        info = await run_in_threadpool(access.readable, me, run_id)
        check_no_secrets(info)
        await warming.finished(info["game"])
        return info

    @router.get("/replay")
    def replay(info: Annotated[RunInfo, Depends(watchable)]) -> Response:
        download = {"Content-Disposition": f'attachment; filename="{info["game"]}-{info["id"]}.json"'}
        return Response(archive.replay(info).text(), media_type="application/json", headers=download)

    @router.get("/film")
    def film(info: Annotated[RunInfo, Depends(watchable)]) -> JSONResponse:
        return JSONResponse(archive.film(info).index())

    @router.get("/frames")
    def frames(
        info: Annotated[RunInfo, Depends(watchable)],
        start: Annotated[int, Query(ge=0)] = 0,
        count: Annotated[int, Query(ge=1)] = MAX_FRAMES,
    ) -> JSONResponse:
        return JSONResponse(archive.film(info).frames(start, min(count, MAX_FRAMES)))

    return router
