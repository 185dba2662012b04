"""`compare --against-rev`, on a stranger's game in a subfolder of a repository of its own."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import polars as pl
import pytest

from tests.scaffold.sites import Site, edit
from tickwright import BadInput, lab
from tickwright.lab.studies.changes.checkouts import KEPT_COPIES, Checkout
from tickwright.scaffold.project import create

LOOT = Path(__file__).parents[3] / "examples/loot"
QUICK = ("--seeds", "0:60", "--workers", "1")


def git(folder, *arguments):
    who = ["-c", "user.name=A", "-c", "user.email=a@example.com", "-c", "commit.gpgsign=false"]
    return subprocess.run(["git", *who, *arguments], cwd=folder, check=True, capture_output=True, text=True)


def commit(folder):
    if not (folder / ".git").exists():
        git(folder, "init")
    git(folder, "add", "--all")
    git(folder, "commit", "--allow-empty", "--message", "Work")


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in files}


class Repository:
    def __init__(self, folder):
        self.top, self.site = folder / "my games", Site(folder / "site")
        self.game = self.site.install(create("pearls", self.top / "sea").folder)
        (self.top / ".gitattributes").write_text("rules.py export-ignore\n")
        commit(self.top)

    def compare(self, *more, revision="HEAD"):
        words = ("compare", "pearls", "--against-rev", revision, *QUICK, *more)
        return self.site.python("-m", "tickwright", *words, cwd=self.top)


@pytest.fixture
def repository(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    return Repository(tmp_path)


@pytest.mark.slow
def test_a_planted_rule_change_is_found_in_a_dirty_tree_which_is_left_alone(repository, tmp_path):
    sweep = ("sweep", "pearls", *QUICK, "--out")
    repository.site.json(*sweep, tmp_path / "old")
    edit(repository.game / "dials.py", "import dial\n", "import dial  # Staged.\n")
    git(repository.top, "add", "--all")
    (repository.game / "untracked.py").write_text("RARE = 18\n")
    edit(repository.game / "rules.py", "self.bag += found", "self.bag += found + (found >= RARE)")
    edit(repository.game / "rules.py", "import Dials\n", "import Dials\nfrom .untracked import RARE\n")
    repository.site.json(*sweep, tmp_path / "new")
    old, new = (pl.read_parquet(tmp_path / name) for name in ("old", "new"))
    untouched = snapshot(repository.top)

    done = repository.compare("--json", "--expect-same", "--markdown", tmp_path / "summary.md")

    assert snapshot(repository.top) == untouched
    assert done.returncode == 1, done.stderr
    pearls = json.loads(done.stdout)["pearls"]
    assert pearls["delta"] == pytest.approx(new["pearls"].mean() - old["pearls"].mean())
    assert 0 < pearls["runs_changed"] == (new["pearls"] != old["pearls"]).sum() < 60
    first = pearls["first_difference"]
    assert first["seed"] == new.filter(new["state_hash"] != old["state_hash"])["seed"][0] > 0
    [bag] = first["place"]["state"]
    assert (bag["name"], bag["after"] - bag["before"]) == ("bag", 1)
    assert first["place"]["input"] == {"t": first["place"]["inputs"] - 1, "action": "open"}
    summary = (tmp_path / "summary.md").read_text(encoding="utf-8")
    assert f"seed {first['seed']} differs" in summary
    assert f"bag {bag['before']} → {bag['after']}" in summary


@pytest.mark.slow
def test_a_comment_has_exactly_no_effect_with_todays_dials_and_bot_on_both_sides(repository):
    bot = "from habit import LAST\ndef bot(view, actions): return actions[LAST * (view['depth'] > 2)]\n"
    (repository.top / "mine.py").write_text(bot)
    (repository.top / "habit.py").write_text("LAST = 0\n")
    commit(repository.top)
    (repository.top / "habit.py").write_text("LAST = -1\n")
    edit(repository.game / "rules.py", "# What a roll is for.", "# The purpose of a roll.")
    done = repository.compare(
        "--json", "--expect-same", "--set", "air=12", "--bot", "mine.py:bot", "--workers", 2
    )
    assert done.returncode == 0, done.stderr
    for effect in json.loads(done.stdout).values():
        assert (effect["delta"], effect["verdict"], effect["first_difference"]) == (0, "no effect", None)


@pytest.mark.slow
def test_each_side_has_its_own_presets_and_metrics_in_python(repository):
    (repository.game / "presets/standard.toml").write_text("dives = 6\n")
    edit(repository.game / "game.toml", "[metrics]\n", '[metrics]\nturns = "Turns."\n')
    edit(repository.game / "state.py", '{"pearls": self.pearls, ', '{"turns": 1, "pearls": self.pearls, ')
    commit(repository.top)
    script = """
from tickwright import lab
print(lab.compare("pearls", against_rev="HEAD~1", seeds=range(40), workers=1).write_json())
"""
    done = repository.site.python("-c", script)
    assert done.returncode == 0, done.stderr
    rows = {row["metric"]: row for row in json.loads(done.stdout)}
    assert "turns" not in rows
    assert (rows["pearls"]["verdict"], rows["pearls"]["first_seed"]) == ("up", 0)


@pytest.mark.slow
def test_a_revision_that_cannot_be_played_is_named_with_its_fault(repository):
    edit(repository.game / "rules.py", "import Dials\n", "import Dials\nfrom . import forgotten\n")
    commit(repository.top)
    (repository.game / "forgotten.py").touch()
    done = repository.compare()
    assert done.returncode == 2
    assert "at HEAD (" in done.stderr
    assert "cannot import name 'forgotten'" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.slow
def test_a_file_read_from_the_current_folder_cannot_hide_its_edit(repository):
    edit(
        repository.game / "rules.py",
        "import Dials\n",
        "import Dials\nBONUS = int(open('bonus.txt').read())\n",
    )
    (repository.top / "bonus.txt").write_text("1")
    commit(repository.top)
    (repository.top / "bonus.txt").write_text("2")
    done = repository.compare()
    assert done.returncode == 2
    assert "bonus.txt from the working tree, where it has changed" in done.stderr


@pytest.mark.slow
def test_a_simulation_is_compared_with_its_last_commit(tmp_path):
    folder = shutil.copytree(LOOT, tmp_path / "loot")
    commit(folder)
    edit(folder / "loot.py", "Random(seed), 0", "Random(seed), int(seed == 7)")
    row = lab.compare(folder / "loot.toml", against_rev="HEAD", seeds="0:10", workers=1).row(0, named=True)
    assert (row["delta"], row["runs_changed"], row["first_seed"]) == (0.1, 1, 7)


@pytest.mark.parametrize(
    "revision", ["nope", "HEAD~9", "", "--all", "^HEAD", "HEAD..HEAD", "HEAD:sea", "a\0b"]
)
def test_a_bad_revision_is_refused(repository, revision):
    with pytest.raises(BadInput, match=r"has no commit .* Give a branch"):
        Checkout.of(revision, repository.game)


def test_a_game_with_no_history_is_told_why(tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path))
    (folder := tmp_path / "game").mkdir()
    with pytest.raises(BadInput, match="found no git repository"):
        Checkout.of("HEAD", folder)
    git(folder, "init")
    with pytest.raises(BadInput, match="Nothing is committed"):
        Checkout.of("HEAD", folder)
    with pytest.raises(BadInput, match="pip install -e"):
        Checkout.of("HEAD", folder / ".venv/lib/site-packages/game")
    commit(folder)
    shutil.copytree(LOOT, folder / "loot")
    with pytest.raises(BadInput, match=r"has no .*loot.toml. It was not committed yet"):
        lab.compare(folder / "loot/loot.toml", against_rev="HEAD")
    commit(folder)
    git(tmp_path, "clone", "--depth=1", folder.as_uri(), "shallow")
    with pytest.raises(BadInput, match="fetch-depth: 0"):
        Checkout.of("HEAD~1", tmp_path / "shallow")


def test_a_hook_a_split_index_and_a_sparse_checkout_change_nothing(repository, monkeypatch):
    git(repository.top, "config", "core.splitIndex", "true")
    git(repository.top, "sparse-checkout", "set", "sea/pearls/src")
    hook = repository.top / ".git/hooks/post-index-change"
    hook.parent.mkdir(exist_ok=True)
    hook.write_text("#!/bin/sh\ntouch ran\n")
    hook.chmod(0o755)
    untouched = snapshot(repository.top)
    monkeypatch.setenv("GIT_DIR", ".git")
    assert (Checkout.of("HEAD", repository.game).folder / "sea/pearls/tests/test_rules.py").exists()
    assert snapshot(repository.top) == untouched


def test_only_the_latest_copies_are_kept(repository):
    for count in range(KEPT_COPIES + 2):
        (repository.top / "count").write_text(str(count))
        commit(repository.top)
        folder = Checkout.of("HEAD", repository.game).folder
        assert (folder / "count").read_text() == str(count)
        os.utime(folder, (count, count))
    assert len(list(folder.parent.iterdir())) == KEPT_COPIES
