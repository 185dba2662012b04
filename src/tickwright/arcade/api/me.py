"""`/api/me`: a player's name, their other devices, and their data."""

from collections.abc import Iterator
from typing import IO, Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.responses import JSONResponse, StreamingResponse

from tickwright.arcade.api.games import game_at
from tickwright.arcade.common.job_pool import JobPools
from tickwright.arcade.http.access import Access
from tickwright.arcade.http.bodies import body_as
from tickwright.arcade.http.visitors import Visitor, device_id, new_token, replace_token
from tickwright.arcade.playtest.splits import assigned_preset
from tickwright.arcade.store.names import MAX_CHARACTERS, checked_name
from tickwright.arcade.store.personal_data import erase, export, held_back
from tickwright.arcade.store.players import CODE_MINUTES, Players
from tickwright.arcade.store.run_store import Store
from tickwright.core.replay import Part

CHUNK_BYTES = 2**16


class Naming(Part):
    name: str


class Joining(Part):
    code: str


def me_api(store: Store, access: Access, pools: JobPools) -> APIRouter:
    router = APIRouter(prefix="/api/me")
    players, asking = Players(store.database), Depends(access.visitor)

    def profile(player: str) -> JSONResponse:
        return JSONResponse(players.profile(player) | {"name_limit": MAX_CHARACTERS})

    @router.get("")
    def show(me: Annotated[Visitor, asking]) -> JSONResponse:
        return profile(me.player)

    @router.get("/preset/{game_id}")
    def usual_preset(me: Annotated[Visitor, asking], game_id: str) -> JSONResponse:
        game = game_at(game_id)
        return JSONResponse(
            {"preset": assigned_preset(store.database, game, me.player) or game.manifest.default_preset}
        )

    @router.post("/name")
    def rename(me: Annotated[Visitor, asking], form: Annotated[Naming, body_as(Naming)]) -> JSONResponse:
        players.set_name(me.player, checked_name(form.name))
        return profile(me.player)

    @router.post("/code")
    def make_code(me: Annotated[Visitor, asking]) -> JSONResponse:
        return JSONResponse({"code": players.new_code(me.player), "minutes": CODE_MINUTES})

    @router.post("/join")
    def join(me: Annotated[Visitor, asking], form: Annotated[Joining, body_as(Joining)]) -> JSONResponse:
        return profile(players.join(me.player, form.code))

    @router.get("/held")
    def held(me: Annotated[Visitor, asking]) -> JSONResponse:
        return JSONResponse(held_back(store, me.player))

    @router.get("/export")
    async def download(me: Annotated[Visitor, asking]) -> StreamingResponse:
        headers = {"Content-Disposition": 'attachment; filename="tickwright-data.zip"'}
        file = await pools.whole_runs.start(me.player, lambda budget: export(store, me.player, budget))
        return StreamingResponse(_chunks(file), 200, headers, "application/zip")

    @router.post("/delete")
    def delete(me: Annotated[Visitor, asking], request: Request) -> JSONResponse:
        erase(store, me.player, device_id(token := new_token()))
        replace_token(request, token)
        return JSONResponse({"deleted": True})

    return router


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        yield from iter(lambda: file.read(CHUNK_BYTES), b"")
