"""The admin's notes on a replay's timeline."""

from pydantic import Field
from sqlalchemy import func, select

from tickwright.arcade.common.errors import Conflict, NotFound
from tickwright.arcade.database.schema import notes
from tickwright.arcade.database.transactions import Database
from tickwright.arcade.playtest.rows import Writing, new_row
from tickwright.core.errors import quoted
from tickwright.core.game import Fields
from tickwright.core.replay import Part

MAX_NOTES_A_RUN = 500


class Note(Part):
    frame: int = Field(ge=0, lt=2**31)
    text: Writing


def notes_on(database: Database, run_id: str) -> list[Fields]:
    query = select(notes.c.id, notes.c.frame, notes.c.text, notes.c.created).filter_by(run=run_id)
    with database.reading() as connection:
        return [row._asdict() for row in connection.execute(query.order_by(notes.c.frame, notes.c.created))]


def add_note(database: Database, run_id: str, note: Note) -> Fields:
    row = new_row() | note.model_dump()
    with database.writing() as connection:
        held = connection.execute(select(func.count()).where(notes.c.run == run_id)).scalar_one()
        if held >= MAX_NOTES_A_RUN:
            raise Conflict(f"a run holds at most {MAX_NOTES_A_RUN} notes. Delete one first.")
        connection.execute(notes.insert(), row | {"run": run_id})
    return row


def delete_note(database: Database, note_id: str) -> None:
    with database.writing() as connection:
        if connection.execute(notes.delete().filter_by(id=note_id)).rowcount == 0:
            raise NotFound(f"there is no note {quoted(note_id)}.")
