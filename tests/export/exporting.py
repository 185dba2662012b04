"""Exports made by the real command, and a plain file server for them."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from scripts.browser_python import fetched
from tickwright.llm.progress import no_report


def run_export(*arguments: object, env: dict[str, str] | None = None) -> subprocess.CompletedProcess[str]:
    command = [
        sys.executable,
        "-m",
        "tickwright",
        "export",
        *arguments,
        "--runtime",
        fetched(no_report),
        "--json",
    ]
    return subprocess.run(
        list(map(str, command)), env=os.environ | (env or {}), capture_output=True, text=True
    )


def export(*arguments: object, env: dict[str, str] | None = None) -> dict[str, int]:
    done = run_export(*arguments, env=env)
    assert done.returncode == 0, done.stderr
    return dict(json.loads(done.stdout))


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def file_server(folder: str | Path) -> Iterator[str]:
    """As `python -m http.server`. Gives its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
