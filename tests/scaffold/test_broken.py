"""A plug-in that cannot be loaded is named, and the other games still run."""

import json
import shutil

import pytest

from tests.arcade.client import Client
from tests.lab.plug_in import DARTS
from tests.scaffold.sites import Site, edit
from tests.serving import Arcade

FAULTS = {
    "lacking": ("import no_such_library\n", "game.py, line 1: ModuleNotFoundError: No module named"),
    "exiting": ("print('bye')\nraise SystemExit(4)\n", "game.py, line 2: SystemExit: 4"),
    "garbled": ("\n\ndef GAME(:\n", "game.py, line 3: SyntaxError"),
    "empty": ("", "has no attribute 'GAME'"),
    "wrong": ("GAME = 7\n", "is 7, and not an instance of Game"),
}
EDITS = {
    "unclocked": ("game.toml", 'clock = "', 'clock = "sun', 'game.toml: field "clock"'),
    "misnamed": ("game.toml", 'id = "misnamed"', 'id = "other"', 'gives the id "other"'),
    "unset": ("game.toml", 'default_preset = "', 'default_preset = "no-', 'no preset "no-'),
    "mute": ("game.py", "about = ", "blurb = ", "with an `about` line"),
}
PROBLEMS = {name: fault[-1] for name, fault in (FAULTS | EDITS).items()}
PROBLEMS["warren"] = "the package tickwright has a game with that id"
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("site"))
    for name in [*PROBLEMS, "darts"]:
        folder = shutil.copytree(DARTS, site.folder / f"a_{name}", ignore=shutil.ignore_patterns("__py*"))
        edit(folder / "game.toml", 'id = "darts"', f'id = "{name}"')
        if name in FAULTS:
            (folder / "game.py").write_text(FAULTS[name][0])
        if name in EDITS:
            edit(folder / EDITS[name][0], *EDITS[name][1:3])
        site.register(f"a_{name}", {name: f"a_{name}.game:GAME"})
    return site


def assert_each_is_named(lines):
    for name, problem in PROBLEMS.items():
        [line] = [line for line in lines if f'"{name}" of the package a_{name} ' in line]
        assert problem in line


def test_games_names_each_and_lists_the_rest(site):
    done = site.tickwright("games", "--json")
    assert done.returncode == 0
    listed = {game["id"]: game["title"] for game in json.loads(done.stdout)}
    assert list(listed) == ["darts", "guild", "hunker", "knight", "warren"]
    assert listed["warren"] == "The Last Warren"
    assert_each_is_named(done.stderr.splitlines())


def test_another_game_runs_with_no_word_of_them(site):
    done = site.tickwright("run", "darts", "--bot", "random")
    assert (done.returncode, done.stderr) == (0, "")


def test_asking_for_a_broken_game_is_bad_input(site):
    done = site.tickwright("run", "exiting", "--bot", "random")
    assert done.returncode == 2
    assert PROBLEMS["exiting"] in done.stderr
    assert "Traceback" not in done.stderr


def test_the_arcade_names_each_and_serves_the_rest(site, tmp_path):
    with Arcade(tmp_path, site.env | {"NUMBA_DISABLE_JIT": "1"}) as arcade, Client(arcade.url) as client:
        assert_each_is_named(arcade.log.read_text().splitlines())
        broken = client.read("/api/games/broken")
        assert {each["id"] for each in broken} == set(PROBLEMS)
        assert str(site.folder) not in json.dumps(broken)
        assert client.post("/api/runs", json={"game": "garbled"}).status_code == 400
        with client.tab(client.new_run("darts")["id"]) as tab:
            assert tab.greeting["type"] == "state"
