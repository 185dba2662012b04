"""Writes a store at the newest schema, with rows in every table, as SQL and as a backup.

Every later version must open both. Those of older schemas are kept.

python -m tests.arcade.stored_newest --regenerate
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.arcade.client import Client, another_device
from tests.arcade.playing import bot_run, wait_out
from tests.arcade.playtest.exported import note, playtest_file, saved_run, visit
from tests.arcade.stores import contents, dump, opened
from tests.serving import Arcade
from tickwright.arcade.database.backups import back_up
from tickwright.arcade.database.schema import VERSION, entries, shifts, track_parts
from tickwright.arcade.database.transactions import FILE_NAME, file_url

FOLDER = Path(__file__).parent
TOKEN = "the-hosts-own-token"
BROWSER = {"User-Agent": "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"}


def ask(tab, message):
    tab.socket.send(json.dumps(message))
    assert tab.receive()["type"] == "state"


def fill(client, phone):
    def post(path, by=client, **body):
        headers = BROWSER | {"Authorization": f"Bearer {TOKEN}"}
        return by.post(f"/api/{path}", json=body, headers=headers).raise_for_status().json()

    post("admin/splits/warren", a="classic", b="classic")
    post("exports", **playtest_file([saved_run(bot_run(1, "stay"))], [note()], [visit()]))
    post("visits", game="warren", stirred=True)
    run = client.new_run()["id"]
    with client.tab(run) as tab:
        wait_out(tab)
    client.new_run(daily=True)
    with client.tab(client.new_run("hunker", seed="1")["id"]) as tab:
        tab.act(0, {"type": "say", "surface": "forge", "text": "carve a spear"})
    with client.tab(client.new_run("knight", seed="1")["id"]) as tab:
        ask(tab, {"type": "press", "id": 0, "t": 0, "action": "start"})
    with client.tab(client.new_run("guild", seed="1")["id"]) as tab:
        for tick in (200, 400, 600):
            ask(tab, {"type": "advance", "to": tick})
    post("me/name", name="Ωμέγα 兎")
    post("me/join", by=phone, code=post("me/code")["code"])
    post("me/code")
    with Client(str(client.base_url), another_device()) as leaver:
        leaver.new_run(daily=True)
        post("me/delete", by=leaver)
    post("feedback", text='It\'s "too" hard;\nfar too hard.', run=run, input=3, t=2**40)
    post("errors", message="TypeError: x is null", run=run)
    post("news", email="player@example.org")
    post(f"admin/runs/{run}/notes", frame=3, text="Stayed too long.")
    return run


def regenerate():
    with TemporaryDirectory() as folder:
        with (
            Arcade(Path(folder), {"TICKWRIGHT_ADMIN_TOKEN": TOKEN}) as arcade,
            Client(arcade.url) as client,
            Client(arcade.url, another_device()) as phone,
        ):
            run = fill(client, phone)
        url = file_url(Path(folder) / FILE_NAME)
        with opened(url) as store, store.database.writing() as connection:
            connection.execute(
                track_parts.insert(), {"run": run, "name": "cursor", "seq": 0, "points": "0,0,0,0,0,0"}
            )
            # Only rivals on PostgreSQL leave any. These two are of a run that came and went.
            entry = connection.execute(entries.select()).one()._asdict()
            where = {name: entry[name] for name in ("board", "position")}
            connection.execute(shifts.insert(), [where | {"step": step} for step in (1, -1)])
        assert [name for name, rows in contents(url).items() if not rows] == [], "fill() must use every table"
        dump(Path(folder) / FILE_NAME, FOLDER / f"stored_v{VERSION}.sql")
        back_up(url, FOLDER / f"stored_v{VERSION}.backup")


if __name__ == "__main__":
    if sys.argv[1:] != ["--regenerate"]:
        sys.exit(__doc__)
    regenerate()
