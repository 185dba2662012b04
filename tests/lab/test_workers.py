"""The pool of processes on this machine: how it starts, and that it ends with its command."""

import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

import tickwright
from tickwright import lab
from tickwright.lab.execution import workers
from tickwright.lab.execution.jobs import Variant

pytestmark = pytest.mark.usefixtures("darts")
PATIENCE_SECONDS = 60
UNGUARDED = """
from tickwright import lab
print("Started")
print(*lab.sweep("darts", "random", "0:20", workers=2, progress=False)["state_hash"])
"""
STUCK_BOT = """
import os, pathlib, time
def bot(view, actions):
    pathlib.Path(f"{os.getpid()}.pid").touch()
    time.sleep(600)
"""


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def wait_until(holds):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.slow
@pytest.mark.parametrize("source", ["script.py", "-"], ids=["a script", "no file, as in a notebook"])
def test_a_program_needs_no_main_guard(tmp_path, source):
    (tmp_path / "script.py").write_text(UNGUARDED)
    done = subprocess.run(
        [sys.executable, source], input=UNGUARDED, cwd=tmp_path, capture_output=True, text=True
    )
    hashes = lab.sweep("darts", "random", "0:20", workers=1, progress=False)["state_hash"]
    assert (done.stdout, done.stderr) == (f"Started\n{' '.join(hashes)}\n", "")


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["Ctrl-C", "kill"])
def test_busy_workers_end_with_their_command(tmp_path, ending):
    (tmp_path / "stuck.py").write_text(STUCK_BOT)
    line = [
        sys.executable,
        *["-m", "tickwright", "sweep", "darts", "--bot", "stuck.py:bot", "--workers", "2"],
    ]
    with (tmp_path / "errors").open("w") as errors:
        command = psutil.Popen(line, cwd=tmp_path, stderr=errors, start_new_session=True)
    children = []
    try:
        wait_until(lambda: len(list(tmp_path.glob("*.pid"))) == 2)
        children = command.children()
        if ending == "Ctrl-C":
            os.killpg(command.pid, signal.SIGINT)  # As a terminal sends it.
        else:
            command.kill()
        assert command.wait(PATIENCE_SECONDS) == (130 if ending == "Ctrl-C" else -signal.SIGKILL)
        wait_until(lambda: not any(map(is_running, children)))
    finally:
        for process in filter(is_running, [command, *children]):
            process.kill()
    assert "Traceback" not in (tmp_path / "errors").read_text()


def test_a_pool_on_windows_asks_for_at_most_61_workers(monkeypatch):
    job = Variant(tickwright.start("darts").rules, {}).job("random", range(1))

    def refuse(count, *_):
        raise LookupError(count)

    monkeypatch.setattr(workers, "ProcessPoolExecutor", refuse)
    monkeypatch.setattr(workers, "sys", type("Windows", (), {"platform": "win32", "modules": sys.modules}))
    with pytest.raises(LookupError, match=r"^61$"), workers.local_pool(job, 64):
        pass
