"""A stranger's replay: what is refused on its face, and what is refused once it has been played."""

from tickwright.arcade.cursor import check_track
from tickwright.arcade.errors import TooLarge
from tickwright.arcade.film import Film
from tickwright.arcade.heavy import Budget
from tickwright.core.errors import BadInput
from tickwright.core.files import decode
from tickwright.core.playback import Mismatch, recorded_rules
from tickwright.core.replay import Replay

MAX_INPUTS = 100_000
"""They are stored in one transaction, for which every other writer to SQLite waits."""
MAX_TIME = {"ticks": (1_000_000, "ticks"), "realtime": (12 * 3_600_000, "ms")}
MAX_BOT_NAME = 200


def read_upload(body: bytes) -> Replay:
    """Nothing is simulated."""
    text = decode(body)
    if not text.strip():
        raise BadInput("is empty.")
    replay = Replay.parse(text)
    rules = recorded_rules(replay)
    rules.checked_setup(replay.setup)
    if len(replay.inputs) > MAX_INPUTS:
        raise TooLarge(f"has {len(replay.inputs):,} inputs, and the limit is {MAX_INPUTS:,}.")
    if limit := MAX_TIME.get(rules.game.manifest.clock):
        most, unit = limit
        if max([replay.result.time, *(given.t for given in replay.inputs)]) > most:
            raise TooLarge(f"lasts longer than the limit of {most:,} {unit}.")
    if replay.bot is not None and (len(replay.bot) > MAX_BOT_NAME or not replay.bot.isprintable()):
        raise BadInput(f'field "bot": expected at most {MAX_BOT_NAME} printable characters.')
    check_track(replay.tracks)
    return replay


def verified_film(replay: Replay, budget: Budget) -> Film:
    try:
        return Film(replay, budget)
    except Mismatch as mismatch:
        raise BadInput(f"does not verify: {mismatch}") from None
