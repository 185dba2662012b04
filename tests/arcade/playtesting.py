"""An arcade in this process, whose calendar a test can turn, and people to visit it."""

import json
import secrets
from datetime import UTC, datetime, timedelta
from itertools import count

from starlette.testclient import TestClient

from tests.arcade.client import another_device
from tests.arcade.host import Host
from tickwright.arcade.common import days
from tickwright.arcade.http.visitors import COOKIE, device_id
from tickwright.arcade.live.records import Recipe
from tickwright.arcade.runs.warm_up import WarmUp
from tickwright.arcade.server.app import create_app
from tickwright.core.registry import find_game
from tickwright.core.rules import Rules

TOKEN = "open-sesame"
ADDRESS = "203.0.113.77"
DESKTOP = "Mozilla/5.0 (X11; Linux x86_64) Gecko/20100101 Firefox/140.0"
PHONE = "Mozilla/5.0 (Linux; Android 14; CUBOT X90) Chrome/130.0 Mobile Safari/537.36"
CRAWLER = "Mozilla/5.0 (compatible; Googlebot/2.1)"


class Playtest:
    def __init__(self, store, monkeypatch):
        monkeypatch.setenv("TICKWRIGHT_ADMIN_TOKEN", TOKEN)
        monkeypatch.setenv("TICKWRIGHT_RATE_SCALE", "100")
        self.store, self.app = store, create_app(store, WarmUp([]), loopback_only=False)
        self._now, readings = datetime(2030, 1, 1, 23, 30, tzinfo=UTC), count()
        monkeypatch.setattr(days, "moment", lambda: self._now + timedelta(microseconds=next(readings)))
        self.admin = Person(self)
        self.admin.headers["Authorization"] = f"Bearer {TOKEN}"

    def wait(self, **time):
        self._now += timedelta(**time)

    def person(self, agent=DESKTOP):
        return Person(self, agent)

    def read(self, path, **params):
        return self.admin.get(f"/api/admin/{path}", params=params).raise_for_status().json()

    def steps(self, **params):
        return list(self.read("funnel", **params)["steps"].values())

    def listed(self, **params):
        return [run["id"] for run in self.read("runs", **params)["runs"]]


class Person(TestClient):
    def __init__(self, playtest, agent=DESKTOP):
        self.token, self.store = another_device(), playtest.store
        self.player = device_id(self.token)
        headers = {"Cookie": f"{COOKIE}={self.token}", "User-Agent": agent}
        super().__init__(playtest.app, headers=headers, client=(ADDRESS, 1))

    def tell(self, path, **body):
        return self.post(f"/api/{path}", json=body).raise_for_status().json()

    def visit(self, game="warren", **body):
        self.tell("visits", **{"game": game, "stirred": True} | body)
        return self

    def start(self, game="warren", seed=1, *, preset=None, ranked=True, day=None):
        """As the server would, but on a known seed."""
        rules, run = Rules.choose(find_game(game), preset, {}), secrets.token_hex(8)
        setup = rules.checked_setup({}).model_dump(mode="json")
        recipe = Recipe(game, rules.revision, preset, rules.values, setup, str(seed), None, ranked, day)
        self.store.add(run, recipe, self.player)
        return run

    def play(self, actions=("stay",), run=None, **options):
        run = run or self.start(**options)
        live = Host(self.store, run)
        for seq, action in enumerate(actions, live.greeting()["seq"]):
            reply = live.reply(json.dumps({"type": "act", "seq": seq, "action": action}))
            assert reply["type"] == "state", reply["error"]
        return run
