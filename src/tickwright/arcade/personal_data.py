"""All that the store holds about one player, to hand over or to erase.

Tables are found by their columns, so a new one is covered as soon as it has a `player` or a `run`.
"""

import json
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from sqlalchemy import select

from tickwright.arcade.boards import withdraw
from tickwright.arcade.heavy import Budget
from tickwright.arcade.players import lock_runs
from tickwright.arcade.schema import carry_codes, devices, entries, metadata, runs
from tickwright.arcade.store import Store
from tickwright.core.errors import BadInput


def export(store: Store, player: str, budget: Budget | None = None) -> IO[bytes]:
    """A ZIP file, open at its start. A replay whose seed is still secret stays behind."""
    listed, budget = store.recent(player), budget or Budget()
    tables = [t for t in metadata.sorted_tables if "player" in t.c and t not in (runs, devices, carry_codes)]
    with store.database.reading() as connection:
        rows = {
            table.name: [row._asdict() for row in connection.execute(select(table).filter_by(player=player))]
            for table in tables
        }
    file = TemporaryFile()  # noqa: SIM115
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        left_out = {}
        for run in listed:
            try:
                budget.check()
                if run["seed"] is None:
                    left_out[run["id"]] = "its seed is secret until the run, or its day, is over."
                elif replay := store.replay(run["id"]):
                    archive.writestr(f"replays/{run['game']}-{run['id']}.json", replay.text())
            except BadInput as error:
                left_out[run["id"]] = str(error)
        document = {"runs": listed, "replays_left_out": left_out, **rows}
        archive.writestr("player.json", json.dumps(document, indent=1, ensure_ascii=False))
    file.seek(0)
    return file


def erase(store: Store, player: str) -> None:
    theirs = select(runs.c.id).where(runs.c.player == player)
    with store.database.writing() as connection:
        lock_runs(connection, player)
        # Fenced first, so that an open tab cannot add an input halfway through.
        connection.execute(runs.update().where(runs.c.player == player).values(fence=runs.c.fence + 1))
        connection.execute(runs.update().where(runs.c.parent.in_(theirs)).values(parent=None))
        for table in reversed(metadata.sorted_tables):
            if table is entries:
                withdraw(connection, entries.c.run.in_(theirs))
            elif "run" in table.c:
                connection.execute(table.delete().where(table.c.run.in_(theirs)))
            if "player" in table.c:
                connection.execute(table.delete().where(table.c.player == player))
