"""`/api/models`: anyone may ask which judge rules, and the admin may choose another.

`llm.choosing` is imported on use, to keep an HTTP client out of the arcade's start-up.
"""

from collections.abc import Callable
from typing import Literal

from fastapi import APIRouter, Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydantic import Field

from tickwright.arcade.common.background_job import BackgroundJob
from tickwright.arcade.http.admin import Admin, admin_status
from tickwright.arcade.http.bodies import body_of
from tickwright.core.errors import BadInput
from tickwright.core.files import blaming, decode, parse_json, validated
from tickwright.core.game import Fields
from tickwright.core.replay import Part
from tickwright.llm.progress import Report
from tickwright.llm.referee import Referee
from tickwright.llm.settings import VARIABLES, Kind, Settings, overrides


class _Form(Part):
    task: Kind | Literal["audition"]
    url: str = ""
    model: str = Field(default="", max_length=500)
    key: str = ""
    audition: bool = True


def models_api(admin: Admin) -> APIRouter:
    router = APIRouter(prefix="/api/models")
    background, admin_only = BackgroundJob(), [Depends(admin.require)]

    @router.get("")
    def access(request: Request) -> JSONResponse:
        return JSONResponse(
            {"judge": Referee().usable_settings().judge} | admin_status(admin.refusal(request))
        )

    @router.get("/settings", dependencies=admin_only)
    def settings() -> JSONResponse:
        # Read first, so that a job that is done is never shown beside the judge from before it.
        job = background.status
        return JSONResponse(_present() | {"job": job})

    @router.post("/job", dependencies=admin_only)
    async def start(request: Request) -> JSONResponse:
        background.start(await run_in_threadpool(_work_in, await body_of(request)))
        return JSONResponse(background.status, 202)

    @router.post("/cancel", dependencies=admin_only)
    def cancel() -> JSONResponse:
        background.stop()
        return JSONResponse(background.status)

    return router


def _present() -> Fields:
    from tickwright.llm import choosing
    from tickwright.llm.local.model_files import DEFAULT, DEFAULT_ABOUT
    from tickwright.llm.scoring import AUDITION_SIZE, TOKENS_AN_INTENT

    sizes = {"intents": AUDITION_SIZE, "tokens": AUDITION_SIZE * TOKENS_AN_INTENT}
    offers = {"default": {"source": DEFAULT, "about": DEFAULT_ABOUT}, "sizes": sizes}
    try:
        return choosing.present() | offers
    except BadInput as error:
        return Settings().shown() | offers | {"variables": choosing.variables_set(), "error": str(error)}


def _work_in(body: bytes) -> Callable[[Report], Fields | None]:
    from tickwright.llm import choosing
    from tickwright.llm.auditioning import hold_audition
    from tickwright.llm.local.model_files import DEFAULT

    with blaming("request"):
        form = validated(_Form, parse_json(decode(body)))
    server = _server_in(form) if form.task in ("openai", "anthropic") else None

    def work(report: Report) -> Fields | None:
        if form.task == "built-in":
            choosing.use_built_in()
        elif form.task == "local":
            choosing.use_local(form.model.strip() or DEFAULT, report)
        elif server is not None:
            choosing.use_server(server, report)
        return hold_audition(report) if form.audition and form.task != "built-in" else None

    return work


def _server_in(form: _Form) -> Settings:
    from tickwright.llm import choosing

    old, new = choosing.saved(), choosing.for_server(form.task, form.url, form.model, form.key)
    # That key follows the saved address, and whoever set it may not be whoever is at the page.
    if "key" in overrides() and (new.backend, new.url) != (old.backend, old.url):
        raise BadInput(f"the key in {VARIABLES['key']} would go to another server. Restart without it first.")
    return new
