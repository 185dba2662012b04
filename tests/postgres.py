"""A throw-away PostgreSQL server, for tests and benchmarks."""

import secrets
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Self

import psutil
import psycopg

from scripts.postgres import IS_ROOT, programs
from tests.serving import HOST, free_port, wait_until_gone
from tickwright.llm.progress import no_report

USER = "tickwright"
PATIENCE_SECONDS = 120


class Postgres:
    """On a free loopback port, with a folder of its own that is removed at the end."""

    def __init__(self, *, is_durable: bool = False) -> None:
        """A killed server loses nothing without fsync. Only a benchmark needs to pay for it."""
        self._settings = () if is_durable else ("-c", "fsync=off")
        self.port, self.password = free_port(), secrets.token_hex(12)
        self._programs = programs(no_report)
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        # Not under pytest's folder, which only its owner may enter.
        self._folder = Path(tempfile.mkdtemp(prefix="tickwright-postgres-"))
        self._log = self._folder / "log"
        try:
            if IS_ROOT:
                shutil.chown(self._folder, "nobody")
            (self._folder / "password").write_text(self.password)
            (self._folder / "password").chmod(0o644)
            options = "--pwfile=password", "--auth=scram-sha-256", "--encoding=UTF8", "--no-locale"
            if self._run("initdb", "--no-sync", f"--username={USER}", *options).wait():
                raise RuntimeError(f"initdb failed:\n{self._log.read_text()}")
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error: object) -> None:
        self.stop(immediate=True)
        shutil.rmtree(self._folder)

    def fresh_url(self) -> str:
        """Of a new, empty database."""
        name = f"store_{secrets.token_hex(6)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def start(self) -> None:
        assert self._process is None, "PostgreSQL is already running"
        self._process = self._run("postgres", "-h", HOST, "-p", str(self.port), "-k", "", *self._settings)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(psycopg.OperationalError), psycopg.connect(self._url("postgres")):
                return
            time.sleep(0.05)
        raise RuntimeError(f"PostgreSQL did not start:\n{self._log.read_text()}")

    def stop(self, *, immediate: bool = False) -> None:
        """After an `immediate` stop, the next start has to recover as from a crash."""
        if self._process is not None:
            self._process.send_signal(signal.SIGQUIT if immediate else signal.SIGINT)
            self._process.wait(PATIENCE_SECONDS)
            self._process = None

    def restart(self, *, immediate: bool = False) -> None:
        self.stop(immediate=immediate)
        self.start()

    def kill(self) -> None:
        """`kill -9` of all its processes."""
        assert self._process is not None, "PostgreSQL is not running"
        server = psutil.Process(self._process.pid)
        server.suspend()
        family = [*server.children(), server]
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        wait_until_gone(family)
        self._process.wait()
        self._process = None

    def _url(self, name: str) -> str:
        return f"postgresql://{USER}:{self.password}@{HOST}:{self.port}/{name}"

    def _run(self, program: str, *arguments: str) -> subprocess.Popen[bytes]:
        command = [str(self._programs / program), "-D", "data", *arguments]
        user = "nobody" if IS_ROOT else None
        with self._log.open("ab") as log:
            return subprocess.Popen(command, cwd=self._folder, user=user, stdout=log, stderr=log)
