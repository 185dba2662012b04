"""Listening on a port and running the arcade until Ctrl-C."""

import errno
import os
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from ipaddress import ip_address

import uvicorn

from tickwright.arcade.app import create_app
from tickwright.arcade.store import Store
from tickwright.arcade.warming import Warming
from tickwright.core.errors import BadInput, quoted
from tickwright.core.registry import all_games

MAX_PORT = 65535
# A socket message beyond this is not even read. Smaller ones that are still too large get an error.
MAX_FRAME_BYTES = 16 * 1024 * 1024
STOP_SECONDS = 3
THREAD_TURN_SECONDS = 0.001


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


def serve(store: Store, sock: socket.socket, *, path: str, open_browser: bool) -> None:
    """Serve until interrupted. `path` is the page to announce and open."""
    # While a game compiles, a request waits this long for the interpreter at each of its many steps.
    sys.setswitchinterval(THREAD_TURN_SECONDS)
    warming = Warming(all_games())
    config = uvicorn.Config(
        create_app(store, warming, loopback_only=ip_address(sock.getsockname()[0]).is_loopback),
        log_level="warning",
        lifespan="off",
        ws="websockets-sansio",
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=STOP_SECONDS,
    )
    with suppress(KeyboardInterrupt):
        _Server(config, warming, _address(sock) + path, open_browser=open_browser).run([sock])
    if warming.is_pending:
        # A compiler cannot be interrupted, and can crash if Python shuts down around it.
        store.close()
        os._exit(0)


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, warming: Warming, url: str, *, open_browser: bool) -> None:
        super().__init__(config)
        self._warming = warming
        self._url = url
        self._open_browser = open_browser

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        print(f"Tickwright is at {self._url} (Ctrl-C stops it)", flush=True)
        if self._open_browser:
            threading.Thread(target=webbrowser.open, args=[self._url], daemon=True).start()
        # Last, so that it does not compete with the start-up.
        self._warming.start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._warming.stop()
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
