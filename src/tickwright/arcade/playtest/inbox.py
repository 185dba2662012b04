"""Feedback, errors and names, as the admin reads them. Each list has the latest first."""

from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Select, func, select, true

from tickwright.arcade.common.errors import NotFound
from tickwright.arcade.database.schema import errors, feedback, players
from tickwright.arcade.database.transactions import Database
from tickwright.arcade.playtest.rows import PAGE, Cursor, is_before, paged, storable
from tickwright.core.errors import quoted
from tickwright.core.game import Fields

EXAMPLES = 5


class InboxList(BaseModel):
    done: bool = False
    before: Cursor = ""


class FeedbackList(InboxList):
    source: Literal["", "arcade", "export"] = ""


def list_feedback(database: Database, tray: FeedbackList) -> Fields:
    shown = (column for column in feedback.c if column.name != "about_run")
    query = select(*shown, feedback.c.about_run.label("run"), players.c.name)
    query = query.outerjoin_from(feedback, players, players.c.player == feedback.c.player)
    in_tray = (feedback.c.done == tray.done) & (feedback.c.source == tray.source if tray.source else true())
    with database.reading() as connection:
        rows = connection.execute(_page(query.where(in_tray), feedback.c.created, feedback.c.id, tray.before))
        return paged("feedback", rows.all()) | {
            "count": connection.scalar(select(func.count()).where(in_tray))
        }


def list_errors(database: Database, tray: InboxList) -> Fields:
    """In groups of like ones. A group that was done is open again if the error comes back."""
    open_reports = func.count().filter(~errors.c.done)
    groups = (
        select(
            errors.c.likeness.label("id"),
            func.count().label("reports"),
            func.count(errors.c.run.distinct()).label("runs"),
            func.min(errors.c.created).label("first_seen"),
            func.max(errors.c.created).label("created"),
        )
        .group_by(errors.c.likeness)
        .having(open_reports == 0 if tray.done else open_reports > 0)
        .subquery()
    )
    latest = select(
        *errors.c["created", "device_kind", "page", "run", "input", "t", "source", "message", "stack"]
    )
    latest = latest.order_by(errors.c.created.desc()).limit(EXAMPLES)
    with database.reading() as connection:
        rows = connection.execute(_page(select(groups), groups.c.created, groups.c.id, tray.before))
        found = paged("errors", rows.all())
        for group in found["errors"]:
            alike = connection.execute(latest.where(errors.c.likeness == group["id"]))
            group["latest"] = [row._asdict() for row in alike]
        return found | {"count": connection.scalar(select(func.count()).select_from(groups))}


def mark_feedback(database: Database, feedback_id: str, *, done: bool) -> None:
    with database.writing() as connection:
        if not connection.execute(feedback.update().filter_by(id=feedback_id).values(done=done)).rowcount:
            raise NotFound(f"there is no feedback {quoted(feedback_id)}.")


def mark_errors(database: Database, likeness: str, *, done: bool) -> None:
    with database.writing() as connection:
        if not connection.execute(errors.update().filter_by(likeness=likeness).values(done=done)).rowcount:
            raise NotFound(f"there is no group of errors {quoted(likeness)}.")


def list_names(database: Database, search: str, before: str) -> Fields:
    shown = (
        players.c.player.label("id"),
        players.c.named.label("created"),
        players.c.name_hidden.label("hidden"),
    )
    query = select(*shown, players.c.name).where(players.c.name.is_not(None))
    if search:
        query = query.where(players.c.name.icontains(storable(search), autoescape=True))
    with database.reading() as connection:
        return paged(
            "names", connection.execute(_page(query, players.c.named, players.c.player, before)).all()
        )


def _page(query: Select[Any], time: ColumnElement[str], key: ColumnElement[str], before: str) -> Select[Any]:
    return query.where(is_before(before, time, key)).order_by(time.desc(), key.desc()).limit(PAGE + 1)
