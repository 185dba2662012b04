"""`/api/admin`: players' data, which only the token opens."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request
from fastapi.responses import JSONResponse, StreamingResponse

from tickwright.arcade.api.games import game_at
from tickwright.arcade.common.errors import NotFound
from tickwright.arcade.database.transactions import Database
from tickwright.arcade.http.admin import Admin, admin_status
from tickwright.arcade.http.bodies import body_as
from tickwright.arcade.playtest import inbox
from tickwright.arcade.playtest.endings import endings
from tickwright.arcade.playtest.exports import SHEETS, as_csv, as_parquet
from tickwright.arcade.playtest.funnel import PlayerFilter, funnel
from tickwright.arcade.playtest.listing import Listing, RunFilter, list_runs
from tickwright.arcade.playtest.notes import Note, add_note, delete_note, notes_on
from tickwright.arcade.playtest.returns import returns
from tickwright.arcade.playtest.rows import Cursor
from tickwright.arcade.playtest.split_results import split_results
from tickwright.arcade.playtest.splits import start_split, stop_split
from tickwright.arcade.store.players import Players
from tickwright.arcade.store.run_store import Store
from tickwright.core.errors import unknown
from tickwright.core.replay import Part

Id = Annotated[str, Path(pattern=r"^[0-9a-f]{1,64}$")]
FORMATS = {
    "csv": (as_csv, "text/csv; charset=utf-8"),
    "parquet": (as_parquet, "application/vnd.apache.parquet"),
}


class Marking(Part):
    done: bool


class Hiding(Part):
    hidden: bool


class Split(Part):
    a: str
    b: str


def admin_api(store: Store, admin: Admin) -> APIRouter:
    router = APIRouter(prefix="/api/admin")

    @router.get("")
    def access(request: Request) -> JSONResponse:
        return JSONResponse(admin_status(admin.token_refusal(request)))

    for routes in (_figures(store.database), _splits(store.database), _inbox(store.database), _notes(store)):
        router.include_router(routes, dependencies=[Depends(admin.require_token)])
    return router


def _figures(database: Database) -> APIRouter:
    router = APIRouter()

    @router.get("/funnel")
    def show_funnel(among: Annotated[PlayerFilter, Query()]) -> JSONResponse:
        if among.game:
            game_at(among.game)
        return JSONResponse(funnel(database, among))

    @router.get("/returns")
    def show_returns(among: Annotated[PlayerFilter, Query()]) -> JSONResponse:
        if among.game:
            game_at(among.game)
        return JSONResponse(returns(database, among))

    @router.get("/endings/{game_id}")
    def show_endings(game_id: str, choice: Annotated[RunFilter, Query()]) -> JSONResponse:
        return JSONResponse(endings(database, game_at(game_id), choice))

    @router.get("/runs")
    def show_runs(listing: Annotated[Listing, Query()]) -> JSONResponse:
        return JSONResponse(list_runs(database, listing))

    @router.get("/export/{table}.{ending}")
    def export(table: str, ending: str) -> StreamingResponse:
        if table not in SHEETS:
            raise NotFound(str(unknown("table", table, SHEETS)))
        if ending not in FORMATS:
            raise NotFound(str(unknown("format", ending, FORMATS)))
        write, media_type = FORMATS[ending]
        headers = {"Content-Disposition": f'attachment; filename="tickwright-{table}.{ending}"'}
        return StreamingResponse(write(database, SHEETS[table]), 200, headers, media_type)

    return router


def _splits(database: Database) -> APIRouter:
    router = APIRouter()

    @router.get("/splits/{game_id}")
    def show_splits(game_id: str) -> JSONResponse:
        return JSONResponse(split_results(database, game_at(game_id)))

    @router.post("/splits/{game_id}")
    def start(game_id: str, form: Annotated[Split, body_as(Split)]) -> JSONResponse:
        return JSONResponse(start_split(database, game_at(game_id), (form.a, form.b)))

    @router.post("/splits/{split_id}/stop")
    def stop(split_id: Id) -> JSONResponse:
        stop_split(database, split_id)
        return JSONResponse({"stopped": True})

    return router


def _inbox(database: Database) -> APIRouter:
    router, players = APIRouter(), Players(database)

    @router.get("/feedback")
    def show_feedback(tray: Annotated[inbox.FeedbackList, Query()]) -> JSONResponse:
        return JSONResponse(inbox.list_feedback(database, tray))

    @router.post("/feedback/{feedback_id}")
    def mark_feedback(feedback_id: Id, form: Annotated[Marking, body_as(Marking)]) -> JSONResponse:
        inbox.mark_feedback(database, feedback_id, done=form.done)
        return JSONResponse(form.model_dump())

    @router.get("/errors")
    def show_errors(tray: Annotated[inbox.InboxList, Query()]) -> JSONResponse:
        return JSONResponse(inbox.list_errors(database, tray))

    @router.post("/errors/{likeness}")
    def mark_errors(likeness: Id, form: Annotated[Marking, body_as(Marking)]) -> JSONResponse:
        inbox.mark_errors(database, likeness, done=form.done)
        return JSONResponse(form.model_dump())

    @router.get("/names")
    def show_names(
        search: Annotated[str, Query(max_length=400)] = "", before: Annotated[Cursor, Query()] = ""
    ) -> JSONResponse:
        return JSONResponse(inbox.list_names(database, search, before))

    @router.post("/names/{player}")
    def hide_name(player: Id, form: Annotated[Hiding, body_as(Hiding)]) -> JSONResponse:
        if not any(players.profile(player).values()):
            raise NotFound("that player has no name, or has deleted their data.")
        players.hide_name(player, hidden=form.hidden)
        return JSONResponse(form.model_dump())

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
