"""Listening on a port and running the arcade until Ctrl-C."""

import errno
import gc
import logging
import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from ipaddress import ip_address
from multiprocessing import parent_process

import uvicorn

from tickwright.arcade.common.overruns import Overruns
from tickwright.arcade.common.public_url import public_origin, trusted_proxies
from tickwright.arcade.http import owner
from tickwright.arcade.http.admin import TOKEN_SETTING
from tickwright.arcade.http.logs import start_logging, wants_json
from tickwright.arcade.http.throttle import rate_scale
from tickwright.arcade.runs.warm_up import WarmUp
from tickwright.arcade.server.app import Extension, create_app
from tickwright.arcade.store.run_store import Store
from tickwright.core.errors import BadInput, quoted
from tickwright.core.registry import all_games, broken_games

MAX_PORT = 65535
# A socket message beyond this is not even read. Smaller ones that are still too large get an error.
MAX_FRAME_BYTES = 2 * 1024 * 1024
STOP_SECONDS = 3
THREAD_TURN_SECONDS = 0.001
YOUNG_OBJECTS = 10_000

logger = logging.getLogger(__name__)


def bind(host: str, port: int) -> socket.socket:
    """A listening socket. Port 0 takes any free port."""
    if not 0 <= port <= MAX_PORT:
        raise BadInput(f"--port: a port is a number from 0 to {MAX_PORT}, not {quoted(port)}.")
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
    except (OSError, ValueError):
        raise _bad_host(host) from None
    family, kind, protocol, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    try:
        # asyncio turns Nagle's delay off only on sockets that name TCP as their protocol.
        sock = socket.socket(family, kind, protocol)
    except OSError:
        raise _bad_host(host) from None
    try:
        # This allows a restart straight after a crash. On Windows it would let two servers share a port.
        if os.name == "posix":
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        sock.bind(address)
        sock.listen()
    except OSError as error:
        sock.close()
        raise _cannot_listen(host, port, error) from None
    return sock


def serve(
    store: Store,
    sock: socket.socket,
    *,
    path: str,
    open_browser: bool,
    tell_parent: Callable[[], None] | None = None,
    warm_up: WarmUp | None = None,
    extend: Extension | None = None,
) -> None:
    """Serve until interrupted. `path` is the page to announce and open, unless this is a worker."""
    prepare_process()
    # While a game compiles, a request waits this long for the interpreter at each of its many steps.
    sys.setswitchinterval(THREAD_TURN_SECONDS)
    # A view is thousands of short-lived objects, and the default would collect several times for each.
    gc.set_threshold(YOUNG_OBJECTS)
    warm_up = warm_up or WarmUp(all_games())
    for breakage in broken_games():
        print(f"tickwright: {breakage}", file=sys.stderr, flush=True)
    overruns = Overruns(all_games())
    config = uvicorn.Config(
        create_app(
            store,
            warm_up,
            loopback_only=ip_address(sock.getsockname()[0]).is_loopback,
            is_worker=bool(tell_parent),
            extend=extend,
            overruns=overruns,
        ),
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=trusted_proxies(),
        loop=event_loop(),
        lifespan="off",
        ws="websockets-sansio",
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=STOP_SECONDS,
    )
    with store.database.serving(), suppress(KeyboardInterrupt):
        on_ready = tell_parent or partial(announce, sock, path, open_browser=open_browser)
        _Server(config, warm_up, overruns, on_ready).run([sock])
    if warm_up.is_pending or overruns.is_busy:
        # Python would wait for a game that is stuck, and a compiler can crash if it shuts down around it.
        store.close()
        os._exit(0)
    overruns.end()


def event_loop() -> str:
    """uvloop where it is installed, which saves a tenth of the work of live play."""
    # Windows' usual loop ties a socket to the first process that uses it, and no later child could listen.
    is_child_on_windows = sys.platform == "win32" and parent_process() is not None
    return "asyncio:SelectorEventLoop" if is_child_on_windows else "auto"


def prepare_process() -> None:
    """Refuse bad settings, start the log, and make a service manager's stop as clean as Ctrl-C."""
    rate_scale()
    public_origin()
    trusted_proxies()
    start_logging()
    signal.signal(signal.SIGTERM, signal.default_int_handler)


def announce(sock: socket.socket, path: str, *, open_browser: bool) -> None:
    url = (public_origin() or _address(sock)) + path
    lines = [f"Tickwright is at {url} (Ctrl-C stops it)"]
    if public_origin() is None and ip_address(sock.getsockname()[0]).is_loopback:
        url += f"{'&' if '?' in path else '?'}{owner.PARAMETER}={owner.owner_secret()}"
        if not os.environ.get(TOKEN_SETTING, "").strip():
            lines.append(f"The owner's link, which also opens the Lab and the judge's settings: {url}")
    if wants_json():
        logger.info("listening", extra={"port": sock.getsockname()[1]})
    else:
        print("\n".join(lines), flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


class _Server(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, warm_up: WarmUp, overruns: Overruns, on_ready: Callable[[], None]
    ) -> None:
        super().__init__(config)
        self._warming, self._overruns = warm_up, overruns
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()
        # Last, so that it does not compete with the start-up.
        self._warming.start()
        self._overruns.start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._warming.stop()
        self._overruns.hurry()
        await super().shutdown(sockets)


def _address(sock: socket.socket) -> str:
    host, port = sock.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _bad_host(host: str) -> BadInput:
    return BadInput(
        f"--host: {quoted(host)} is not an address of this machine. "
        "Use 127.0.0.1, or 0.0.0.0 to let other machines in."
    )


def _cannot_listen(host: str, port: int, error: OSError) -> BadInput:
    if error.errno == errno.EADDRNOTAVAIL:
        return _bad_host(host)
    advice = "Choose another with --port, or let --port 0 find a free one."
    if error.errno == errno.EADDRINUSE:
        return BadInput(f"port {port} is already in use, perhaps by another Tickwright. {advice}")
    return BadInput(f"port {port} cannot be used ({error.strerror}). {advice}")
