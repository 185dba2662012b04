"""A run's replay, its frames for the viewer, its cursor track, taking it over, and uploads."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, Response
from pydantic import Field

from tickwright.arcade.access import Access, check_no_secrets
from tickwright.arcade.archive import Archive, replay_of
from tickwright.arcade.bodies import body_as, body_of
from tickwright.arcade.cursor import Batch, add_batch, track_of
from tickwright.arcade.errors import Conflict
from tickwright.arcade.film import Film
from tickwright.arcade.heavy import Budget, Lanes
from tickwright.arcade.records import RunInfo
from tickwright.arcade.runs import check_room, create_takeover, keep_replay
from tickwright.arcade.store import Store
from tickwright.arcade.uploads import check_allowance, read_upload, verified_film
from tickwright.arcade.visitors import Visitor
from tickwright.arcade.warming import Warming
from tickwright.core.errors import BadInput
from tickwright.core.files import blaming
from tickwright.core.replay import MAX_REPLAY_BYTES, Part

MAX_FRAMES = 100
Count = Annotated[int, Query(ge=0)]


class Takeover(Part):
    frame: int = Field(ge=0, lt=2**31)


def watching_api(store: Store, access: Access, warming: Warming, lanes: Lanes) -> APIRouter:
    router, archive = APIRouter(prefix="/api"), Archive(store, lanes.whole_runs)
    router.include_router(_viewing(store, access, warming, lanes, archive))
    router.include_router(_making(store, access, warming, lanes, archive))
    return router


def _viewing(store: Store, access: Access, warming: Warming, lanes: Lanes, archive: Archive) -> APIRouter:
    router, asking = APIRouter(prefix="/runs/{run_id}"), Depends(access.visitor)

    async def watchable(run_id: str, me: Annotated[Visitor, asking]) -> RunInfo:
        """The admin may watch a run that keeps secrets, but sees only what its player saw."""
        info = await run_in_threadpool(access.readable, me, run_id)
        if not me.is_admin:
            check_no_secrets(info)
        await warming.finished(info["game"])
        return info

    watched = Depends(watchable)

    @router.get("/replay")
    async def replay(me: Annotated[Visitor, asking], info: Annotated[RunInfo, watched]) -> Response:
        check_no_secrets(info)
        text = await lanes.seeks.start(me.player, lambda _: replay_of(store, info["id"]).text())
        download = {"Content-Disposition": f'attachment; filename="{info["game"]}-{info["id"]}.json"'}
        return Response(text, media_type="application/json", headers=download)

    @router.get("/film")
    async def index(me: Annotated[Visitor, asking], info: Annotated[RunInfo, watched]) -> Response:
        film = await archive.film(info, me.player)
        return await lanes.seeks.start(me.player, lambda _: JSONResponse(film.index()))

    @router.get("/frames")
    async def frames(
        me: Annotated[Visitor, asking],
        info: Annotated[RunInfo, watched],
        start: Count = 0,
        count: Annotated[int, Query(ge=1)] = MAX_FRAMES,
    ) -> Response:
        count, reveal = min(count, MAX_FRAMES), info["seed"] is not None
        film = await archive.film(info, me.player, reaching=start + count - 1)
        return await lanes.seeks.start(
            me.player, lambda budget: JSONResponse(film.frames(start, count, budget, reveal=reveal))
        )

    @router.get("/moment")
    async def moment(
        me: Annotated[Visitor, asking],
        info: Annotated[RunInfo, watched],
        taken: Annotated[int, Query(ge=0, alias="input")],
        t: Count = 0,
    ) -> Response:
        film = await archive.film(info, me.player)
        frame = await lanes.seeks.start(me.player, lambda budget: film.frame_of(taken, t, budget))
        return JSONResponse({"frame": frame})

    @router.get("/cursor")
    async def cursor(me: Annotated[Visitor, asking], info: Annotated[RunInfo, watched]) -> Response:
        return await lanes.seeks.start(
            me.player, lambda _: JSONResponse(track_of(store.database, info["id"]))
        )

    return router


def _making(store: Store, access: Access, warming: Warming, lanes: Lanes, archive: Archive) -> APIRouter:
    router, asking = APIRouter(), Depends(access.visitor)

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
        await run_in_threadpool(check_allowance, store, me.player)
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
