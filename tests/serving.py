"""A real arcade server in its own process, for tests and benchmarks."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Self

import psutil

HOST = "127.0.0.1"
OWNER_SECRET = "the-owners-secret".ljust(43, "-")
START_SECONDS = 60
STOP_SECONDS = 15


class Arcade:
    """`tickwright play` on loopback, with its data in `home`. Its output goes to `log`."""

    program: Sequence[str] = ("-m", "tickwright")

    def __init__(
        self,
        home: Path,
        env: Mapping[str, str] | None = None,
        *,
        arguments: Sequence[str] = (),
        database_url: str = "",
    ) -> None:
        self.home = home
        self.port = free_port()
        self.url = f"http://{HOST}:{self.port}"
        self.log = home / f"server-{self.port}.log"
        # Scripts play far faster than people may.
        own = {"TICKWRIGHT_HOME": str(home), "TICKWRIGHT_RATE_SCALE": "1000"}
        self._env = {**os.environ, **own, "TICKWRIGHT_DATABASE_URL": database_url, **(env or {})}
        self._arguments = arguments
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    @property
    def is_running(self) -> bool:
        return self._process is not None

    @property
    def pid(self) -> int:
        assert self._process is not None, "the server is not running"
        return self._process.pid

    def start(self) -> None:
        """Start on the same port as before, and wait until it answers. Games may still be warming."""
        assert self._process is None, "the server is already running"
        self.home.mkdir(parents=True, exist_ok=True)
        (self.home / "owner.secret").write_text(OWNER_SECRET)
        command = [sys.executable, *self.program, "play", "--no-browser", "--port", str(self.port)]
        with self.log.open("ab") as log:
            self._process = subprocess.Popen(
                [*command, *self._arguments], env=self._env, stdout=log, stderr=log
            )
        self.wait_until_healthy()

    def wait_until_healthy(self) -> None:
        assert self._process is not None, "the server is not running"
        deadline = time.monotonic() + START_SECONDS
        while not self._is_healthy():
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"the server did not start:\n{self.log.read_text()}")
            time.sleep(0.01)

    def kill(self) -> None:
        """`kill -9` of the first process alone. Any workers have to notice by themselves."""
        if self._process is not None:
            workers = self.workers() if self._process.poll() is None else []
            self._process.kill()
            self._process.wait()
            self._process = None
            wait_until_gone(workers)

    def workers(self) -> list[psutil.Process]:
        found = []
        for child in psutil.Process(self.pid).children():
            with suppress(psutil.Error):
                found += [child] * ("--multiprocessing-fork" in child.cmdline())
        return found

    def stop(self, by: signal.Signals = signal.SIGINT) -> int | None:
        """Ctrl-C. Gives the exit code, or None if it was not running."""
        if self._process is None:
            return None
        self._process.send_signal(by)
        try:
            return self._process.wait(STOP_SECONDS)
        finally:
            self.kill()

    def _is_healthy(self) -> bool:
        connection = HTTPConnection(HOST, self.port, timeout=5)
        try:
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200
        except (OSError, HTTPException):
            return False
        finally:
            connection.close()


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return int(probe.getsockname()[1])


def wait_until_gone(processes: Sequence[psutil.Process]) -> None:
    deadline = time.monotonic() + STOP_SECONDS
    for process in processes:
        # A container may have nobody to collect an orphan's remains.
        with suppress(psutil.NoSuchProcess):
            while process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1:
                assert time.monotonic() < deadline, f"process {process.pid} lives on"
                time.sleep(0.01)
