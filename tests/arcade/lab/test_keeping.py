"""What the Lab page saves, lists and runs, on a real server with Darts as a designer's own game."""

import time

import psutil
import pytest

from tests.arcade.client import Client, another_device
from tests.cli.conftest import cli  # noqa: F401
from tests.lab.conftest import darts, darts_site  # noqa: F401
from tests.lab.plug_in import install_darts
from tests.serving import Arcade, wait_until_gone
from tickwright import lab
from tickwright.arcade.lab import saved_presets, tries
from tickwright.arcade.lab.study_runner import PROGRAM
from tickwright.arcade.runs.run_request import RunRequest
from tickwright.core.reads import PACKAGE

pytestmark = pytest.mark.slow
DARTS = {"game": "darts", "bot": "steady"}
TRIES = "/api/lab/games/darts/tries"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return tmp_path_factory.mktemp("project")


@pytest.fixture(scope="module")
def server(site, tmp_path_factory):
    with Arcade(tmp_path_factory.mktemp("home"), install_darts(site)) as arcade:
        yield arcade


@pytest.fixture
def owner(server):
    with Client(server.url) as client:
        yield client
        client.delete("/api/lab/study")


def save(client, name, game, dials, preset=None, **query):
    order = {"game": game, "preset": preset, "dials": dials}
    return client.post("/api/lab/presets", params={"name": name, **query}, json=order)


def start(client, kind, dials=None, **options):
    return client.post(
        f"/api/lab/study/{kind}", json={"variant": DARTS | {"dials": dials}, "options": options}
    )


def wait_for(client, is_reached):
    while not is_reached(status := client.read("/api/lab/study")):
        assert status["state"] == "working", status
        time.sleep(0.05)
    return status


def result_of(client, kind, dials=None, **options):
    start(client, kind, dials, **options).raise_for_status()
    status = wait_for(client, lambda status: status["state"] == "done")
    return client.read(f"{TRIES}/{status['try']}")[kind]


def long_audit(client, server):
    """Gives its processes, once it has a worker."""
    start(client, "audit", minutes=60).raise_for_status()
    wait_for(client, lambda status: status["share"])
    (study,) = (each for each in psutil.Process(server.pid).children() if PROGRAM in each.cmdline())
    assert any("--multiprocessing-fork" in each.cmdline() for each in study.children())
    return [study, *study.children(recursive=True)]


def test_a_preset_of_an_installed_game_is_saved_apart_and_can_be_played(server, owner, cli, monkeypatch):  # noqa: F811
    def played():
        run = owner.new_run("guild", preset="short")
        (card,) = (each for each in owner.read("/api/games") if each["id"] == "guild")
        assert "short" in card["presets"]
        dials = owner.read(f"/api/runs/{run['id']}/dials")
        return next(each["value"] for each in dials if each["name"] == "dungeon.levels")

    assert save(owner, "short", "guild", {"dungeon.levels": 3}).status_code == 201
    assert (server.home / "presets/guild/short.toml").exists()
    assert not list(PACKAGE.rglob("short.toml"))
    assert save(owner, "short", "guild", {"dungeon.levels": 4}).status_code == 409
    assert played() == 3
    assert save(owner, "short", "guild", {"dungeon.levels": 4}, replace=True).status_code == 201
    assert played() == 4
    monkeypatch.setenv("TICKWRIGHT_HOME", str(server.home))
    assert cli("dials guild --preset short --json").json()[0]["value"] == 4


def test_a_designers_own_game_keeps_its_presets_and_loses_none(owner, site):
    presets = site / "darts_game/presets"
    pub = (presets / "pub.toml").read_text()
    save(owner, "long", "darts", {"darts": 30}).raise_for_status()
    save(owner, "rich", "darts", {"prize": 9}, preset="long").raise_for_status()
    values = {each["name"]: each["value"] for each in owner.read("/api/games/darts/dials", preset="rich")}
    assert (values["darts"], values["prize"]) == (30, 9)
    for name in ("pub", "PUB", "../game", "", "a" * 41):
        assert save(owner, name, "darts", {"darts": 1}, replace=True).status_code == 400
    assert (presets / "pub.toml").read_text() == pub
    assert sorted(path.stem for path in presets.iterdir()) == ["long", "pub", "rich"]


def test_a_game_in_site_packages_is_never_written_to(drip, monkeypatch, tmp_path):
    assert drip.manifest.id == "drip"  # It is read now, before the folder moves.
    monkeypatch.setattr(drip, "folder", tmp_path / "site-packages/drip")
    assert not saved_presets.folder_for(drip).is_relative_to(drip.folder)


def test_a_visitor_can_use_none_of_it(server):
    posts = ["presets?name=mine", "download?format=csv", "games/darts/load?name=a", "study/audit", "preview"]
    others = ["study", "games/darts/tries/" + "0" * 16]
    with Client(server.url, another_device()) as visitor:
        replies = [visitor.post(f"/api/lab/{path}", json=DARTS) for path in posts]
        replies += [
            visitor.request(verb, f"/api/lab/{path}") for path in others for verb in ("GET", "DELETE")
        ]
        replies += [visitor.get(TRIES), visitor.get(f"/api/lab/{others[1]}/audit")]
    assert {reply.status_code for reply in replies} == {403}


@pytest.mark.parametrize("kind", ["toml", "csv", "xlsx"])
def test_a_downloaded_variant_loads_again(owner, kind):
    file = owner.post(f"/api/lab/download?format={kind}", json=DARTS | {"dials": {"aim": 0.125}}).content
    loaded = owner.post(f"/api/lab/games/darts/load?name=mine.{kind}", content=file).json()
    preset = {each["name"]: each["value"] for each in owner.read("/api/games/darts/dials")}
    assert loaded == preset | {"aim": 0.125}


def test_a_curve_gives_what_a_sweep_does(owner, darts):  # noqa: F811
    curve = result_of(owner, "curve", {"darts": 4}, dial="aim", low=0.05, high=1, seeds=30)
    assert curve["values"] == [0.05, *(tenths / 10 for tenths in range(1, 11))]
    rows = lab.sweep("darts", "steady", "0:30", dials={"darts": 4}, grid={"aim": curve["values"]}, workers=1)
    means = [part["hits"].mean() for part in rows.partition_by("aim")]
    points = curve["metrics"]["hits"]["points"]
    assert [point["mean"] for point in points] == pytest.approx(means)
    assert points[5]["low"] < 2 < points[5]["high"]


def test_targets_are_judged_on_the_tuning_seeds_unless_asked(owner):
    tuned, final = (result_of(owner, "targets", {"aim": 0.8}, held_out=flag) for flag in (False, True))
    assert (tuned["seeds"], tuned["held_out"], final["seeds"]) == ("0:400", False, "5000:5400")
    assert [each["ok"] for each in tuned["verdicts"]] == [True, False]


def test_an_audit_is_kept_with_its_page(owner):
    audit = result_of(owner, "audit", minutes=0.05)
    assert (audit["runs"] > 0, len(audit["checks"])) == (True, 8)
    assert "Darts" in owner.get(f"{TRIES}/{owner.read('/api/lab/study')['try']}/audit").text


@pytest.mark.parametrize(
    ("kind", "options", "words"),
    [
        ("curve", {"dial": "aims"}, '"aim"'),
        ("curve", {"dial": "aim", "high": 2}, "from 0 to 1"),
        ("curve", {"dial": "aim", "low": 1}, "two different values"),
        ("audit", {"minutes": 0}, "minutes"),
        ("tune", {}, "no study"),
    ],
)
def test_a_bad_study_is_refused_at_once(owner, kind, options, words):
    assert words in start(owner, kind, **options).json()["error"]
    assert owner.read("/api/lab/study")["state"] != "working"


def test_a_study_yields_to_players_and_a_cancel_ends_its_workers(owner, server):
    processes = long_audit(owner, server)
    assert all(each.nice() >= min(psutil.Process(server.pid).nice() + 1, 19) for each in processes)
    assert start(owner, "targets").status_code == 409
    assert owner.delete("/api/lab/study").json()["state"] == "cancelled"
    wait_until_gone(processes)


def test_previews_are_played_apart_and_go_on_after_their_process_dies(owner, server):
    owner.post("/api/lab/preview", json=DARTS).raise_for_status()
    (process,) = server.workers()
    process.kill()
    wait_until_gone([process])
    assert "stopped" in owner.post("/api/lab/preview", json=DARTS).json()["error"]
    assert owner.post("/api/lab/preview", json=DARTS).json()["games"] > 1


def test_tries_outlive_a_killed_server_and_its_study_does_not(owner, server, site):
    def listed(tried):
        return next((each for each in owner.read(TRIES) if each["id"] == tried["try"]), None)

    passed = owner.post("/api/lab/preview", json=DARTS | {"dials": {"prize": 6}}).json()
    kept = owner.post("/api/lab/preview?keep=true", json=DARTS | {"dials": {"prize": 7}}).json()
    assert listed(passed) is None
    assert listed(kept)["is_current"]
    processes = long_audit(owner, server)
    server.kill()
    wait_until_gone(processes)
    with (site / "darts_game/game.py").open("a") as rules:
        rules.write("# An edit.\n")
    server.start()
    assert "server stopped" in owner.read("/api/lab/study")["error"]
    found = listed(kept)
    assert (found["dials"], found["was"], found["is_current"]) == ({"prize": 7}, {"prize": 2}, False)
    assert found["briefs"]["preview"]["effects"] == kept["effects"]
    owner.delete(f"{TRIES}/{kept['try']}")
    assert listed(kept) is None


def test_a_try_keeps_its_largest_sample(drip):
    kept, order = tries.Tries(drip), RunRequest.parse(b'{"game": "drip"}')
    for games in (5, 90, 2):
        kept.keep_preview(order, "tidy", {"games": games, "effects": {}})
    assert kept.listed()[0]["briefs"]["preview"]["games"] == 90


def test_only_the_newest_tries_are_kept_and_a_damaged_one_harms_no_other(drip, monkeypatch):
    monkeypatch.setattr(tries, "KEPT", 2)
    kept = tries.Tries(drip)
    for worth in (3, 4, 5):
        kept.keep(RunRequest.parse(b'{"game": "drip", "dials": {"worth": %d}}' % worth), "audit", "none")
    assert [each["dials"]["worth"] for each in kept.listed()] == [5, 4]
    (kept.folder_of(kept.listed()[0]["id"]) / "variant.json").write_text("{")
    assert [each["dials"]["worth"] for each in kept.listed()] == [4]
