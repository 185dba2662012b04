"""A TCP proxy on loopback that delays what it carries, and can go silent or be cut."""

import socket
import threading
import time
from contextlib import suppress
from queue import SimpleQueue
from random import Random

from tests.serving import HOST


class SlowLine:
    def __init__(self, port, *, round_trip_ms=150, jitter_ms=25):
        self._port, self._dice = port, Random(0)
        self._one_way, self._jitter = round_trip_ms / 2000, jitter_ms / 1000
        self._listener = socket.create_server((HOST, 0))
        self._sockets = []
        self.url = f"http://{HOST}:{self._listener.getsockname()[1]}"
        self.loses = set()
        """The ways, of "up" and "down", in which all that is sent is lost. A cut ends that."""

    def __enter__(self):
        _in_background(self._accept)
        return self

    def __exit__(self, *error):
        self._sockets.append(self._listener)
        self.cut()

    def cut(self):
        sockets, self._sockets, self.loses = self._sockets, [], set()
        for each in sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                far = socket.create_connection((HOST, self._port))
                self._sockets += [near, far]
                for source, sink, way in ((near, far, "up"), (far, near, "down")):
                    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    queue = SimpleQueue()
                    _in_background(self._read, source, queue, way, self.loses)
                    _in_background(_write, sink, queue)

    def _read(self, source, queue, way, loses):
        with suppress(OSError):
            while chunk := source.recv(2**16):
                if way not in loses:
                    delay = self._one_way + self._dice.uniform(-self._jitter, self._jitter)
                    queue.put((time.monotonic() + delay, chunk))
        queue.put(None)


def _write(sink, queue):
    with suppress(OSError):
        for due, chunk in iter(queue.get, None):
            time.sleep(max(due - time.monotonic(), 0))
            sink.sendall(chunk)
        sink.shutdown(socket.SHUT_WR)


def _in_background(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()
