"""A stand-in for the hub, on loopback, for the faults that the real one does not have to order."""

import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

REPOSITORY = "maker/tiny"
COMMIT = "c" * 40


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = {}
        self.refusal = None
        """A status and the hub's name for the error."""
        self.last_byte = None
        """It hangs up on reaching this place in a file."""
        self.honours_ranges, self.damages = True, False
        self.flowing = threading.Event()
        """While it is clear, a download slows to a trickle half way."""
        self.flowing.set()
        self.downloads = []
        """Each a file, and the place in it that was asked for."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.flowing.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Clients hang up on purpose."""


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *parts):
        pass

    def do_GET(self):
        hub, path = self.server, urlsplit(self.path).path
        name = path.removeprefix(f"/{REPOSITORY}/resolve/{COMMIT}/")
        if hub.refusal:
            self._head(hub.refusal[0], 0, {"X-Error-Code": hub.refusal[1]})
        elif path == f"/api/models/{REPOSITORY}":
            siblings = [{"rfilename": name} for name in hub.files]
            body = json.dumps({"id": REPOSITORY, "sha": COMMIT, "siblings": siblings}).encode()
            self._head(200, len(body), {})
            self.wfile.write(body)
        elif name in hub.files:
            self._file(name, hub.files[name])
        else:
            self._head(404, 0, {"X-Error-Code": "RepoNotFound"})

    do_HEAD = do_GET

    def _file(self, name, content):
        hub = self.server
        asked = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").rstrip("-"))
        start = asked if hub.honours_ranges else 0
        version = {"ETag": hashlib.sha256(content).hexdigest(), "X-Repo-Commit": COMMIT}
        self._head(206 if start else 200, len(content) - start, version)
        if self.command == "GET":
            hub.downloads.append((name, asked))
            body = (content[:-1] + b"!" if hub.damages else content)[start : hub.last_byte]
            sent = self.wfile.write(body[: len(body) // 2])
            while not hub.flowing.wait(0.05):
                sent += self.wfile.write(body[sent : sent + 1])
            self.wfile.write(body[sent:])

    def _head(self, status, length, headers):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": length}).items():
            self.send_header(name, value)
        self.end_headers()
