"""One slow job at a time, on a thread of its own, which a page can watch and stop."""

import logging
import threading
from collections.abc import Callable

from tickwright.arcade.common.errors import Conflict
from tickwright.core.errors import BadInput
from tickwright.core.game import Fields
from tickwright.llm.progress import Report, Stopped

log = logging.getLogger(__name__)


class BackgroundJob:
    def __init__(self) -> None:
        self.status: Fields = {"state": "idle"}
        """Replaced whole, never changed, so that any thread may read it."""
        self._stop = threading.Event()
        self._lock = threading.Lock()

    def start(self, work: Callable[[Report], Fields | None]) -> None:
        with self._lock:
            if self.status["state"] == "working":
                raise Conflict("the last change is still under way. Cancel it first.")
            self._stop.clear()
            self._report("Starting", None)
        # A daemon, so that Ctrl-C never waits for a download.
        threading.Thread(target=self._run, args=[work], daemon=True).start()

    def stop(self) -> None:
        self._stop.set()

    def _report(self, step: str, share: float | None) -> None:
        if self._stop.is_set():
            raise Stopped
        self.status = {"state": "working", "step": step, "share": share}

    def _run(self, work: Callable[[Report], Fields | None]) -> None:
        try:
            self.status = {"state": "done", "result": work(self._report)}
        except Exception as error:
            if self._stop.is_set():
                self.status = {"state": "stopped"}
            elif isinstance(error, BadInput | OSError):
                self.status = {"state": "failed", "error": str(error)}
            else:
                log.exception("Changing the judge failed")
                self.status = {"state": "failed", "error": "the server failed; its log has the details."}
