"""Starts and stops the one study that the Lab page may have under way.

All that is known of it is in files, so that any of a server's workers can report on it or cancel it.
"""

import json
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from tickwright.arcade.common.errors import Conflict
from tickwright.arcade.lab.tries import read_json
from tickwright.core.game import Fields
from tickwright.core.system.home import data_folder
from tickwright.core.system.supervised_child import SupervisedChild, ending
from tickwright.core.system.writing import write_atomically

PROGRAM = "tickwright.arcade.lab.study_process"
POLL_SECONDS = 0.1
TIDYING_SECONDS = 0.5
CANCEL_SECONDS = 10


class StudyRunner:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder() / "lab" / "study"
        self.order_file, self._cancel_file = self.folder / "order.json", self.folder / "cancel"
        self._status_file = self.folder / "status.json"

    def status(self) -> Fields:
        if self._written()["state"] == "working":
            with suppress(Timeout), self._lock().acquire(timeout=0):
                # Nobody holds the lock, so it has either just ended or lost its server.
                if self._written()["state"] == "working":
                    self.report(state="failed", error="the server stopped before it was done.")
        status = self._written()
        return status | {"seconds": time.time() - status["began"]} if status["state"] == "working" else status

    def report(self, **news: object) -> None:
        write_atomically(self._status_file, json.dumps(self._written() | news))

    def start(self, about: Fields, order: Fields) -> None:
        """`about` is repeated in the status, and `order` is for the study's process."""
        with ExitStack() as held:
            self.folder.mkdir(parents=True, exist_ok=True)
            try:
                held.enter_context(self._lock().acquire(timeout=2 * POLL_SECONDS))
            except Timeout:
                raise Conflict("another study is under way. Wait for it, or cancel it.") from None
            self._cancel_file.unlink(missing_ok=True)
            write_atomically(self.order_file, json.dumps(about | order))
            status = about | {"state": "working", "step": "Starting", "share": None, "began": time.time()}
            write_atomically(self._status_file, json.dumps(status))
            with (self.folder / "log.txt").open("wb") as log:
                command = [sys.executable, "-P", "-m", PROGRAM, str(self.folder)]
                child = SupervisedChild(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
            threading.Thread(target=self._watch, args=[child, held.pop_all()], daemon=True).start()

    def cancel(self) -> None:
        """It returns once the study's processes are gone."""
        if self.status()["state"] == "working":
            self._cancel_file.touch()
            with suppress(Timeout), self._lock().acquire(timeout=CANCEL_SECONDS):
                pass

    def _watch(self, child: SupervisedChild, held: ExitStack) -> None:
        with held:
            while (code := child.exit_code()) is None and not self._cancel_file.exists():
                time.sleep(POLL_SECONDS)
            if code is None:
                # Its workers follow it at once, and Python then frees the semaphores that they shared.
                child.process.kill()
                time.sleep(TIDYING_SECONDS)
                child.end(0)
                self.report(state="cancelled")
            elif "error" in self._written():
                self.report(state="failed")
            elif code:
                self.report(state="failed", error=f"it {ending(code)}. See {self.folder / 'log.txt'}")
            else:
                self.report(state="done")

    def _written(self) -> Fields:
        return read_json(self._status_file) or {"state": "idle"}

    def _lock(self) -> FileLock:
        return FileLock(self.folder / "lock", thread_local=False)
