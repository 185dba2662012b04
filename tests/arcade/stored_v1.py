"""Writes `stored_v1.sql`, a store at schema version 1, which every later version must open.

python -m tests.arcade.stored_v1 --regenerate
"""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.arcade.playing import actions_of, bot_run, first_run
from tickwright.arcade.database import file_url
from tickwright.arcade.live import LiveRun
from tickwright.arcade.runs import create_run, create_sequel, import_replay
from tickwright.arcade.schema import VERSION
from tickwright.arcade.store import Store

DUMP = Path(__file__).with_suffix(".sql")
BACK_TO_V1 = (
    "DROP TABLE snapshots; ALTER TABLE runs DROP COLUMN pace; UPDATE alembic_version SET version_num = '1';"
)


def fill(store):
    """A finished run, its unopened sequel, a run in progress and an imported one."""
    twin = first_run(lambda run: run.state.sequel())
    create_sequel(store, played(store, twin, actions_of(twin)))
    played(store, twin, actions_of(twin)[:5])
    import_replay(store, bot_run(8, "attack").replay())


def played(store, twin, actions):
    run = create_run(store, twin.rules, preset=None, seed=twin.seed, setup={}, ranked=False)
    live = LiveRun(store, run)
    for seq, action in enumerate(actions):
        assert live.reply(json.dumps({"type": "act", "seq": seq, "action": action}))["type"] == "state"
    return run


def regenerate():
    assert VERSION == 3, "BACK_TO_V1 must undo every migration"
    with TemporaryDirectory() as folder:
        path = Path(folder) / "store.sqlite3"
        with closing(Store(file_url(path))) as store:
            fill(store)
        with closing(sqlite3.connect(path)) as database:
            database.executescript(BACK_TO_V1)
            lines = "\n".join(database.iterdump()).splitlines()
    DUMP.write_text("".join(f"{line.rstrip()}\n" for line in lines), encoding="utf-8")


if __name__ == "__main__":
    if sys.argv[1:] != ["--regenerate"]:
        sys.exit(__doc__)
    regenerate()
