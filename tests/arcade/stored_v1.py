"""Writes `stored_v1.sql`, a store at schema version 1, which every later version must open.

python -m tests.arcade.stored_v1 --regenerate
"""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.arcade.host import Host
from tests.arcade.playing import actions_of, bot_run, first_run
from tests.arcade.stores import dump
from tickwright.arcade.database.migrating import migrate
from tickwright.arcade.database.transactions import Database, file_url
from tickwright.arcade.runs.starting import create_run, create_sequel, import_replay
from tickwright.arcade.store.run_store import Store

DUMP = Path(__file__).with_suffix(".sql")
COLUMNS = (
    "id, origin, parent, game, revision, preset, (SELECT dials FROM rule_sets WHERE id = rule_set), setup, "
    "seed, bot, ranked, tracks, fence, input_count, touched, result, summary, sequel"
)


def fill(store):
    """A finished run, its unopened sequel, a run in progress and an imported one."""
    twin = first_run(lambda run: run.state.sequel())
    create_sequel(store, played(store, twin, actions_of(twin)))
    played(store, twin, actions_of(twin)[:5])
    import_replay(store, bot_run(8, "attack").replay())


def played(store, twin, actions):
    run = create_run(store, twin.rules, preset=None, seed=twin.seed, setup={}, ranked=False)
    live = Host(store, run)
    for seq, action in enumerate(actions):
        assert live.reply(json.dumps({"type": "act", "seq": seq, "action": action}))["type"] == "state"
    return run


def regenerate():
    with TemporaryDirectory() as folder:
        new, old = Path(folder) / "new.sqlite3", Path(folder) / "old.sqlite3"
        with closing(Store(file_url(new))) as store:
            fill(store)
        with closing(Database(file_url(old), as_found=True)) as database, database.rebuilding() as connection:
            migrate(connection, to=1)
        with closing(sqlite3.connect(old)) as copy, copy:
            copy.execute("ATTACH ? AS newest", [str(new)])
            copy.execute(f"INSERT INTO main.runs SELECT {COLUMNS} FROM newest.runs")
            copy.execute("INSERT INTO main.inputs SELECT run, seq, input, checkpoint FROM newest.inputs")
        dump(old, DUMP)


if __name__ == "__main__":
    if sys.argv[1:] != ["--regenerate"]:
        sys.exit(__doc__)
    regenerate()
