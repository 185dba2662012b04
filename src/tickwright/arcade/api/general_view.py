"""What the general view asks about a live run: its legal actions, a bot's choice, and words as an action.

These only read. Whatever is then done goes over the run's socket, as it does from any game's own screen.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated

from fastapi import APIRouter, Depends
from fastapi.responses import JSONResponse

from tickwright.arcade.api.games import game_at
from tickwright.arcade.common.errors import Conflict, NotFound
from tickwright.arcade.http.access import Access
from tickwright.arcade.http.bodies import body_as
from tickwright.arcade.http.visitors import Visitor
from tickwright.arcade.live.records import RunInfo, require_playable
from tickwright.arcade.runs import general_view
from tickwright.arcade.runs.descriptions import has_own_view
from tickwright.arcade.runs.general_view import Words
from tickwright.arcade.store.run_store import Store
from tickwright.core.errors import IllegalAction
from tickwright.core.replay import Replay
from tickwright.core.run import Run

KEPT_RUNS = 64


def general_api(store: Store, access: Access) -> APIRouter:
    router = APIRouter(prefix="/api/runs/{run_id}")
    followers = _Followers(store)

    def own_run(me: Annotated[Visitor, Depends(access.visitor)], run_id: str) -> RunInfo:
        info = access.owned(me, run_id)
        if has_own_view(game_at(info["game"])):
            raise NotFound("this game has a screen of its own, and only the general view is told this.")
        require_playable(info)
        return info

    @router.get("/actions")
    def actions(info: Annotated[RunInfo, Depends(own_run)]) -> JSONResponse:
        with followers.following(info["id"]) as run:
            return JSONResponse(general_view.offer(run))

    @router.get("/choice")
    def choice(info: Annotated[RunInfo, Depends(own_run)], bot: str) -> JSONResponse:
        with followers.following(info["id"]) as run:
            return JSONResponse(general_view.choice(run, bot, is_ranked=info["ranked"]))

    @router.post("/intent")
    def intent(
        info: Annotated[RunInfo, Depends(own_run)], words: Annotated[Words, body_as(Words)]
    ) -> JSONResponse:
        return JSONResponse(general_view.intent(game_at(info["game"]), words))

    return router


class _Followers:
    """Runs kept in step with their logs, so that a question simulates only the inputs since the last."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._kept: dict[str, Run] = {}
        self._lock = threading.Lock()

    @contextmanager
    def following(self, run_id: str) -> Iterator[Run]:
        # Taken out while it is in use, so that two requests never share one.
        with self._lock:
            run = self._kept.pop(run_id, None)
        run = run or self._store.recipe(run_id).start()
        if replay := self._store.replay(run_id):
            _catch_up(run, replay)
        yield run
        with self._lock:
            self._kept[run_id] = run
            if len(self._kept) > KEPT_RUNS:
                del self._kept[next(iter(self._kept))]


def _catch_up(run: Run, replay: Replay) -> None:
    with suppress(IllegalAction):
        for given in replay.inputs[len(run.inputs) :]:
            run.take(given)
        run.advance(replay.result.time)
    if run.state_hash != replay.result.state_hash:
        raise Conflict("this run no longer replays under these rules.")
