"""`tickwright new`: its names, its folders, and the games that it makes."""

import json
import re
from pathlib import Path

import pytest

from scripts.reader import DOCS, apply_diff
from tests.scaffold.sites import Site
from tickwright.cli.app import main
from tickwright.core.registry import all_games
from tickwright.scaffold import project
from tickwright.scaffold.cloning import files_in

GUARD = Path(__file__).parents[2] / "examples/guard"


@pytest.fixture
def new(capsys, tmp_path, monkeypatch):
    """Gives the exit code, and the JSON or else the complaint."""
    monkeypatch.chdir(tmp_path)

    def call(*arguments):
        with pytest.raises(SystemExit) as ending:
            main(["new", "--json", *map(str, arguments)])
        out, err = capsys.readouterr()
        return ending.value.code, json.loads(out) if out else err

    return call


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path / "site")


def assert_succeeds(done):
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["class"], "a Python keyword"),
        (["random"], "a module of Python's own"),
        (["Warren"], "the id of an installed game"),
        (["tickwright"], "an installed module"),
        (["pytest-xdist"], "an installed package"),
        (["tests"], "a folder in every game's package"),
        (["café"], "cannot be a name"),
        (["2048"], "cannot be a name"),
        ([""], "cannot be a name"),
        (['a"b'], "cannot be a name"),
        (["games/pearls"], "--dir"),
        ([".."], "is a path"),
        (["a" * 23], "at most 22"),
        (["mine", "--from", "hunkr"], 'Did you mean "hunker"?'),
        (["mine", "--from", "hunker", "--llm"], "--llm and --from"),
        (["mine", "--blank", "--llm"], "--blank and --llm"),
        (["mine", "--blank", "--from", "hunker"], "--blank and --from"),
    ],
)
def test_what_cannot_be_made_is_refused_and_leaves_nothing(new, tmp_path, arguments, cause):
    code, complaint = new(*arguments)
    assert code == 2
    assert cause in complaint
    assert list(tmp_path.iterdir()) == []


def test_a_name_may_have_capitals_spaces_and_hyphens(new, tmp_path):
    _, made = new("Deep-Sea diver")
    assert (made["id"], made["title"]) == ("deep_sea_diver", "Deep Sea Diver")
    assert Path(made["dir"]) == tmp_path / "deep_sea_diver"
    files = files_in(Path(made["dir"]))
    assert [path.as_posix() for path in files] == made["files"]
    assert not [
        path for path, content in files.items() if re.search(rb"{{\w+}}", content) or path.suffix == ".tmpl"
    ]


@pytest.mark.parametrize(("given", "folder"), [("a/b c", "a/b c/pearls"), ("a/pearls", "a/pearls")])
def test_dir_is_the_parent_unless_it_has_the_games_name(new, tmp_path, given, folder):
    new("pearls", "--dir", given)
    assert (tmp_path / folder / "pyproject.toml").is_file()


def test_nothing_is_overwritten(new, tmp_path):
    new("pearls")
    (tmp_path / "pearls/src/pearls/rules.py").write_text("mine")
    (tmp_path / "notes").write_text("mine")
    before = files_in(tmp_path)
    for arguments in (["pearls"], ["pearls", "--dir", "pearls"], ["notes"], ["other", "--dir", "notes"]):
        assert new(*arguments)[0] == 2
    assert files_in(tmp_path) == before


def test_a_failed_write_leaves_no_half_of_a_game(tmp_path):
    files = {Path("a/one"): b"", Path("a/one/two"): b""}
    with pytest.raises(project.BadInput, match="cannot be written"):
        project._write(tmp_path / "new/game", files)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("flags", "spoiled"),
    [
        ([], "--set current=0 --set richness=9"),
        (["--llm"], "--set risk=20 --set hours=1"),
        (["--blank"], "--set turns=1"),
    ],
)
@pytest.mark.slow
def test_a_starter_passes_ruff_and_its_own_tests_and_each_target_can_fail(new, site, flags, spoiled):
    folder = Path(new("the_longest_name_there", *flags)[1]["dir"])
    site.install(folder)
    for command in (["ruff", "check"], ["ruff", "format", "--check"], ["pytest", "-q"]):
        assert_succeeds(site.python("-m", *command, cwd=folder))
    judged = site.tickwright("judge", "the_longest_name_there", *spoiled.split(), "--workers", 1, "--json")
    assert json.loads(judged.stdout)["met"] == 0


def test_the_blank_game_is_one_file_that_fits_on_a_screen(new):
    game = Path(new("pot", "--blank")[1]["dir"], "src/pot")
    assert {path.name for path in game.glob("**/*.py")} == {"__init__.py", "game.py"}
    assert len((game / "game.py").read_text().splitlines()) <= 60


DESCRIBED = """
import json, tickwright
run = tickwright.start("pot", seed=3)
game = run.rules.game
run.act("take charm")
while not run.over:
    run.act("bank")
items = game.items(run.rules.dials)
print(json.dumps([run.state.outcome(), run.state.picks(), game.kind_of("take stake"), items]))
"""


@pytest.mark.slow
def test_the_guides_example_of_describing_a_game_works(new, site):
    folder = Path(new("pot", "--blank")[1]["dir"])
    site.install(folder)
    section = (DOCS / "make-a-game.md").read_text(encoding="utf-8").split("\n## Telling the lab")[1]
    apply_diff(section.split("```diff\n")[1].split("```")[0], folder)
    outcome, picks, kind, items = json.loads(site.python("-c", DESCRIBED).stdout)
    assert (outcome, picks, kind) == ("banked everything", {"charm": [1, 1], "stake": [1, 0]}, "gift")
    assert [item["id"] for item in items] == ["charm", "stake"]
    assert_succeeds(site.tickwright("check", "pot"))


@pytest.mark.parametrize("starter", ["diver", "raft"])
def test_a_starters_screen_uses_only_the_kit(starter):
    lines = [
        line
        for path, content in files_in(project.TEMPLATES / starter / "game").items()
        for line in content.decode().splitlines()
        if '"/static/' in line
    ]
    public = ('"/static/kit.js"', '"/static/types.js"')
    assert lines
    assert [line for line in lines if not any(each in line for each in public)] == []


@pytest.mark.slow
def test_the_judged_starter_rules_with_no_model(new, site):
    site.install(Path(new("raft", "--llm")[1]["dir"]))
    ruling = site.json("rule", "raft", "--surface", "beach", "--text", "Tie the kegs with some net")
    assert (ruling["backend"], ruling["costs"], ruling["gains"]) == ("built-in", {"rope": 2}, {"lashing": 2})


PLAY = """
import sys, tickwright
from tickwright.core.bots.playing import play
run = tickwright.start(sys.argv[1], seed=3)
run.bot = "random"
play(run, tick_limit=int(sys.argv[2]))
print(run.time, run.state_hash, *{name.split(".")[2] for name in sys.modules if "tickwright.games." in name})
"""


@pytest.mark.parametrize(
    ("original", "until"), [("guild", 30), ("hunker", 30), ("knight", 3000), ("warren", 5)]
)
@pytest.mark.slow
def test_a_clone_plays_as_its_original_with_none_of_its_code(new, site, monkeypatch, original, until):
    # Otherwise the Warren's clone would compile for a minute.
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    folder = Path(new("a_clone", "--from", original)[1]["dir"])
    game = site.install(folder)
    assert '"tickwright>=' in (folder / "pyproject.toml").read_text()
    assert_succeeds(site.python("-m", "ruff", "check", cwd=folder))
    ours, theirs = (site.python("-c", PLAY, name, until) for name in ("a_clone", original))
    assert [*ours.stdout.split(), original] == theirs.stdout.split(), ours.stderr
    for path, content in files_in(game / "web").items():
        assert f"/games/{original}/".encode() not in content, path
        assert f'memoryOf("{original}")'.encode() not in content, path


@pytest.mark.slow
def test_a_plug_in_can_be_cloned_too(new, site, tmp_path):
    game = site.install(Path(new("pearls")[1]["dir"]))
    # The package's name is also a variable's.
    (game / "bots.py").write_text(
        (game / "bots.py").read_text() + "from pearls.dials import Dials\npearls = Dials()\npearls.air\n"
    )
    site.json("new", "mussels", "--from", "pearls", "--dir", tmp_path)
    site.paths.pop()
    site.install(tmp_path / "mussels")
    assert site.json("run", "mussels", "--bot", "bold")["metrics"]["pearls"] > 0


TALK = """
import json, tickwright
run = tickwright.start("guard", seed=3, dials={"ledger.trust.most": 2})
while not run.over:
    run.act({"type": "say", "surface": "study", "text": "Ask the guard about his home"})
    run.act("commit" if "commit" in run.actions() else "sleep")
print(json.dumps(run.view()["ending"]))
print(run.rules.game.task({"kind": "adjudicator"}, run.rules.dials).instructions)
"""


@pytest.mark.slow
def test_the_guard_can_be_talked_past(new, site):
    folder = Path(new("guard", "--from", "hunker")[1]["dir"])
    assert_succeeds(site.python(GUARD / "swap.py", site.install(folder)))
    assert_succeeds(site.python("-m", "ruff", "check", cwd=folder))
    ruling = site.json(
        "rule", "guard", "--surface", "study", "--text", "Tell the guard a story about my village"
    )
    assert ruling["gains"] == {"trust": 1}
    assert_succeeds(done := site.python("-c", TALK))
    ending, prompt = done.stdout.split("\n", 1)
    assert json.loads(ending)["is_won"]
    assert "over the pass" in json.loads(ending)["story"][-1]
    assert "A homesick guard" in prompt
    assert "- trust (1; time alone)" in prompt


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.manifest.id)
def test_a_fun_test_agrees_with_its_manifest(game):
    page = (game.folder / "fun-test.md").read_text(encoding="utf-8")
    assert page.count("\n## ") == 6
    assert game.manifest.feeling in page
    assert f"**{game.manifest.verdict}**" in page
