"""The web application, put together, and the form that its errors take."""

from collections.abc import Callable

from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp

from tickwright.arcade.access import Access
from tickwright.arcade.admin import Admin, challenge
from tickwright.arcade.archive import Archive
from tickwright.arcade.boards_api import boards_api
from tickwright.arcade.errors import Conflict, Refusal
from tickwright.arcade.games_api import games_api
from tickwright.arcade.general_api import general_api
from tickwright.arcade.guard import Guard
from tickwright.arcade.heavy import Lanes
from tickwright.arcade.lab_api import lab_api
from tickwright.arcade.me_api import me_api
from tickwright.arcade.models_api import models_api
from tickwright.arcade.monitoring import Monitored
from tickwright.arcade.monitoring_api import monitoring_api
from tickwright.arcade.overruns import Overruns
from tickwright.arcade.owner import OwnerLink, owner_secret
from tickwright.arcade.pages import add_pages, error_page
from tickwright.arcade.playtest.admin_api import admin_api
from tickwright.arcade.playtest.reports_api import reports_api
from tickwright.arcade.public import public_origin
from tickwright.arcade.readiness import Readiness
from tickwright.arcade.replays_api import replays_api
from tickwright.arcade.runs_api import runs_api
from tickwright.arcade.store import Store
from tickwright.arcade.throttle import Throttle
from tickwright.arcade.visitors import DeviceCookies
from tickwright.arcade.warming import Warming
from tickwright.arcade.watching_api import watching_api
from tickwright.core.errors import BadInput, quoted

Extension = Callable[[FastAPI, Access], None]


def create_app(
    store: Store,
    warming: Warming,
    *,
    loopback_only: bool,
    is_worker: bool = False,
    extend: Extension | None = None,
    overruns: Overruns | None = None,
) -> ASGIApp:
    public = public_origin()
    # Behind a proxy, nobody counts as sitting at this machine.
    app = routed_app(
        store,
        warming,
        is_private=loopback_only and public is None,
        is_worker=is_worker,
        extend=extend,
        overruns=overruns,
    )
    return Monitored(Guard(Throttle(DeviceCookies(app)), loopback_only=loopback_only, public=public))


def routed_app(
    store: Store,
    warming: Warming,
    *,
    is_private: bool,
    is_worker: bool = False,
    extend: Extension | None = None,
    overruns: Overruns | None = None,
) -> FastAPI:
    # No generated docs: their pages load scripts from outside.
    app = FastAPI(openapi_url=None, docs_url=None, redoc_url=None)
    app.include_router(games_api(warming))
    admin = Admin(secret := owner_secret() if is_private else None)
    if secret is not None:
        app.add_middleware(OwnerLink, secret)
    access = Access(store, admin)
    lanes = Lanes(lambda: warming.is_stopping)
    app.include_router(runs_api(store, access, warming, lanes))
    archive = Archive(store, lanes.whole_runs)
    app.include_router(watching_api(store, access, warming, lanes, archive))
    app.include_router(replays_api(store, access, warming, lanes, archive))
    app.include_router(general_api(store, access))
    app.include_router(boards_api(store, access))
    app.include_router(me_api(store, access, lanes))
    app.include_router(lab_api(admin, warming))
    app.include_router(models_api(admin), dependencies=[Depends(_refuse_jobs)] if is_worker else [])
    app.include_router(monitoring_api(Readiness(store.database, overruns or Overruns([])), admin))
    app.include_router(reports_api(store, access))
    app.include_router(admin_api(store, admin))
    add_pages(app, admin)
    if extend:
        extend(app, access)
    for kind in (BadInput, HTTPException, RequestValidationError, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _error_response)
    return app


def _refuse_jobs(request: Request) -> None:
    """A job lives in one process, and the page's next request could reach another."""
    if request.method == "POST":
        raise Conflict("with several workers, choose the judge with the command: tickwright model")


async def _error_response(request: Request, error: Exception) -> Response:
    status, message = _explained(error)
    if request.scope["path"].startswith("/api/"):
        return JSONResponse({"error": message}, status, challenge(status))
    return error_page(status, message)


def _explained(error: Exception) -> tuple[int, str]:
    match error:
        case Refusal():
            return error.status, str(error)
        case BadInput():
            return 400, str(error)
        case RequestValidationError():
            first = error.errors()[0]
            return 400, f"parameter {quoted(first['loc'][1])}: {first['msg']}."
        case ClientDisconnect():
            return 400, "request: is cut short."
        case HTTPException(status_code=404):
            return 404, "there is nothing at this address."
        case HTTPException():
            return error.status_code, f"{error.detail.lower()}."
        case _:
            return 500, "the server failed; its log has the details."
