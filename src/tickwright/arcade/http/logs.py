"""The server's log, on stderr: JSON lines for a host, and only trouble, in plain words, for a player."""

import logging
import os
import re
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import unquote

import structlog
from structlog.typing import EventDict, Processor

from tickwright.arcade.common.public_url import public_origin
from tickwright.arcade.database import engines
from tickwright.arcade.http.admin import TOKEN_SETTING
from tickwright.core.errors import BadInput, is_printable, quoted
from tickwright.llm.settings import VARIABLES

FORMAT_SETTING = "TICKWRIGHT_LOG_FORMAT"
SECRET_SETTINGS = (TOKEN_SETTING, VARIABLES["key"], "PGPASSWORD")
PASSWORD = re.compile(r"://[^:/@]*:([^@]+)@|[?&]password=([^&]+)")
HIDDEN = "[hidden]"
# Nothing logs these on purpose, but an exception's message can quote anything.
DEVICE_TOKEN = r"(?<![\w-])[\w-]{43}(?![\w-])"
SEED = r"(?<![\w.])\d{11,20}\b"
IP_V4 = r"(?<![\d.])(?:\d{1,3}\.){3}\d{1,3}(?!\d)"
MAYBE_IP_V6 = re.compile(r"(?<![\w:])(?:[0-9a-f]{0,4}:){2,7}[0-9a-f]{1,4}\b", re.IGNORECASE)


def wants_json() -> bool:
    chosen = os.environ.get(FORMAT_SETTING, "").strip().lower() or ("json" if public_origin() else "text")
    if chosen not in ("json", "text"):
        raise BadInput(f"{FORMAT_SETTING}: expected json or text, not {quoted(chosen)}.")
    return chosen == "json"


def start_logging() -> None:
    """For every logger in the process. Fields given as `extra` become fields of the line."""
    handler = logging.StreamHandler()
    handler.setFormatter(formatter())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("tickwright").setLevel(logging.INFO if wants_json() else logging.WARNING)
    logging.captureWarnings(True)


def formatter() -> logging.Formatter:
    steps: list[Processor] = [
        structlog.stdlib.ProcessorFormatter.remove_processors_meta,
        structlog.processors.format_exc_info,
        _Hiding(),
        structlog.processors.TimeStamper("iso", key="time"),
        structlog.processors.JSONRenderer(default=lambda _: HIDDEN) if wants_json() else _plain,
    ]
    first: list[Processor] = [
        structlog.stdlib.add_log_level,
        structlog.stdlib.add_logger_name,
        structlog.stdlib.ExtraAdder(),
    ]
    return structlog.stdlib.ProcessorFormatter(processors=steps, foreign_pre_chain=first)


class _Hiding:
    def __init__(self) -> None:
        found = PASSWORD.findall(os.environ.get(engines.SETTING, ""))
        passwords = [form for pair in found for form in ("".join(pair), unquote("".join(pair)))]
        known = filter(None, [*passwords, *(os.environ.get(name, "").strip() for name in SECRET_SETTINGS)])
        self._secret = re.compile("|".join([*map(re.escape, known), DEVICE_TOKEN, SEED, IP_V4]))

    def __call__(self, logger: object, method: str, line: EventDict) -> EventDict:
        for name in line.keys() & {"event", "exception", "stack_info"}:
            line[name] = MAYBE_IP_V6.sub(_hide_address, self._secret.sub(HIDDEN, str(line[name])))
        return {**line, "process": os.getpid()}


def _hide_address(match: re.Match[str]) -> str:
    with suppress(ValueError):
        ip_address(match[0])
        return HIDDEN
    return match[0]


def _plain(logger: object, method: str, line: EventDict) -> str:
    """Only an entry's first line starts at the margin, so no text can pass for another entry."""
    rows = [f"tickwright: {line['event']}".rstrip(), *line.get("exception", "").split("\n")]
    return "\n  ".join("".join(c if is_printable(c) else ascii(c)[1:-1] for c in row) for row in rows if row)
