"""A real Dask scheduler and workers on loopback, each in its own process, for tests and benchmarks."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Self

START_SECONDS = 120
LOOPBACK = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"]


class Cluster:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._processes: list[subprocess.Popen[bytes]] = []
        self.address = ""

    def __enter__(self) -> Self:
        about = self._folder / "scheduler.json"
        try:
            self.scheduler = self._start(
                ["scheduler", "--port", "0", "--scheduler-file", str(about)], {}, "Registering Worker plugin"
            )
            self.address = json.loads(about.read_text())["address"]
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error: object) -> None:
        for process in self._processes:
            process.kill()
            process.wait()

    def add_worker(self, env: Mapping[str, str] | None = None) -> subprocess.Popen[bytes]:
        """With no nanny, so that a killed worker stays dead."""
        flags = ["--nthreads", "1", "--no-nanny", "--local-directory", str(self._folder)]
        return self._start(["worker", self.address, *flags], env or {}, "Registered to")

    def _start(self, words: list[str], env: Mapping[str, str], ready: str) -> subprocess.Popen[bytes]:
        log = self._folder / f"{words[0]}-{len(self._processes)}.log"
        with log.open("wb") as file:
            command = [sys.executable, "-m", "dask", *words, *LOOPBACK]
            process = subprocess.Popen(command, env={**os.environ, **env}, stdout=file, stderr=file)
        self._processes.append(process)
        deadline = time.monotonic() + START_SECONDS
        while ready not in log.read_text():
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"dask {words[0]} did not start:\n{log.read_text()}")
            time.sleep(0.05)
        return process
