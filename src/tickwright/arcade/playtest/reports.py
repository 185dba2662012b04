"""Keeping feedback and errors, each with the run and the moment that it is about."""

import re
import traceback
from contextlib import suppress
from datetime import timedelta
from hashlib import sha256
from pathlib import Path

from sqlalchemy import ColumnElement, Connection, Table, func, select

from tickwright.arcade.common import days
from tickwright.arcade.common.errors import Refusal, TooMany
from tickwright.arcade.database.schema import errors, feedback, runs
from tickwright.arcade.database.transactions import Database
from tickwright.arcade.playtest.devices import UNKNOWN
from tickwright.arcade.playtest.rows import MAX_TEXT, new_row, storable
from tickwright.core.game import Fields

FEEDBACK_A_DAY = 50
ERRORS_A_DAY = 20
"""From one player's pages, and as many again from the server in that player's runs."""
MAX_MESSAGE = 500
MAX_PAGE = 200


def add_feedback(database: Database, player: str, where: Fields, text: str) -> None:
    """`where` holds `device_kind`, `page`, `run`, `input` and `t`."""
    row = new_row() | where | {"player": player, "text": text, "done": False}
    row["about_run"] = row.pop("run")
    with database.writing() as connection:
        if _in_a_day(connection, feedback, feedback.c.player == player) >= FEEDBACK_A_DAY:
            raise TooMany(f"one player may send {FEEDBACK_A_DAY} messages in 24 hours. Try again tomorrow.")
        connection.execute(feedback.insert(), row)


def add_page_error(database: Database, player: str, where: Fields, message: str, stack: str) -> bool:
    """Gives whether it was kept."""
    place = re.search(r"/(?:static|games)/[\w./-]+", stack)
    row = where | {"player": player} | _error("page", message, stack, place[0] if place else "")
    return _add_error(database, row, errors.c.player == player)


def add_refused_run(database: Database, player: str, device_kind: str, problem: str) -> None:
    """Without this, a designer whose arcade lacks the export's game or revision would never know."""
    where = {"player": player, "device_kind": device_kind, "page": ""}
    error = _error("export", f"A run from an export was refused: {problem}", "", "")
    _add_error(database, where | error, errors.c.player == player)


def add_server_error(database: Database, run_id: str, error: BaseException) -> None:
    """For an exception in a live run. The log has it too, so a store that fails loses nothing."""
    frames = traceback.extract_tb(error.__traceback__)[::-1]
    places = [f"{'/'.join(Path(frame.filename).parts[-3:])} in {frame.name}" for frame in frames]
    stack = "\n".join(f"{place}, line {frame.lineno}" for place, frame in zip(places, frames, strict=True))
    with suppress(Refusal):
        with database.reading() as connection:
            run = connection.execute(select(runs).filter_by(id=run_id)).first()
        if run is None:
            return
        message = re.sub(rf"\b{run.seed}\b", "(the seed)", f"{type(error).__name__}: {error}")
        where = {"device_kind": UNKNOWN, "page": f"/play/{run.game}", "run": run_id}
        moment = {"input": run.input_count, "t": run.result["time"] if run.result else 0}
        row = where | moment | _error("server", message, stack, places[0] if places else "")
        theirs = select(runs.c.id).where(runs.c.player == run.player)
        _add_error(database, row, errors.c.player.is_(None) & errors.c.run.in_(theirs))


def _error(source: str, message: str, stack: str, place: str) -> Fields:
    """Errors are alike if they come from one place and differ only in their numbers and ids."""
    message, stack = storable(message[:MAX_MESSAGE]), storable(stack[:MAX_TEXT])
    pattern = re.sub(r"\b[0-9a-f]{8,}\b|0x[0-9a-f]+|-?\d+(?:\.\d+)?", "#", message)
    likeness = sha256(storable(f"{source}\n{place}\n{pattern}").encode()).hexdigest()[:16]
    return {"source": source, "message": message, "stack": stack, "likeness": likeness}


def _add_error(database: Database, row: Fields, is_theirs: ColumnElement[bool]) -> bool:
    with database.writing() as connection:
        if has_room := _in_a_day(connection, errors, is_theirs) < ERRORS_A_DAY:
            connection.execute(errors.insert(), new_row() | row | {"done": False})
    return has_room


def _in_a_day(connection: Connection, table: Table, is_theirs: ColumnElement[bool]) -> int:
    query = select(func.count()).where(is_theirs, table.c.created >= days.now(-timedelta(days=1)))
    return connection.execute(query).scalar_one()
