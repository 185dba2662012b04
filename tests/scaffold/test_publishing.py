"""The workflow that `new` writes, and where it gets Tickwright."""

import json
import os
import re
import subprocess
import textwrap

import pytest

from tests.lab.changes.test_revisions import commit, git
from tickwright.scaffold import project
from tickwright.scaffold.origin import source_in


@pytest.mark.parametrize(
    ("record", "source"),
    [
        ({}, ""),
        ({"url": "file:///nowhere/tickwright.whl"}, ""),
        ({"url": "https://example.com/tickwright.whl"}, "https://example.com/tickwright.whl"),
        ({"url": "https://example.com/tickwright.whl?token=secret"}, ""),
        (
            {"url": "https://me:secret@example.com/t", "vcs_info": {"commit_id": "1f"}},
            "git+https://example.com/t@1f",
        ),
        (
            {"url": "ssh://git@example.com/a/t.git", "vcs_info": {"commit_id": "1f"}},
            "git+https://example.com/a/t.git@1f",
        ),
    ],
)
def test_the_source_is_where_tickwright_was_installed_from(record, source):
    assert source_in(json.dumps(record)) == source


def test_a_clone_gives_its_remote_at_the_last_commit_that_both_have(tmp_path):
    (tmp_path / "remote").mkdir()
    commit(tmp_path / "remote")
    assert source_in(json.dumps({"url": (tmp_path / "remote").as_uri()})) == ""
    git(tmp_path, "clone", "remote", clone := tmp_path / "my clone")
    pushed = git(clone, "rev-parse", "HEAD").stdout.strip()
    commit(clone)
    git(clone, "remote", "set-url", "origin", "git@example.com:a/t.git")
    assert source_in(json.dumps({"url": clone.as_uri()})) == f"git+https://example.com/a/t.git@{pushed}"


@pytest.mark.parametrize(
    ("source", "address"), [("", ""), ("git+https://example.com/t@1f",) * 2, ("t.whl", "file:///t.whl")]
)
def test_the_workflow_installs_from_its_source_or_says_to_fill_it_in(tmp_path, monkeypatch, source, address):
    monkeypatch.setattr(project, "own_source", lambda: source)
    workflow = (project.create("pearls", tmp_path).folder / ".github/workflows/pages.yml").read_text()
    step = textwrap.dedent(re.search(r"run: \|\n((?: {10}.*\n)+)", workflow)[1])
    env = os.environ | {"TICKWRIGHT_SOURCE": re.search(r'TICKWRIGHT_SOURCE: "(.*)"', workflow)[1]}
    script = f"PWD=\npython() {{ printf '<%s>' \"$@\"; }}\n{step}"
    done = subprocess.run(["bash", "-e", "-c", script], env=env, capture_output=True, text=True)
    if source:
        assert done.stdout == f"<-m><pip><install><tickwright[export] @ {address}><-e><.>"
    else:
        assert (done.returncode, "<pip>" in done.stdout) == (1, False)
        assert "Fill in TICKWRIGHT_SOURCE" in done.stdout
