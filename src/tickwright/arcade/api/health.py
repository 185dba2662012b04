"""The routes that a monitor reads."""

from fastapi import APIRouter, Depends
from fastapi.responses import JSONResponse, Response
from prometheus_client import CONTENT_TYPE_LATEST

from tickwright.arcade.common import metrics
from tickwright.arcade.common.errors import Unavailable
from tickwright.arcade.http.admin import Admin
from tickwright.arcade.http.readiness import Readiness


def monitoring_api(readiness: Readiness, admin: Admin) -> APIRouter:
    router = APIRouter()

    @router.api_route("/healthz/ready", methods=["GET", "HEAD"])
    def ready() -> JSONResponse:
        if (problem := readiness.problem()) is not None:
            return JSONResponse({"ok": False, "error": problem}, Unavailable.status)
        return JSONResponse({"ok": True})

    @router.get("/metrics", dependencies=[Depends(admin.require_token)])
    def counts() -> Response:
        return Response(metrics.exposition(), media_type=CONTENT_TYPE_LATEST)

    return router
