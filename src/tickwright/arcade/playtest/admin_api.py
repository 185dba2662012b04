"""`/api/admin`: players' data, which only the token opens."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request
from fastapi.responses import JSONResponse

from tickwright.arcade.admin import Admin
from tickwright.arcade.bodies import body_as
from tickwright.arcade.playtest.notes import Note, add_note, delete_note, notes_on
from tickwright.arcade.store import Store

Id = Annotated[str, Path(pattern=r"^[0-9a-f]{1,64}$")]


def admin_api(store: Store, admin: Admin) -> APIRouter:
    router = APIRouter(prefix="/api/admin")

    @router.get("")
    def access(request: Request) -> JSONResponse:
        refusal = admin.token_refusal(request)
        return JSONResponse({"open": refusal is None, "status": refusal.status if refusal else 200})

    for routes in (_notes(store),):
        router.include_router(routes, dependencies=[Depends(admin.require_token)])
    return router


def _notes(store: Store) -> APIRouter:
    router, database = APIRouter(), store.database

    @router.get("/runs/{run_id}/notes")
    def listed(run_id: str) -> JSONResponse:
        return JSONResponse(notes_on(database, store.info(run_id)["id"]))

    @router.post("/runs/{run_id}/notes")
    def add(run_id: str, note: Annotated[Note, body_as(Note)]) -> JSONResponse:
        return JSONResponse(add_note(database, store.info(run_id)["id"], note))

    @router.post("/notes/{note_id}/delete")
    def delete(note_id: Id) -> JSONResponse:
        delete_note(database, note_id)
        return JSONResponse({"deleted": True})

    return router
