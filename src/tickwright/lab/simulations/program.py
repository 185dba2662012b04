"""A program that is asked a line and answers a line, and that cannot outlive Tickwright."""

import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

from tickwright.core.errors import BadInput
from tickwright.core.system.supervised_child import SupervisedChild, ending

MAX_LINE_BYTES = 1024 * 1024
GRACE_SECONDS = 1.0
SAID_LENGTH = 200


class Program:
    def __init__(self, command: Sequence[str], folder: Path, *, ignore_text: bool) -> None:
        pipe = subprocess.PIPE
        self._child = SupervisedChild(command, cwd=folder, stdin=pipe, stdout=pipe, stderr=pipe)
        self._process = self._child.process
        self._ignore_text = ignore_text
        self._answers: SimpleQueue[str | None] = SimpleQueue()
        self._last_words = self._last_error = ""
        self._readers = [_started(self._read_answers), _started(self._pass_on_messages)]

    def ask(self, line: str, timeout: float) -> str:
        assert self._process.stdin is not None
        with suppress(OSError):  # If it has died, the reader is about to say so.
            self._process.stdin.write(line.encode() + b"\n")
            self._process.stdin.flush()
        try:
            answer = self._answers.get(timeout=timeout)
        except Empty:
            raise BadInput(
                f"gave no answer in {timeout:g} s. It must end each answer with a newline, and flush. "
                f"If it is only slow, raise `timeout`.{self._said()}"
            ) from None
        if answer is None:
            self.stop()
            raise BadInput(f"{ending(self._process.returncode)} before it answered.{self._said()}")
        self._last_words = self._last_error = ""
        return answer

    def stop(self) -> None:
        assert self._process.stdin is not None
        try:
            with suppress(OSError):
                self._process.stdin.close()
        finally:
            self._child.end(GRACE_SECONDS)
        for reader in self._readers:
            reader.join(GRACE_SECONDS)

    def _read_answers(self) -> None:
        for line in _lines(self._process.stdout):
            text = line.strip().lstrip("\ufeff")
            if text.startswith("{") or (text and not self._ignore_text):
                self._answers.put(text)
            else:
                self._note(text)
        self._answers.put(None)

    def _pass_on_messages(self) -> None:
        for line in _lines(self._process.stderr):
            self._note(line.strip())
            with suppress(OSError, ValueError):
                sys.stderr.write(line)

    def _note(self, text: str) -> None:
        """A trace's last line seldom names the fault, so one that speaks of an error is preferred."""
        self._last_words = text or self._last_words
        if "error" in text.lower() and not text.startswith("at "):
            self._last_error = text

    def _said(self) -> str:
        words = self._last_error or self._last_words
        return f" It had printed: {words[:SAID_LENGTH]}" if words else ""


def _started(work: Callable[[], None]) -> Thread:
    thread = Thread(target=work, daemon=True)
    thread.start()
    return thread


def _lines(pipe: IO[bytes] | None) -> Iterator[str]:
    assert pipe is not None
    with pipe:
        while line := pipe.readline(MAX_LINE_BYTES):
            yield line.decode(errors="replace")
