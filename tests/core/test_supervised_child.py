"""A kept program, and what it starts, end with their owner."""

import subprocess
import sys
import time

import psutil
import pytest

from tests.serving import wait_until_gone
from tickwright.core.errors import BadInput
from tickwright.core.system.supervised_child import SupervisedChild
from tickwright.llm.local.logged_process import LoggedProcess

STARTS_ANOTHER = "sleep 600 >/dev/null & echo $$ $!"
STUBBORN = ["sh", "-c", f"trap '' TERM; {STARTS_ANOTHER}; wait"]


def named(line):
    return [psutil.Process(int(pid)) for pid in line.split()]


def test_a_stubborn_program_and_its_child_are_ended():
    kept = SupervisedChild(STUBBORN, stdout=subprocess.PIPE)
    with kept.process.stdout as said:
        family = named(said.readline())
    assert kept.exit_code() is None
    kept.end(0)
    wait_until_gone(family)
    kept.end(0)
    assert kept.exit_code() == -9


def test_they_end_when_their_owner_is_killed():
    script = "from tickwright.core.system.supervised_child import SupervisedChild\n"
    script += f"kept = SupervisedChild({STUBBORN}); print(flush=True); input()"
    with subprocess.Popen(
        [sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as owner:
        family = named(owner.stdout.readline() + owner.stdout.readline())
        owner.kill()
    assert len(family) == 2
    wait_until_gone(family)


def test_what_a_program_leaves_behind_is_ended_when_its_exit_is_seen():
    kept = SupervisedChild(
        ["sh", "-c", f"{STARTS_ANOTHER}; read go; exit 3"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )
    with kept.process.stdin, kept.process.stdout as said:
        family = named(said.readline())
    while kept.exit_code() is None:
        time.sleep(0.01)
    wait_until_gone(family)
    assert kept.exit_code() == 3


def test_a_program_that_cannot_run_is_named():
    with pytest.raises(BadInput, match='"no-such-program" cannot be run'):
        SupervisedChild(["no-such-program"])


@pytest.mark.parametrize(
    ("script", "words"),
    [("echo an error; echo bye; exit 1", "an error"), ("echo fine; kill -9 $$", "it was ended by a signal")],
)
def test_a_logged_program_tells_why_it_stopped(tmp_path, script, words):
    child = LoggedProcess(["sh", "-c", script], tmp_path / "log")
    while child.exit_code is None:
        time.sleep(0.01)
    assert child.complaint().startswith(words)
    child.close()
