"""The Lab's API and the admin's door. The application runs in this process, so any client can be acted."""

import asyncio
import shutil
from collections import Counter
from statistics import mean

import httpx
import pytest

from tickwright.arcade.api import lab as lab_routes
from tickwright.arcade.http import owner
from tickwright.arcade.http.admin import TOKEN_SETTING
from tickwright.arcade.runs.warm_up import WarmUp
from tickwright.arcade.server.app import create_app
from tickwright.core.bots import playing
from tickwright.core.bots.names import find_bot
from tickwright.core.rules import Rules
from tickwright.core.run import Run
from tickwright.lab.studies import previews

# These test rules and pages more than SQL.
pytestmark = pytest.mark.databases("sqlite")

SEEDS = 12
TOKEN = "clé du 兔"
STRANGER = "192.0.2.7"


class Lab:
    def __init__(self, store, *, loopback_only=True, address="127.0.0.1", headers=None, secret=None):
        self._cookies = {owner.COOKIE: owner.owner_secret() if secret is None else secret}
        self._app = create_app(store, WarmUp([]), loopback_only=loopback_only)
        self._address, self._headers = address, headers

    def ask(self, method, path, **options):
        async def exchange():
            transport = httpx.ASGITransport(self._app, client=(self._address, 1))
            async with httpx.AsyncClient(
                transport=transport, base_url="http://localhost", cookies=self._cookies
            ) as client:
                return await client.request(method, path, headers=self._headers, **options)

        return asyncio.run(exchange())

    def preview(self, **order):
        return self.ask("POST", "/api/lab/preview", json={"game": "drip", **order})

    def whole(self, **order):
        for _ in range(SEEDS):
            reply = self.preview(**order).raise_for_status().json()
            if reply["games"] == reply["of"]:
                return reply
        raise AssertionError("the preview never became whole")


@pytest.fixture(autouse=True)
def _few_seeds(monkeypatch, drip):
    monkeypatch.setattr(lab_routes, "SEEDS", SEEDS)
    # Only this process knows the toy game. The tests in lab/ use the real thing.
    monkeypatch.setattr(lab_routes, "PreviewProcess", previews.Previews)


@pytest.fixture
def lab(store):
    return Lab(store)


@pytest.fixture
def played(monkeypatch):
    """Every seed that a preview plays."""
    seeds, play_batch = [], previews.play_batch
    monkeypatch.setattr(previews, "play_batch", lambda job: seeds.extend(job.seeds) or play_batch(job))
    return seeds


def bearer(token):
    return {"Authorization": f"Bearer {token}".encode()}


@pytest.mark.parametrize(
    ("token", "visitor", "status"),
    [
        ("", {}, 200),
        ("", {"address": "::1"}, 200),
        ("", {"address": STRANGER}, 403),
        ("", {"secret": ""}, 403),
        ("", {"secret": "a-guess".ljust(43, "-")}, 403),
        ("", {"loopback_only": False}, 403),
        ("", {"loopback_only": False, "address": STRANGER, "headers": bearer("")}, 403),
        ("  ", {"loopback_only": False, "headers": bearer("  ")}, 403),
        *[
            ("", {"headers": {name: "127.0.0.1"}}, 403)
            for name in ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Port", "CF-Connecting-IP")
        ],
        (TOKEN, {"headers": bearer(TOKEN)}, 200),
        (TOKEN, {"loopback_only": False, "address": STRANGER, "headers": bearer(TOKEN) | {"Via": "x"}}, 200),
        (TOKEN, {}, 401),
        (TOKEN, {"headers": bearer("")}, 401),
        (TOKEN, {"headers": bearer(TOKEN[:-1])}, 401),
        (TOKEN, {"headers": bearer(TOKEN + "s")}, 401),
        (TOKEN, {"headers": {"Authorization": f"Basic {TOKEN}".encode()}}, 401),
    ],
)
def test_every_route_admits_only_the_admin(store, monkeypatch, played, token, visitor, status):
    monkeypatch.setenv(TOKEN_SETTING, token)
    lab = Lab(store, **visitor)
    replies = [lab.ask("GET", "/lab"), lab.ask("GET", "/api/lab/games/drip"), lab.preview()]
    assert [reply.status_code for reply in replies] == [status] * 3
    assert [reply.headers.get("WWW-Authenticate") for reply in replies] == [{401: "Bearer"}.get(status)] * 3
    assert lab.ask("GET", "/api/lab").json() == {"open": status == 200, "status": status}
    assert bool(played) == (status == 200)
    assert lab.ask("GET", "/api/games/drip/dials").status_code == 200


@pytest.mark.parametrize(
    ("token", "headers", "words"),
    [
        ("", {}, TOKEN_SETTING),
        (TOKEN, {}, "needs the admin token"),
        (TOKEN, bearer("x"), "not the admin token"),
    ],
)
def test_a_refusal_says_why(store, monkeypatch, token, headers, words):
    monkeypatch.setenv(TOKEN_SETTING, token)
    assert words in Lab(store, loopback_only=False, headers=headers).preview().json()["error"]


def test_the_bench_names_the_bot_the_score_and_the_first_dials(lab):
    bench = lab.ask("GET", "/api/lab/games/drip").json()
    assert (bench["bot"], bench["score"]) == ("tidy", "kept")
    assert bench["first_dials"] == ["roof.every", "roof.wet", "worth"]
    assert bench["metrics"].keys() == lab.whole()["effects"].keys()
    assert lab.ask("GET", "/api/lab/games/drop").status_code == 404


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ({"dials": {"roof.wett": 1}}, "roof.wett"),
        ({"dials": {"roof.wet": 1.5}}, "from 0"),
        ({"dials": {"worth": 2.5}}, "whole number"),
        ({"dials": {"worth": "many"}}, "many"),
        ({"dials": {"judge": 3}}, "judge"),
        ({"dials": [1]}, "dials"),
        ({"setup": {"pail": 1}}, "pail"),
        ({"game": "drop"}, "drop"),
        ({"preset": "drizzle"}, "drizzle"),
        ({"bot": "tidier"}, "tidier"),
        ({"bot": "rollout:budget=64"}, "rollout"),
        ({"seed": "0"}, "takes none"),
        ({"seeds": "0:9"}, "seeds"),
    ],
)
def test_a_bad_order_is_named_and_plays_nothing(lab, played, order, words):
    reply = lab.preview(**order)
    assert (reply.status_code, played) == (400, [])
    assert words in reply.json()["error"]


def test_a_file_bot_is_never_loaded(lab, drip, tmp_path):
    mark, file = tmp_path / "loaded", tmp_path / "bot.py"
    file.write_text(f"open({str(mark)!r}, 'w').close()\ndef bot(view, actions):\n    return actions[0]\n")
    assert lab.preview(bot=f"{file}:bot").status_code == 400
    assert not mark.exists()
    find_bot(drip, f"{file}:bot")
    assert mark.exists()


def test_a_large_or_broken_body_is_refused(lab):
    assert lab.preview(dials="#" * 300_000).status_code == 413
    assert lab.ask("POST", "/api/lab/preview", content=b"{").status_code == 400


def test_a_game_with_no_bots_takes_the_one_that_its_bench_names(lab, drip, monkeypatch):
    monkeypatch.setattr(drip, "bots", {})
    assert lab.preview(bot=lab.ask("GET", "/api/lab/games/drip").json()["bot"]).status_code == 200


@pytest.mark.parametrize(
    "order",
    [
        {
            "game": "drip",
            "preset": "storm",
            "bot": "tidy",
            "dials": {"roof.wet": 0.2},
            "setup": {"bucket": 2},
        },
        {
            "game": "warren",
            "preset": "classic",
            "bot": "hybrid",
            "dials": {"hunter.strength": 9},
            "setup": {},
        },
    ],
    ids=lambda order: order["game"],
)
def test_a_preview_equals_the_same_runs_played_directly(lab, order):
    game = lab_routes.game_at(order["game"])
    reply, score = lab.whole(**order), game.manifest.score
    assert reply["games"] == SEEDS
    assert reply["effects"][score]["delta"] < 0
    for side, (when, dials) in enumerate([("before", {}), ("after", order["dials"])]):
        rules = Rules.choose(game, order["preset"], dials)
        ends = [playing.play(Run(rules, seed, order["setup"], order["bot"])).state for seed in range(SEEDS)]
        for name in game.manifest.metrics:
            assert reply["effects"][name][when] == pytest.approx(mean(end.metrics()[name] for end in ends))
        scores, curve = [end.metrics()[score] for end in ends], reply["curves"][side]
        assert curve["share"] == [sum(each >= at for each in scores) / SEEDS for at in curve["at"]]
        assert reply["outcomes"][side] == Counter(end.outcome() for end in ends)
    assert scores[int(reply["typical_seed"])] == sorted(scores)[SEEDS // 2]


def test_an_unchanged_variant_is_played_once_and_has_no_effect(lab, played):
    assert {effect["word"] for effect in lab.whole()["effects"].values()} == {"no effect"}
    assert played == list(range(SEEDS))


def test_short_turns_add_up_to_the_same_preview_and_replay_nothing(store, monkeypatch, played):
    order = {"dials": {"worth": 3}}
    at_once = Lab(store).whole(**order)
    monkeypatch.setattr(previews, "SECONDS_A_TURN", -1)
    played.clear()
    lab = Lab(store)
    counts = [lab.preview(**order).json()["games"] for _ in range(3)]
    assert counts == [2, 3, 4]
    assert lab.whole(**order) == at_once == lab.whole(**order)
    assert sorted(played) == sorted([*range(SEEDS)] * 2)


def test_old_variants_are_forgotten_and_the_preset_is_kept(lab, monkeypatch, played):
    monkeypatch.setattr(previews, "KEPT", 2)
    for worth in (3, 4, 3):
        lab.whole(dials={"worth": worth})
    assert len(played) == 4 * SEEDS


def test_a_preview_stops_short_of_the_held_out_seeds(lab, drip, monkeypatch, tmp_path, played):
    folder = shutil.copytree(drip.folder, tmp_path / "drip")
    (folder / "targets.toml").write_text(
        'seeds = "25:50"\ntuning_seeds = "20:24"\ntarget = [{name = "a", value = "mean(tidy.kept)", min = 1}]'
    )
    monkeypatch.setattr(drip, "folder", folder)
    assert lab.whole()["of"] == 5
    assert played == [20, 21, 22, 23, 24]
