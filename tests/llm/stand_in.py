"""A server on loopback that misbehaves to order. It shows faults and wire formats, never judgement."""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

from tickwright.llm.settings import Settings

KEY = "sk-test-0123456789abcdef"
RULING = {
    "reason": "A pole and a stone make a spear.",
    "verdict": "attempt",
    "costs": [{"name": "wood", "amount": 1}],
    "gains": [],
    "makes": {
        "name": "Stand-in spear",
        "description": "",
        "effects": [{"name": "damage", "amount": 1}],
        "copies": 1,
    },
    "takes_apart": None,
    "hours": 1,
    "difficulty": 1,
    "failure_loses": "half",
    "failure_harm": 0,
    "narration": {"success": "It holds.", "partial": "It wobbles.", "failure": "It splits."},
    "later": None,
    "instead": [],
}
FORECAST = {
    "weather": "clear", "event": "none", "rot": 0, "blight": 0, "regrowth": 0, "raiders": [],
    "omen": "A still dawn.",
}  # fmt: skip
USAGE = {"prompt_tokens": 2000, "completion_tokens": 100}
Step = Callable[["_Handler"], None]


def sends(body: object, status: int = 200, **headers: object) -> Step:
    def step(handler: "_Handler") -> None:
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        handler.send_response(status)
        for name, value in {"content_length": len(content), **headers}.items():
            handler.send_header(name.replace("_", "-"), str(value))
        handler.end_headers()
        handler.wfile.write(content)

    return step


def says(content: object, finish: str = "stop", usage: object = USAGE, **message: object) -> Step:
    text = json.dumps(content) if isinstance(content, dict) else content
    choice = {"message": {"role": "assistant", "content": text, **message}, "finish_reason": finish}
    return sends({"choices": [choice], "usage": usage})


def answers(handler: "_Handler") -> None:
    is_ruling = handler.body["response_format"]["json_schema"]["name"] == "ruling"
    says(RULING if is_ruling else FORECAST)(handler)


def hangs(handler: "_Handler") -> None:
    """Until the test sets `released`."""
    handler.server.released.wait(60)
    answers(handler)


dies = sends(b'{"choices": [{"mess', content_length=500)


class _Handler(BaseHTTPRequestHandler):
    server: "StandIn"
    body: Any

    def do_POST(self) -> None:
        self.body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        server = self.server
        server.requests.append(self)
        step = server.steps.pop(0) if len(server.steps) > 1 else server.steps[0]
        server.asked.set()
        with suppress(ConnectionError):
            step(self)

    def log_message(self, format: str, *args: object) -> None:
        pass


class StandIn(ThreadingHTTPServer):
    """Takes its `steps` in turn, and repeats the last."""

    request_queue_size = 32

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.steps: list[Step] = [answers]
        self.requests: list[_Handler] = []
        self.asked, self.released = threading.Event(), threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"

    def settings(self, **changes: object) -> Settings:
        return Settings.model_validate(
            {"backend": "openai", "url": self.url, "model": "stand-in", "key": KEY} | changes
        )

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self.released.set()
        self.shutdown()
        self.server_close()
