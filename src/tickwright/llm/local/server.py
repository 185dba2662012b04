"""One llama-server, on a free loopback port."""

import asyncio
import os
import secrets
import socket
import time
from http.client import OK, HTTPConnection, HTTPException
from pathlib import Path

from tickwright.core.errors import BadInput
from tickwright.core.system.home import data_folder
from tickwright.llm.local.logged_process import LoggedProcess
from tickwright.llm.local.program import find_program, lacks_avx, missing
from tickwright.llm.progress import Report

HOST = "127.0.0.1"
LOAD_SECONDS = 600
# As variables and not flags: the user's own win, and a build that does not know one still starts.
OPTIONS = {
    # A model's full context can take more memory than its weights.
    "LLAMA_ARG_CTX_SIZE": "6144",
    "LLAMA_ARG_N_PARALLEL": "1",
    # MiB, for the prompts that wait while another kind of question has the one slot.
    "LLAMA_ARG_CACHE_RAM": "1024",
    "LLAMA_ARG_REASONING": "off",
}
# Without AVX, half floats are converted in software. These write a reply five times faster or more.
WITHOUT_AVX = {
    "LLAMA_ARG_FLASH_ATTN": "off",
    "LLAMA_ARG_CACHE_TYPE_K": "f32",
    "LLAMA_ARG_CACHE_TYPE_V": "f32",
}


class LlamaServer:
    def __init__(self, model: Path) -> None:
        program = find_program()
        if program is None:
            raise missing()
        if not model.is_file():
            raise BadInput(f"{model}: the model's file is gone. Choose it again with: tickwright model local")
        self._title = model.stem
        port = _free_port()
        self.url = f"http://{HOST}:{port}"
        # It answers any page in any browser on this machine, unless it has a key.
        self.key = secrets.token_urlsafe()
        self.log = data_folder() / "llama-server.log"
        self.started = time.monotonic()
        self.has_loaded = False
        command = [str(program), "--model", str(model), "--host", HOST, "--port", str(port)]
        options = OPTIONS | (WITHOUT_AVX if lacks_avx(program) else {})
        self._child = LoggedProcess(
            command, self.log, options | dict(os.environ) | {"LLAMA_API_KEY": self.key}
        )

    @property
    def is_running(self) -> bool:
        return self._child.exit_code is None

    async def is_ready(self) -> bool:
        """False while it loads. Raises `BadInput` if it gave up."""
        if not self.is_running:
            said = self._child.complaint()
            raise BadInput(f"llama-server could not run {self._title}: {said} (more in {self.log}).")
        self.has_loaded = self.has_loaded or await asyncio.to_thread(self._is_healthy)
        return self.has_loaded

    async def wait_until_ready(self, report: Report) -> None:
        while not await self.is_ready():
            if time.monotonic() > self.started + LOAD_SECONDS:
                raise BadInput(f"llama-server took over {LOAD_SECONDS} s to load {self._title}.")
            report(f"Loading {self._title}", None)
            await asyncio.sleep(0.1)

    def close(self) -> None:
        self._child.close()

    def _is_healthy(self) -> bool:
        # Not httpx, which loads certificates for each client, and this is asked ten times a second.
        connection = HTTPConnection(self.url.removeprefix("http://"), timeout=2)
        try:
            connection.request("GET", "/health")
            return connection.getresponse().status == OK
        except (OSError, HTTPException):
            return False
        finally:
            connection.close()


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return int(probe.getsockname()[1])
