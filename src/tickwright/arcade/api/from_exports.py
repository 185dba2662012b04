"""How an export's playtest reaches the arcade: sent by the player's browser, or as a file from the admin."""

from dataclasses import asdict
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from tickwright.arcade.common.job_pool import JobPools
from tickwright.arcade.http.admin import Admin
from tickwright.arcade.http.bodies import body_as, body_of
from tickwright.arcade.http.export_quota import ExportQuota
from tickwright.arcade.http.visitors import EXPORTS_ROUTE, FORGET_ROUTE, address_of
from tickwright.arcade.playtest.devices import UNKNOWN, device_kind
from tickwright.arcade.playtest.from_exports import player_with
from tickwright.arcade.playtest.reports import add_refused_run
from tickwright.arcade.runs.from_exports import Intake
from tickwright.arcade.runs.uploads import read_json, read_upload
from tickwright.arcade.runs.warm_up import WarmUp
from tickwright.arcade.store.personal_data import erase
from tickwright.arcade.store.run_store import Store
from tickwright.core.files import blaming
from tickwright.core.playtest_file import MAX_FILE_BYTES, PlaytestFile, SavedRun, Token
from tickwright.core.replay import MAX_REPLAY_BYTES, Part

ADMIN = "the admin"


class Leaving(Part):
    player: Token


def exports_api(store: Store, admin: Admin, warm_up: WarmUp, pools: JobPools) -> APIRouter:
    router, quota, pool = APIRouter(), ExportQuota(), pools.whole_runs

    async def read(request: Request, asker: str, limit: int) -> PlaytestFile:
        pool.check_room(asker)
        body = await body_of(request, limit)
        with blaming("playtest file"):
            return await pool.start(asker, lambda _: PlaytestFile.of(read_json(body)))

    async def take_run(intake: Intake, saved: SavedRun, asker: str) -> None:
        replay = await pool.start(asker, lambda _: read_upload(saved.replay.encode()))
        await warm_up.finished(replay.game)
        await pool.start(asker, partial(intake.take_run, saved, replay))

    async def take_in(file: PlaytestFile, asker: str, kind: str) -> Intake:
        intake = Intake(store, file, kind)
        for saved in file.runs:
            with intake.refusing(saved):
                await take_run(intake, saved, asker)
        await run_in_threadpool(intake.take_the_rest)
        return intake

    @router.post(EXPORTS_ROUTE)
    async def receive(request: Request) -> JSONResponse:
        address = address_of(request)
        file = await read(request, address, MAX_REPLAY_BYTES)
        quota.allow(file, address)
        intake = await take_in(file, address, device_kind(request, touch=file.touch))
        for refused in intake.receipt.refused:
            whose = intake.player.id, intake.player.device_kind
            await run_in_threadpool(add_refused_run, store.database, *whose, refused["problem"])
        return JSONResponse(asdict(intake.receipt))

    @router.post(FORGET_ROUTE)
    def forget(form: Annotated[Leaving, body_as(Leaving)]) -> JSONResponse:
        erase(store, player_with(form.player))
        return JSONResponse({"deleted": True})

    @router.post("/api/admin/import", dependencies=[Depends(admin.require_token)])
    async def bring_in(request: Request) -> JSONResponse:
        intake = await take_in(await read(request, ADMIN, MAX_FILE_BYTES), ADMIN, UNKNOWN)
        return JSONResponse(asdict(intake.receipt))

    return router
