"""The cursor track's format and limits, which docs/formats.md gives."""

import json
import re

from pydantic import Field, field_validator

from tickwright.arcade.common.errors import TooLarge
from tickwright.core.errors import BadInput
from tickwright.core.game import Fields
from tickwright.core.replay import Part

NAME = "cursor"
MAX_PART_BYTES = 32 * 2**10
MAX_TRACK_BYTES = 8 * 2**20
MAX_OTHER_BYTES = 64 * 1024
MAX_PARTS = 10_000
_SAMPLE = r"(?:-?\d{1,10},){5}[0-7]"
_PART = re.compile(rf"{_SAMPLE}(?: {_SAMPLE})*", re.ASCII)
_FORM = f"expected samples of six whole numbers, in at most {MAX_PART_BYTES // 2**10} KiB"
TOO_LONG = f"the cursor track is over the limit of {MAX_TRACK_BYTES // 2**20} MiB or {MAX_PARTS:,} parts."


class Batch(Part):
    seq: int = Field(ge=0, lt=2**31)
    samples: str

    @field_validator("samples")
    @classmethod
    def _are_samples(cls, samples: str) -> str:
        if not is_part(samples):
            raise ValueError(_FORM)
        return samples


def check_track(tracks: Fields) -> None:
    parts = tracks.get(NAME, [])
    if len(json.dumps({name: track for name, track in tracks.items() if name != NAME})) > MAX_OTHER_BYTES:
        raise TooLarge(f'field "tracks": holds more than {MAX_OTHER_BYTES // 1024} KiB besides the cursor.')
    if not isinstance(parts, list):
        raise BadInput('field "tracks.cursor": expected a list.')
    if len(parts) > MAX_PARTS or sum(len(part) for part in parts if isinstance(part, str)) > MAX_TRACK_BYTES:
        raise TooLarge(TOO_LONG)
    for number, part in enumerate(parts):
        if not is_part(part):
            raise BadInput(f'field "tracks.cursor.{number}": {_FORM}.')


def is_part(part: object) -> bool:
    return isinstance(part, str) and len(part) <= MAX_PART_BYTES and _PART.fullmatch(part) is not None
