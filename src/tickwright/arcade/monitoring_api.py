"""The routes that a monitor reads."""

from fastapi import APIRouter, Depends
from fastapi.responses import JSONResponse, Response
from prometheus_client import CONTENT_TYPE_LATEST
from sqlalchemy import select

from tickwright.arcade import metrics
from tickwright.arcade.admin import Admin
from tickwright.arcade.errors import Unavailable
from tickwright.arcade.schema import runs
from tickwright.arcade.store import Store


def monitoring_api(store: Store, admin: Admin) -> APIRouter:
    router = APIRouter()

    @router.api_route("/healthz/ready", methods=["GET", "HEAD"])
    def ready() -> JSONResponse:
        try:
            with store.database.reading() as connection:
                connection.execute(select(runs.c.id).limit(1))
        except Unavailable:
            return JSONResponse({"ok": False, "error": "the store cannot be used."}, Unavailable.status)
        return JSONResponse({"ok": True})

    @router.get("/metrics", dependencies=[Depends(admin.require_token)])
    def counts() -> Response:
        return Response(metrics.exposition(), media_type=CONTENT_TYPE_LATEST)

    return router
