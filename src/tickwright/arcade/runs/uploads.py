"""A stranger's replay: what is refused on its face, and what is refused once it has been played."""

import json
import re

from tickwright.arcade.common.budget import Budget
from tickwright.arcade.common.errors import TooLarge
from tickwright.arcade.live.cursor_track import check_track
from tickwright.arcade.runs.replay_index import ReplayIndex
from tickwright.core.errors import BadInput, is_printable
from tickwright.core.files import MAX_SETTINGS_BYTES, decode, parse_json
from tickwright.core.playback import Mismatch, recorded_rules
from tickwright.core.replay import Replay

MAX_INPUTS = 100_000
"""They are stored in one transaction, for which every other writer to SQLite waits."""
MAX_VALUES = 10 * MAX_INPUTS
JSON_TEXT = re.compile(r'"(?:[^"\\]++|\\.?)*+"?', re.DOTALL)
MAX_TIME = {"ticks": (1_000_000, "ticks"), "realtime": (12 * 3_600_000, "ms")}
MAX_BOT_NAME = 200


def read_json(body: bytes) -> object:
    text = decode(body)
    if _has_too_many_values(text):
        raise TooLarge(f"holds more than the limit of {MAX_VALUES:,} JSON values.")
    if not text.strip():
        raise BadInput("is empty.")
    return parse_json(text)


def read_upload(body: bytes) -> Replay:
    """Nothing is simulated."""
    document = read_json(body)
    for name in "inputs", "checkpoints":
        listed = document.get(name) if isinstance(document, dict) else None
        if isinstance(listed, list) and len(listed) > MAX_INPUTS:
            raise TooLarge(f"has {len(listed):,} {name}, and the limit is {MAX_INPUTS:,}.")
    replay = Replay.of(document)
    rules = recorded_rules(replay)
    if len(json.dumps(replay.setup, ensure_ascii=False)) > MAX_SETTINGS_BYTES:
        raise TooLarge(f"has a setup larger than the limit of {MAX_SETTINGS_BYTES // 1024} KiB.")
    rules.checked_setup(replay.setup)
    if limit := MAX_TIME.get(rules.game.manifest.clock):
        most, unit = limit
        if max([replay.result.time, *(given.t for given in replay.inputs)]) > most:
            raise TooLarge(f"lasts longer than the limit of {most:,} {unit}.")
    if replay.bot is not None and (len(replay.bot) > MAX_BOT_NAME or not all(map(is_printable, replay.bot))):
        raise BadInput(f'field "bot": expected at most {MAX_BOT_NAME} printable characters.')
    check_track(replay.tracks)
    return replay


def _has_too_many_values(text: str) -> bool:
    """Counting takes milliseconds, where parsing millions of tiny values takes seconds and a gigabyte."""
    if text.count('"') > 4 * MAX_VALUES:
        return True
    marks = ",[{"
    return sum(map(text.count, marks)) > MAX_VALUES < sum(map(JSON_TEXT.sub("", text).count, marks))


def verified_index(replay: Replay, budget: Budget) -> ReplayIndex:
    try:
        return ReplayIndex(replay, budget)
    except Mismatch as mismatch:
        raise BadInput(f"does not verify: {mismatch}") from None
