"""A finished run's turning points, for the viewer."""

import json
import math
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import Response, StreamingResponse
from limits import RateLimitItemPerHour
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from tickwright.arcade.common.errors import Conflict, TooMany
from tickwright.arcade.http.access import Access, check_no_secrets
from tickwright.arcade.http.throttle import rate_scale
from tickwright.arcade.http.visitors import Visitor, address_of
from tickwright.arcade.runs.turning_points.jobs import Jobs
from tickwright.arcade.runs.warm_up import WarmUp
from tickwright.arcade.store.run_store import Store

SEARCHES_AN_HOUR = 60
"""From one address, since a new cookie is a new player."""


def turning_points_api(store: Store, access: Access, warm_up: WarmUp) -> APIRouter:
    router, jobs = APIRouter(), Jobs(store, lambda: warm_up.is_stopping)
    counts = FixedWindowRateLimiter(MemoryStorage())
    quota = RateLimitItemPerHour(math.ceil(SEARCHES_AN_HOUR * rate_scale()))

    @router.post("/runs/{run_id}/turning-points")
    async def search(
        me: Annotated[Visitor, Depends(access.visitor)], run_id: str, request: Request
    ) -> Response:
        """Progress comes in the one reply, since a second request could reach another process."""
        info = await run_in_threadpool(access.readable, me, run_id)
        check_no_secrets(info)
        if not info["over"]:
            raise Conflict("only a finished run has turning points.")
        await warm_up.finished(info["game"])

        def allow_one() -> None:
            if not counts.hit(quota, address_of(request)):
                raise TooMany(
                    f"one address may have {quota.amount:,} runs searched an hour. Try again later."
                )

        news = jobs.news_of(jobs.job_for(run_id, me.player, allow_one))
        lines = (json.dumps(each) + "\n" async for each in news)
        return StreamingResponse(
            lines, media_type="application/x-ndjson", headers={"X-Accel-Buffering": "no"}
        )

    return router
