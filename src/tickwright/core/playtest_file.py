"""What a player of an export gives its designer: saved as one file, or sent to an arcade in parts.

Only its replays can be verified. The rest is the word of the player's browser.
"""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field

from tickwright.core.errors import BadInput, quoted
from tickwright.core.files import blaming, parse_json, read_text, validated
from tickwright.core.replay import Part

NAME, VERSION = "tickwright-playtest", 1
MAX_FILE_BYTES = 64 * 1024 * 1024
MAX_RUNS = MAX_NOTES = MAX_HOURS = 2000
MAX_GAMES = 100
MAX_TEXT = 4000
MS_AN_HOUR = 3_600_000


def _in_utc(text: str) -> str:
    moment = datetime.fromisoformat(text)
    if moment.tzinfo is None or not 1970 <= moment.year < 9999:
        raise ValueError("expected a time with its zone, such as 2030-01-31T09:00:00Z")
    return moment.astimezone(UTC).isoformat(timespec="microseconds")


Time = Annotated[str, Field(max_length=40), AfterValidator(_in_utc)]
Id = Annotated[str, Field(pattern=r"^[0-9a-f]{1,64}$")]
Token = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]


class Hour(Part):
    """What a player did in one game, in one hour of the clock."""

    hour: int = Field(ge=0, lt=2**24)
    """Since 1970."""
    played_ms: int = Field(ge=0, le=MS_AN_HOUR)
    has_input: bool
    runs_begun: int = Field(ge=0, le=MAX_RUNS)
    reached: bool
    """A run of theirs stood at the game's milestone."""


class Visit(Part):
    game: str = Field(max_length=100)
    """Empty for the launcher."""
    rule_set: str = Field(default="", pattern=r"^([0-9a-f]{24})?$")
    arrived: Time
    stirred: bool
    first_input: Time | None = None
    hours: list[Hour] = Field(default=[], max_length=MAX_HOURS, fail_fast=True)


class SavedRun(Part):
    id: Id
    preset: str | None = Field(default=None, max_length=200)
    number: int | None = Field(default=None, ge=1, lt=2**24)
    """Among the player's own runs of the game. None for a bot's, or a chosen seed, setup or dials."""
    started: Time
    touched: Time
    replay: str
    """A replay file's text. As text, no browser rounds its numbers."""


class Note(Part):
    id: Id
    created: Time
    text: str = Field(min_length=1, max_length=MAX_TEXT)
    page: str = ""
    run: Id | None = None
    input: int | None = Field(default=None, ge=0, lt=2**31)
    t: int | None = Field(default=None, ge=0, lt=2**53)


class PlaytestFile(Part):
    format: Literal["tickwright-playtest"]
    version: int = Field(ge=1)
    player: Token
    """Random, and the same in all that one browser gives from one export."""
    touch: bool = False
    visits: list[Visit] = Field(default=[], max_length=MAX_GAMES, fail_fast=True)
    runs: list[SavedRun] = Field(default=[], max_length=MAX_RUNS, fail_fast=True)
    feedback: list[Note] = Field(default=[], max_length=MAX_NOTES, fail_fast=True)

    @classmethod
    def of(cls, document: object) -> Self:
        if not is_playtest_file(document):
            raise BadInput("is not a playtest file. A player saves one from an export's Feedback box.")
        assert isinstance(document, dict)
        if isinstance(version := document.get("version"), int) and version > VERSION:
            raise BadInput(
                f"is in playtest format {quoted(version)}, and this Tickwright reads up to {VERSION}. "
                "Upgrade Tickwright."
            )
        return validated(cls, document)

    @classmethod
    def read(cls, path: Path) -> Self:
        with blaming(path):
            return cls.of(parse_json(read_text(path, MAX_FILE_BYTES)))


def is_playtest_file(document: object) -> bool:
    return isinstance(document, dict) and document.get("format") == NAME
