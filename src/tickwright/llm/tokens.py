"""The caps on tokens. The most that a request could use is set aside before it is sent."""

import asyncio
import json
from collections.abc import Iterable
from datetime import UTC, date, datetime
from pathlib import Path

from filelock import FileLock
from pydantic import BaseModel, NonNegativeInt

from tickwright.core.errors import BadInput
from tickwright.core.files import blaming, read_settings, validated
from tickwright.core.replay import Input
from tickwright.core.system.home import data_folder
from tickwright.core.system.writing import write_atomically
from tickwright.llm.backend import Fault, Request
from tickwright.llm.settings import Settings

BYTES_A_TOKEN = 2
"""English and JSON take three or four, so this errs toward stopping early."""


class _Count(BaseModel):
    day: date
    tokens: NonNegativeInt


def today() -> date:
    return datetime.now(UTC).date()


def spent_in(inputs: Iterable[Input]) -> int:
    """What a run's recorded answers have used."""
    counts = (given.answer.get("tokens") for given in inputs if given.answer is not None)
    return sum(count for count in counts if isinstance(count, int) and count > 0)


def most_for(request: Request) -> int:
    sent = json.dumps([request.instructions, request.messages, request.schema], ensure_ascii=False)
    return len(sent.encode()) // BYTES_A_TOKEN + request.max_tokens


class TokenBudget:
    """Counts one question's tokens against its run and the day."""

    def __init__(self, settings: Settings, run_spent: int) -> None:
        self._settings, self._run_spent = settings, run_spent
        self._day = today()
        self.tokens = 0

    async def reserve(self, tokens: int) -> None:
        if self._run_spent + self.tokens + tokens > self._settings.run_tokens:
            raise Fault(f"has reached the cap of {self._settings.run_tokens:,} tokens for this run")
        self._day = today()
        await self._add(tokens, self._settings.day_tokens)

    async def correct(self, reserved: int, used: int) -> None:
        await self._add(used - reserved, None)

    async def _add(self, tokens: int, cap: int | None) -> None:
        try:
            await asyncio.to_thread(_add, self._day, tokens, cap)
        except (BadInput, OSError) as error:
            raise Fault("cannot be asked while tokens cannot be counted", detail=str(error)) from None
        self.tokens += tokens


def _add(day: date, tokens: int, cap: int | None) -> None:
    """Under a lock, since questions run at once, and in several processes."""
    path = _path()
    with FileLock(path.with_suffix(".lock"), timeout=10):
        if day != today():
            return
        total = max(_read(path, day) + tokens, 0)
        if cap is not None and total > cap:
            raise Fault(f"has reached the cap of {cap:,} tokens for today")
        write_atomically(path, _Count(day=day, tokens=total).model_dump_json())


def _read(path: Path, day: date) -> int:
    if not path.exists():
        return 0
    fields = read_settings(path)
    with blaming(path):
        count = validated(_Count, fields)
    return count.tokens if count.day == day else 0


def _path() -> Path:
    return data_folder() / "tokens.json"
