"""`play --workers`: several server processes behind one address, and a parent that keeps them going."""

import logging
import os
import shutil
import socket
import sys
import time
from contextlib import ExitStack, closing, suppress
from multiprocessing.connection import Connection, wait
from tempfile import TemporaryDirectory

from prometheus_client.multiprocess import mark_process_dead

from tickwright.arcade.common.metrics import SHARED_FOLDER
from tickwright.arcade.server.serve import STOP_SECONDS, announce, prepare_process, serve
from tickwright.arcade.store.run_store import Store
from tickwright.core.errors import BadInput
from tickwright.core.system.spawning import SPAWN, die_with_parent, leave_ctrl_c_to_parent

RESTART_SECONDS = 1.0
"""Between starts, so that a worker which cannot run does not spin."""

logger = logging.getLogger(__name__)


def serve_in_workers(sock: socket.socket, count: int, *, path: str, open_browser: bool) -> None:
    """Serve until interrupted."""
    prepare_process()
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        os.environ[SHARED_FOLDER] = stack.enter_context(TemporaryDirectory(prefix="tickwright-metrics-"))
        workers: list[_Worker] = []
        sockets = [stack.enter_context(each) for each in _listeners(sock, count)]
        stack.callback(_stop, workers)
        workers += map(_Worker, sockets)
        for worker in workers:
            worker.wait_until_ready()
        announce(sockets[0], path, open_browser=open_browser)
        while True:
            wait([worker.process.sentinel for worker in workers])
            for place, worker in enumerate(workers):
                if not worker.process.is_alive():
                    workers[place] = worker.successor()


def _listeners(sock: socket.socket, count: int) -> list[socket.socket]:
    """On Linux each worker has its own, and the kernel deals connections out. From a shared one, whichever
    worker wakes first takes a whole burst.

    `sock` has shown that the port was free. These stay open here, so connections wait for a dead worker's
    successor, and a second arcade is still refused.
    """
    if sys.platform != "linux":
        return [sock] * count
    address, kind = sock.getsockname(), (sock.family, sock.type, sock.proto)
    sock.close()
    sockets = [socket.socket(*kind) for _ in range(count)]
    for each in sockets:
        each.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        each.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        each.bind(address)
        each.listen(socket.SOMAXCONN)
    return sockets


class _Worker:
    def __init__(self, sock: socket.socket) -> None:
        self._sock, self._began = sock, time.monotonic()
        self._news, theirs = SPAWN.Pipe(duplex=False)
        self.process = SPAWN.Process(target=_work, args=[sock, theirs])
        self.process.start()
        theirs.close()

    def wait_until_ready(self) -> None:
        try:
            self._news.recv()
        except EOFError:
            raise BadInput("--workers: a worker could not start. The log says why.") from None

    def successor(self) -> "_Worker":
        logger.warning(
            "Worker %s ended with code %s. Starting another.", self.process.pid, self.process.exitcode
        )
        mark_process_dead(self.process.pid)  # type: ignore[no-untyped-call]
        self._news.close()
        time.sleep(max(self._began + RESTART_SECONDS - time.monotonic(), 0))
        return _Worker(self._sock)


def _stop(workers: list[_Worker]) -> None:
    for worker in workers:
        worker.process.terminate()
    deadline = time.monotonic() + 3 * STOP_SECONDS
    with suppress(KeyboardInterrupt):
        for worker in workers:
            worker.process.join(max(deadline - time.monotonic(), 0))
    for worker in workers:
        worker.process.kill()
        worker.process.join()


def _work(sock: socket.socket, news: Connection) -> None:
    leave_ctrl_c_to_parent()
    # At once, to free the port for a restart. Whatever has been acknowledged is already stored.
    die_with_parent(lambda: shutil.rmtree(os.environ[SHARED_FOLDER], ignore_errors=True))
    try:
        prepare_process()
        with closing(Store.open()) as store:
            serve(store, sock, path="/", open_browser=False, tell_parent=lambda: news.send("ready"))
    except KeyboardInterrupt:
        pass
    except Exception as error:
        logger.error("A worker stopped: %s", error, exc_info=not isinstance(error, BadInput))
        sys.exit(1)
