"""The web application, put together, and the form that its errors take."""

from collections.abc import Callable

from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp

from tickwright.arcade.api.boards import boards_api
from tickwright.arcade.api.from_exports import exports_api
from tickwright.arcade.api.games import games_api
from tickwright.arcade.api.general_view import general_api
from tickwright.arcade.api.health import monitoring_api
from tickwright.arcade.api.lab import lab_api
from tickwright.arcade.api.me import me_api
from tickwright.arcade.api.models import models_api
from tickwright.arcade.api.pages import add_pages, error_page
from tickwright.arcade.api.playtest_admin import admin_api
from tickwright.arcade.api.playtest_reports import reports_api
from tickwright.arcade.api.replays import replays_api
from tickwright.arcade.api.runs import runs_api
from tickwright.arcade.api.watching import watching_api
from tickwright.arcade.common.errors import Conflict, Refusal
from tickwright.arcade.common.job_pool import JobPools
from tickwright.arcade.common.overruns import Overruns
from tickwright.arcade.common.public_url import public_origin
from tickwright.arcade.http.access import Access
from tickwright.arcade.http.admin import Admin, challenge
from tickwright.arcade.http.guard import Guard
from tickwright.arcade.http.monitoring import Monitored
from tickwright.arcade.http.owner import OwnerLink, owner_secret
from tickwright.arcade.http.readiness import Readiness
from tickwright.arcade.http.throttle import Throttle
from tickwright.arcade.http.visitors import DeviceCookies
from tickwright.arcade.runs.replay_index_cache import ReplayIndexCache
from tickwright.arcade.runs.warm_up import WarmUp
from tickwright.arcade.store.run_store import Store
from tickwright.core.errors import BadInput, quoted

Extension = Callable[[FastAPI, Access], None]


def create_app(
    store: Store,
    warm_up: WarmUp,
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
        warm_up,
        is_private=loopback_only and public is None,
        is_worker=is_worker,
        extend=extend,
        overruns=overruns,
    )
    return Monitored(Guard(Throttle(DeviceCookies(app)), loopback_only=loopback_only, public=public))


def routed_app(
    store: Store,
    warm_up: WarmUp,
    *,
    is_private: bool,
    is_worker: bool = False,
    extend: Extension | None = None,
    overruns: Overruns | None = None,
) -> FastAPI:
    # No generated docs: their pages load scripts from outside.
    app = FastAPI(openapi_url=None, docs_url=None, redoc_url=None)
    app.include_router(games_api(warm_up))
    admin = Admin(secret := owner_secret() if is_private else None)
    if secret is not None:
        app.add_middleware(OwnerLink, secret)
    access = Access(store, admin)
    pools = JobPools(lambda: warm_up.is_stopping)
    app.include_router(runs_api(store, access, warm_up, pools))
    indexes = ReplayIndexCache(store, pools.whole_runs)
    app.include_router(watching_api(store, access, warm_up, pools, indexes))
    app.include_router(replays_api(store, access, warm_up, pools, indexes))
    app.include_router(general_api(store, access))
    app.include_router(boards_api(store, access))
    app.include_router(me_api(store, access, pools))
    app.include_router(lab_api(admin, warm_up))
    app.include_router(models_api(admin), dependencies=[Depends(_refuse_jobs)] if is_worker else [])
    app.include_router(monitoring_api(Readiness(store.database, overruns or Overruns([])), admin))
    app.include_router(reports_api(store, access))
    app.include_router(admin_api(store, admin))
    app.include_router(exports_api(store, admin, warm_up, pools))
    add_pages(app, admin, store)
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
