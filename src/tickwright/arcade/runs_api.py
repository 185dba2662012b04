"""`/api/runs`: listing, making, watching and playing runs. Plain `def` routes run in worker threads."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request, WebSocket
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, Response

from tickwright.arcade.film import Archive, check_watchable
from tickwright.arcade.live_socket import LiveSockets
from tickwright.arcade.orders import Order, body_of
from tickwright.arcade.records import Origin, RunInfo
from tickwright.arcade.runs import create_bot_run, create_run, create_sequel
from tickwright.arcade.store import Store
from tickwright.arcade.warming import Warming

DEFAULT_LISTED = 200
MAX_LISTED = 1000
MAX_FRAMES = 100


def runs_api(store: Store, warming: Warming) -> APIRouter:
    router = APIRouter(prefix="/api/runs")
    sockets = LiveSockets(store, warming)

    @router.get("")
    def list_runs(
        game: str = "", origin: Origin | Literal[""] = "", limit: Annotated[int, Query(ge=1)] = DEFAULT_LISTED
    ) -> JSONResponse:
        return JSONResponse(store.recent(game=game, origin=origin, limit=min(limit, MAX_LISTED)))

    @router.post("")
    async def new_run(request: Request) -> JSONResponse:
        order = await run_in_threadpool(Order.parse, await body_of(request))
        if order.bot is not None:
            await warming.finished(order.rules.game.manifest.id)
        return JSONResponse(await run_in_threadpool(_fulfil, store, order))

    @router.get("/{run_id}")
    def show_run(run_id: str) -> JSONResponse:
        return JSONResponse(store.info(run_id))

    @router.post("/{run_id}/sequel")
    def next_run(run_id: str) -> JSONResponse:
        return JSONResponse(store.info(create_sequel(store, run_id)))

    @router.websocket("/{run_id}/live")
    async def live(socket: WebSocket, run_id: str) -> None:
        await sockets.host(socket, run_id)

    return router


def watching_api(store: Store, warming: Warming) -> APIRouter:
    router = APIRouter(prefix="/api/runs/{run_id}")
    archive = Archive(store)

    async def watchable(run_id: str) -> RunInfo:
        info = await run_in_threadpool(store.info, run_id)
        check_watchable(info)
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


def _fulfil(store: Store, order: Order) -> RunInfo:
    rules, preset, seed, setup = order.rules, order.preset, order.seed, order.setup
    if order.bot is None:
        return store.info(
            create_run(store, rules, preset=preset, seed=seed, setup=setup, ranked=order.ranked)
        )
    return store.info(create_bot_run(store, rules, order.bot, preset=preset, seed=seed, setup=setup))
