"""All that the store holds about one player, to hand over or to erase.

Tables are found by their columns, so a new one is covered as soon as it has a `player` or a `run`.
"""

import json
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from sqlalchemy import select

from tickwright.arcade.common.budget import Budget
from tickwright.arcade.database.board_entries import withdraw
from tickwright.arcade.database.schema import carry_codes, devices, entries, metadata, runs
from tickwright.arcade.live.records import RunInfo
from tickwright.arcade.store.daily_tries import forget_old_tries, pass_on_tries
from tickwright.arcade.store.players import lock_runs
from tickwright.arcade.store.run_store import Store
from tickwright.core.errors import BadInput
from tickwright.core.game import Fields


def held_back(store: Store, player: str) -> list[Fields]:
    """The runs whose replays an export would leave out now."""
    shown = ("id", "game", "day", "over", "summary")
    secret = (run for run in store.recent(player) if run["seed"] is None)
    return [{name: dict(run)[name] for name in shown} | {"until": _secret_until(run)} for run in secret]


def _secret_until(run: RunInfo) -> str:
    return "the run is over" if run["day"] is None else f"{run['day']} ends, at midnight UTC"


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
                    left_out[run["id"]] = f"its seed is secret until {_secret_until(run)}."
                elif replay := store.replay(run["id"]):
                    archive.writestr(f"replays/{run['game']}-{run['id']}.json", replay.text())
            except BadInput as error:
                left_out[run["id"]] = str(error)
        document = {"runs": listed, "replays_left_out": left_out, **rows}
        archive.writestr("player.json", json.dumps(document, indent=1, ensure_ascii=False))
    file.seek(0)
    return file


def erase(store: Store, player: str, next_device: str | None = None) -> None:
    """`next_device` is the id under which the asker goes on."""
    theirs = select(runs.c.id).where(runs.c.player == player)
    with store.database.writing() as connection:
        lock_runs(connection, player)
        joined = connection.scalars(select(devices.c.device).filter_by(player=player)).all()
        forget_old_tries(connection)
        pass_on_tries(connection, player, {player, next_device or player, *joined})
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
    store.database.scrub()
