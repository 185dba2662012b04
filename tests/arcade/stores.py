"""Looking at a whole store."""

import sqlite3
from contextlib import closing

from sqlalchemy import make_url, select

from tickwright.arcade.database.schema import metadata
from tickwright.arcade.store.run_store import Store


def opened(url):
    return closing(Store(make_url(url)))


def contents(url):
    """Every row of every table, in a form that compares alike from either database."""
    with opened(url) as store, store.database.reading() as connection:
        return {
            name: sorted((row._asdict() for row in connection.execute(select(table))), key=repr)
            for name, table in metadata.tables.items()
        }


def dump(path, script):
    with closing(sqlite3.connect(path)) as database:
        script.write_text("".join(f"{line}\n" for line in database.iterdump()).replace(" \n", "\n"), "utf-8")


def load(script, path):
    """Make a SQLite store from a dump, and give its URL."""
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script.read_text(encoding="utf-8"))
    return f"sqlite:///{path}"
