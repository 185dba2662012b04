"""How fast the admin's views and the boards answer once a crowd has played, on a real server over loopback.

    python -m benchmarks.crowd [--runs N] [--postgres | --keep FILE] [--exports]

The runs are made up and written in bulk: they have no inputs, and do not replay. They go into the store that
TICKWRIGHT_DATABASE_URL names, if it is empty, and otherwise into a temporary one. Boards are asked for by
the player who is last on them.
"""

import argparse
import os
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil
from sqlalchemy import URL, func, make_url, select

from benchmarks.crowd_rows import LAST_DEVICE, fill
from benchmarks.machine import print_machine
from tests.arcade.client import Client
from tests.postgres import Postgres
from tests.serving import Arcade
from tickwright.arcade.database.schema import boards, entries, metadata, runs
from tickwright.arcade.database.transactions import FILE_NAME, Database, configured_url, file_url

TOKEN = "the-benchmark"
REPEATS = 15
PLACES = 10


def is_empty(url: URL) -> bool:
    with closing(Database(url)) as database, database.reading() as connection:
        counts = (select(func.count()).select_from(table) for table in metadata.sorted_tables)
        return not any(map(connection.scalar, counts))


def board_sizes(database: Database) -> Counter[str]:
    sizes = select(boards.c.game, func.count()).join_from(boards, entries, entries.c.board == boards.c.id)
    with database.reading() as connection:
        rows = connection.execute(sizes.group_by(boards.c.game).order_by(boards.c.game))
        return Counter({game: size for game, size in rows})  # noqa: C416


def check_places(client: Client, entered: Counter[str]) -> None:
    """Against a plain count. A board of endings shows no places."""
    for game, count in entered.items():
        page = client.read(f"/api/boards/{game}", limit=1, page=count)
        ((run,),) = (board["runs"] for board in page["boards"])
        assert run["mine"], game
        assert not page["ranking"] or run["place"] == page["boards"][0]["my_place"] == count, game


def paths(client: Client, entered: Counter[str]) -> dict[str, str]:
    busiest = entered.most_common(1)[0][0]
    views = {
        "funnel": "funnel",
        "funnel of one game": f"funnel?game={busiest}",
        "endings": f"endings/{busiest}",
        "endings, on tablets, of those who left": f"endings/{busiest}?kind=never_returned&device=tablet",
        "runs": "runs",
        "runs, the next page": f"runs?before={client.read('/api/admin/runs')['next'] or ''}",
        "first runs of players who never came back": f"runs?game={busiest}&kind=never_returned",
        "runs with feedback": "runs?kind=feedback",
        "runs, with a filter that none matches": f"runs?game={busiest}&outcome=none",
        "feedback": "feedback",
        "errors": "errors",
        "names": "names",
        "names, searched": "names?search=nobody",
    }
    found = {name: f"/api/admin/{path}" for name, path in views.items()}
    for game, count in entered.items():
        last = -(-count // PLACES)
        for place, page in {"first": 1, "middle": (last + 1) // 2, "last": last}.items():
            found[f"{game}'s board of {count:,}, {place} page"] = (
                f"/api/boards/{game}?limit={PLACES}&page={page}"
            )
    return found


def measure(client: Client, server: psutil.Process, path: str) -> str:
    times, before = [], sum(server.cpu_times()[:2])
    for _ in range(REPEATS):
        began = perf_counter()
        reply = client.get(path).raise_for_status()
        times.append(1000 * (perf_counter() - began))
    work = 1000 * (sum(server.cpu_times()[:2]) - before) / REPEATS
    assert all(board["runs"] for board in reply.json().get("boards", [])), path
    return f"{median(times):7.0f} {max(times):7.0f} {work:11.0f}"


def export(client: Client, server: psutil.Process, ending: str) -> str:
    began, size, before = perf_counter(), 0, server.memory_info().rss
    most = before
    with client.stream("GET", f"/api/admin/export/runs.{ending}") as reply:
        for chunk in reply.raise_for_status().iter_bytes():
            size, most = size + len(chunk), max(most, server.memory_info().rss)
    seconds, growth = perf_counter() - began, most - before
    return f"{seconds:.1f} s, {size / 2**20:.0f} MiB; the server grew by {growth / 2**20:.0f} MiB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--runs", type=int, default=1_000_000)
    parser.add_argument("--exports", action="store_true", help="also time the export of every run")
    store = parser.add_mutually_exclusive_group()
    store.add_argument("--postgres", action="store_true", help="start a throw-away PostgreSQL")
    store.add_argument("--keep", type=Path, metavar="FILE", help="a SQLite file, filled only if it is empty")
    options = parser.parse_args()
    print_machine()
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory()))
        url = file_url(home / FILE_NAME)
        if options.postgres:
            url = make_url(stack.enter_context(Postgres(is_durable=True)).fresh_url())
        elif options.keep:
            url = file_url(options.keep.resolve())
        elif os.environ.get("TICKWRIGHT_DATABASE_URL") and is_empty(configured_url()):
            url = configured_url()
        with closing(Database(url)) as database:
            if is_empty(url):
                fill(database, options.runs)
            entered = board_sizes(database)
            with database.reading() as connection:
                stored = connection.scalar(select(func.count()).select_from(runs))
        print(f"{stored:,} runs on {url.get_backend_name()}")
        settings = {"TICKWRIGHT_ADMIN_TOKEN": TOKEN, "TICKWRIGHT_DATABASE_URL": url.render_as_string(False)}
        arcade = stack.enter_context(Arcade(home, settings))
        (server,) = (child for child in psutil.Process().children() if str(arcade.port) in child.cmdline())
        client = stack.enter_context(Client(arcade.url, LAST_DEVICE))
        client.headers["Authorization"] = f"Bearer {TOKEN}"
        client.wait_until_warm()
        check_places(client, entered)
        print(f"{f'ms, over {REPEATS} requests':52}  median slowest  server CPU", flush=True)
        for name, path in paths(client, entered).items():
            print(f"{name:52} {measure(client, server, path)}", flush=True)
        for ending in ("csv", "parquet") if options.exports else ():
            print(f"runs.{ending}: {export(client, server, ending)}", flush=True)


if __name__ == "__main__":
    main()
