"""What a player's pages send: word of a visit, feedback, errors and a sign-up for news."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.responses import JSONResponse
from pydantic import Field

from tickwright.arcade.api.games import game_at
from tickwright.arcade.common.errors import NotFound
from tickwright.arcade.http.access import Access
from tickwright.arcade.http.bodies import body_as
from tickwright.arcade.http.visitors import Visitor
from tickwright.arcade.live.records import is_earned
from tickwright.arcade.playtest import news, reports
from tickwright.arcade.playtest.devices import device_kind
from tickwright.arcade.playtest.rows import MAX_TEXT, Writing, storable
from tickwright.arcade.playtest.visits import arrive
from tickwright.arcade.store.run_store import Store
from tickwright.core.game import Fields
from tickwright.core.replay import Part


class Arrival(Part):
    game: str | None = None
    run: str | None = None
    touch: bool = False
    stirred: bool = False


class Report(Part):
    page: str = Field(default="", max_length=reports.MAX_PAGE)
    touch: bool = False
    run: str | None = None
    input: int | None = Field(default=None, ge=0, lt=2**31)
    t: int | None = Field(default=None, ge=0, lt=2**53)


class Feedback(Report):
    text: Writing


class PageError(Report):
    message: str = Field(min_length=1, max_length=reports.MAX_MESSAGE)
    stack: str = Field(default="", max_length=MAX_TEXT)


class SignUp(Part):
    email: str = Field(max_length=news.MAX_EMAIL)


def reports_api(store: Store, access: Access) -> APIRouter:
    router = APIRouter(prefix="/api")
    database, asking = store.database, Depends(access.visitor)

    def where(me: Visitor, request: Request, report: Report) -> Fields:
        place = {"device_kind": device_kind(request, touch=report.touch), "page": storable(report.page)}
        # A run that is not theirs to read is left off. The report may well be about that.
        with suppress(NotFound):
            if report.run is not None:
                return place | {
                    "run": access.readable(me, report.run)["id"],
                    "input": report.input,
                    "t": report.t,
                }
        return place | {"run": None}

    @router.post("/visits")
    def visit(
        me: Annotated[Visitor, asking], request: Request, form: Annotated[Arrival, body_as(Arrival)]
    ) -> JSONResponse:
        # A link to a broken game, or to a run that could never count, is no visit.
        with suppress(NotFound):
            game = None if form.game is None else game_at(form.game)
            run = None if form.run is None else access.readable(me, form.run)
            if run is None or (is_earned(run) and run["mine"]):
                arrive(
                    database, me.player, game, device_kind(request, touch=form.touch), stirred=form.stirred
                )
        return JSONResponse({})

    @router.post("/feedback")
    def send_feedback(
        me: Annotated[Visitor, asking], request: Request, form: Annotated[Feedback, body_as(Feedback)]
    ) -> JSONResponse:
        reports.add_feedback(database, me.player, where(me, request, form), form.text)
        return JSONResponse({"kept": True})

    @router.post("/errors")
    def send_error(
        me: Annotated[Visitor, asking], request: Request, form: Annotated[PageError, body_as(PageError)]
    ) -> JSONResponse:
        place = where(me, request, form)
        return JSONResponse(
            {"kept": reports.add_page_error(database, me.player, place, form.message, form.stack)}
        )

    @router.get("/news")
    def signed_up(me: Annotated[Visitor, asking]) -> JSONResponse:
        return JSONResponse({"emails": news.emails_of(database, me.player)})

    @router.post("/news")
    def sign_up(me: Annotated[Visitor, asking], form: Annotated[SignUp, body_as(SignUp)]) -> JSONResponse:
        news.sign_up(database, me.player, form.email)
        return signed_up(me)

    @router.post("/news/withdraw")
    def withdraw(me: Annotated[Visitor, asking]) -> JSONResponse:
        news.withdraw(database, me.player)
        return signed_up(me)

    return router
