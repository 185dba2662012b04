"""`/api/runs`: listing, making and playing runs. Plain `def` routes run in worker threads."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request, WebSocket
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from tickwright.arcade.common.budget import Budget
from tickwright.arcade.common.job_pool import JobPools
from tickwright.arcade.http.access import Access
from tickwright.arcade.http.bodies import body_of
from tickwright.arcade.http.bot_run_quota import BotRuns
from tickwright.arcade.http.visitors import Visitor, address_of
from tickwright.arcade.live.records import Origin
from tickwright.arcade.playtest.splits import assigned_preset, enrol
from tickwright.arcade.runs.descriptions import dial_table
from tickwright.arcade.runs.run_request import RunRequest
from tickwright.arcade.runs.starting import create_daily, create_requested, create_sequel
from tickwright.arcade.runs.warm_up import WarmUp
from tickwright.arcade.sockets.connections import LiveSockets
from tickwright.arcade.store.run_store import Store

DEFAULT_LISTED = 200
MAX_LISTED = 1000


def runs_api(store: Store, access: Access, warm_up: WarmUp, pools: JobPools) -> APIRouter:
    router = APIRouter(prefix="/api/runs")
    sockets, asking = LiveSockets(store, warm_up), Depends(access.visitor)
    bot_runs = BotRuns(store)

    def assigned(order: RunRequest, player: str) -> RunRequest:
        """One who chooses a preset gets it, and still counts under the one that a split gave them."""
        if not order.ranked:
            return order
        enrol(store.database, order.rules.game, player)
        preset = None if order.preset else assigned_preset(store.database, order.rules.game, player)
        return order.under(preset) if preset else order

    @router.get("")
    def list_runs(
        me: Annotated[Visitor, asking],
        game: Annotated[str, Query(pattern=r"^\w*$")] = "",
        origin: Origin | Literal[""] = "",
        limit: Annotated[int, Query(ge=1)] = DEFAULT_LISTED,
    ) -> JSONResponse:
        count = min(limit, MAX_LISTED)
        return JSONResponse(
            store.recent(me.player, unowned=me.is_owner, limit=count, game=game, origin=origin)
        )

    @router.post("")
    async def new_run(me: Annotated[Visitor, asking], request: Request) -> JSONResponse:
        order = await run_in_threadpool(RunRequest.parse, await body_of(request))

        def make(budget: Budget | None = None) -> JSONResponse:
            if order.daily:
                return JSONResponse(store.info(create_daily(store, order.rules, me.player)))
            return JSONResponse(
                store.info(create_requested(store, assigned(order, me.player), me.player, budget))
            )

        if order.bot is None:
            return await run_in_threadpool(make)
        if not me.is_owner:
            pools.whole_runs.check_room(me.player)
            address = address_of(request)
            await run_in_threadpool(bot_runs.allow_one, me.player, address)
        await warm_up.finished(order.rules.game.manifest.id)
        return await pools.whole_runs.start(me.player, make)

    @router.get("/{run_id}")
    def show_run(me: Annotated[Visitor, asking], run_id: str) -> JSONResponse:
        return JSONResponse(access.readable(me, run_id))

    @router.get("/{run_id}/dials")
    def list_dials(me: Annotated[Visitor, asking], run_id: str) -> JSONResponse:
        access.owned(me, run_id)
        return JSONResponse(dial_table(store.recipe(run_id).rules()))

    @router.post("/{run_id}/sequel")
    def next_run(me: Annotated[Visitor, asking], run_id: str) -> JSONResponse:
        access.owned(me, run_id)
        return JSONResponse(access.owned(me, create_sequel(store, run_id, me.player)))

    @router.websocket("/{run_id}/live")
    async def live(socket: WebSocket, run_id: str) -> None:
        def admit() -> str:
            me = access.visitor(socket)
            access.owned(me, run_id)
            return me.player

        await sockets.host(socket, run_id, admit)
        await run_in_threadpool(store.note_leaving, run_id)

    return router
