"""`/api/lab`: what the Lab page shows and keeps. It plays games and writes files, so it is for the admin."""

import json
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse, JSONResponse, Response
from pydantic import Field

from tickwright.arcade.api.games import game_at
from tickwright.arcade.common.errors import NotFound
from tickwright.arcade.http.admin import Admin, admin_status
from tickwright.arcade.http.bodies import body_of
from tickwright.arcade.lab import saved_presets, studies
from tickwright.arcade.lab.preview_process import PreviewProcess
from tickwright.arcade.lab.study_runner import StudyRunner
from tickwright.arcade.lab.tries import AUDIT_PAGE, Tries, try_id
from tickwright.arcade.runs.run_request import RunRequest
from tickwright.arcade.runs.warm_up import WarmUp
from tickwright.core.dial_text import dials_in_file, file_of_dials
from tickwright.core.errors import BadInput, printable, unknown
from tickwright.core.files import blaming, decode, parse_json, validated
from tickwright.core.fingerprint import rules_fingerprint
from tickwright.core.game import Fields
from tickwright.core.replay import Part
from tickwright.core.rules import Rules
from tickwright.core.sheets.kinds import MAX_SHEET_BYTES
from tickwright.core.system import extras
from tickwright.lab.execution.jobs import Variant
from tickwright.lab.statistics.rows import GENERAL_METRICS
from tickwright.lab.studies.comparing import usual_bot
from tickwright.lab.targets.target_file import Targets, dial_names, usual_dials

SEEDS = 2000


class _StudyForm(Part):
    variant: Fields
    options: Fields = Field(default_factory=dict)


async def _order(request: Request) -> RunRequest:
    order = await run_in_threadpool(RunRequest.parse, await body_of(request))
    if order.seed is not None:
        raise BadInput("the Lab plays many seeds, and takes none.")
    return order


Order = Annotated[RunRequest, Depends(_order)]


def lab_api(admin: Admin, warm_up: WarmUp) -> APIRouter:
    router = APIRouter(prefix="/api/lab")

    @router.get("")
    def access(request: Request) -> JSONResponse:
        return JSONResponse(admin_status(admin.refusal(request)))

    for routes in (_previews_api(warm_up), _files_api(), _tries_api(), _studies_api()):
        router.include_router(routes, dependencies=[Depends(admin.require)])
    return router


def _previews_api(warm_up: WarmUp) -> APIRouter:
    router, previews = APIRouter(), PreviewProcess()

    @router.get("/games/{game_id}")
    def bench(game_id: str) -> JSONResponse:
        game = game_at(game_id)
        targets = Targets.if_any(game)
        return JSONResponse(
            {
                "bot": usual_bot(game),
                "score": game.manifest.score,
                "metrics": GENERAL_METRICS | game.manifest.metrics,
                "first_dials": dial_names(usual_dials(game, targets)),
                "targets": len(targets.each) if targets else 0,
                "preset_folder": str(saved_presets.folder_for(game) or ""),
            }
        )

    @router.post("/preview")
    async def preview(order: Order, keep: bool = False) -> JSONResponse:
        await warm_up.finished(order.rules.game.manifest.id)
        return JSONResponse(await run_in_threadpool(_preview, previews, order, keep))

    return router


def _preview(previews: PreviewProcess, order: RunRequest, keep: bool) -> Fields:
    game, bot = order.rules.game, studies.bot_of(order)
    base = Variant(Rules.choose(game, order.preset, {}), order.setup)
    found = previews.preview(base, order.rules.values, bot, studies.tuning_seeds(game, SEEDS))
    if keep:
        Tries(game).keep_preview(order, bot, found)
    return found | {"try": try_id(order)}


def _files_api() -> APIRouter:
    router = APIRouter()

    @router.post("/presets")
    def save(order: Order, name: str, replace: bool = False) -> JSONResponse:
        path = saved_presets.save_preset(order.rules, name, may_replace=replace)
        return JSONResponse({"name": name, "path": str(path)}, 201)

    @router.post("/download")
    def download(order: Order, format: Literal["toml", "csv", "xlsx"]) -> Response:
        content = file_of_dials(order.rules.game.dials, order.rules.values, f".{format}")
        return Response(content, media_type="application/octet-stream")

    @router.post("/games/{game_id}/load")
    async def load(request: Request, game_id: str, name: str) -> JSONResponse:
        table, data = game_at(game_id).dials, await body_of(request, MAX_SHEET_BYTES)
        return JSONResponse(await run_in_threadpool(dials_in_file, table, data, printable(name)))

    return router


def _tries_api() -> APIRouter:
    router = APIRouter(prefix="/games/{game_id}/tries")

    @router.get("")
    def listed(game_id: str) -> JSONResponse:
        return JSONResponse(Tries(game_at(game_id)).listed())

    @router.get("/{name}")
    def results(game_id: str, name: str) -> JSONResponse:
        return JSONResponse(Tries(game_at(game_id)).results(name))

    @router.get("/{name}/audit")
    def audit_page(game_id: str, name: str) -> FileResponse:
        if not (path := Tries(game_at(game_id)).folder_of(name) / AUDIT_PAGE).is_file():
            raise NotFound("this variant has not been audited.")
        return FileResponse(path, filename=f"{game_id}-{AUDIT_PAGE}")

    @router.delete("/{name}")
    def forget(game_id: str, name: str) -> Response:
        Tries(game_at(game_id)).forget(name)
        return Response(status_code=204)

    return router


def _studies_api() -> APIRouter:
    router = APIRouter(prefix="/study")

    @router.get("")
    def status() -> JSONResponse:
        return JSONResponse(StudyRunner().status())

    @router.post("/{kind}")
    async def start(request: Request, kind: str) -> JSONResponse:
        return JSONResponse(await run_in_threadpool(_start, kind, await body_of(request)), 202)

    @router.delete("")
    def cancel() -> JSONResponse:
        StudyRunner().cancel()
        return status()

    return router


def _start(kind: str, body: bytes) -> Fields:
    if kind not in studies.BY_KIND:
        raise unknown("study", kind, studies.BY_KIND)
    extras.require("scipy")
    with blaming("request"):
        form = validated(_StudyForm, parse_json(decode(body)))
        study = validated(studies.BY_KIND[kind], form.options)
    order, runner = RunRequest.parse((request := json.dumps(form.variant)).encode()), StudyRunner()
    study.check(order)
    game = order.rules.game
    about = {"kind": kind, "game": game.manifest.id, "try": try_id(order)}
    runner.start(about, {"request": request, "options": form.options, "code": rules_fingerprint(game)})
    return runner.status()
