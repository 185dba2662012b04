"""This process's llama-servers: one for each model in use, however many referees ask for it."""

import atexit
import threading
import time
from pathlib import Path

from tickwright.llm.local.server import LlamaServer

RETRY_SECONDS = 60
"""A model that cannot load is not loaded again for every question."""

_servers: dict[str, LlamaServer] = {}
_lock = threading.Lock()


def server_for(model: str) -> LlamaServer:
    """Started if it is not running, so it may still be loading."""
    with _lock:
        server = _servers.get(model)
        if server is None or _is_due_a_restart(server):
            if server is not None:
                server.close()
            server = _servers[model] = LlamaServer(Path(model))
        return server


def stop(model: str) -> None:
    with _lock:
        server = _servers.pop(model, None)
    if server is not None:
        server.close()


@atexit.register
def stop_all(but: str = "") -> None:
    for model in list(_servers):
        if model != but:
            stop(model)


def _is_due_a_restart(server: LlamaServer) -> bool:
    return not server.is_running and (server.has_loaded or time.monotonic() > server.started + RETRY_SECONDS)
