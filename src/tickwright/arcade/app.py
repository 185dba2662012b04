"""The web application, put together, and the form that its errors take."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp

from tickwright.arcade.access import Access
from tickwright.arcade.admin import Admin, challenge
from tickwright.arcade.boards_api import boards_api
from tickwright.arcade.errors import Refusal
from tickwright.arcade.games_api import games_api
from tickwright.arcade.guard import Guard
from tickwright.arcade.lab_api import lab_api
from tickwright.arcade.me_api import me_api
from tickwright.arcade.models_api import models_api
from tickwright.arcade.pages import add_pages, error_page
from tickwright.arcade.playtest.admin_api import admin_api
from tickwright.arcade.playtest.reports_api import reports_api
from tickwright.arcade.runs_api import runs_api
from tickwright.arcade.store import Store
from tickwright.arcade.throttle import Throttle
from tickwright.arcade.visitors import DeviceCookies
from tickwright.arcade.warming import Warming
from tickwright.arcade.watching_api import watching_api
from tickwright.core.errors import BadInput, quoted


def create_app(store: Store, warming: Warming, *, loopback_only: bool) -> ASGIApp:
    # No generated docs: their pages load scripts from outside.
    app = FastAPI(openapi_url=None, docs_url=None, redoc_url=None)
    app.include_router(games_api(warming))
    admin = Admin(loopback_only=loopback_only)
    access = Access(store, admin)
    app.include_router(runs_api(store, access, warming))
    app.include_router(watching_api(store, access, warming))
    app.include_router(boards_api(store, access))
    app.include_router(me_api(store, access))
    app.include_router(lab_api(admin, warming))
    app.include_router(models_api(admin))
    app.include_router(reports_api(store, access))
    app.include_router(admin_api(store, admin))
    add_pages(app, store, admin)
    for kind in (BadInput, HTTPException, RequestValidationError, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _error_response)
    return Guard(Throttle(DeviceCookies(app)), loopback_only=loopback_only)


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
