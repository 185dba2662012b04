"""A search's trials, kept after each one so that the same search goes on where it stopped."""

import json
from hashlib import sha256
from typing import Literal

from pydantic import BaseModel

from tickwright.core.dials import DialValue
from tickwright.core.errors import BadInput
from tickwright.core.files import parse_json, read_text, validated
from tickwright.core.game import Fields
from tickwright.core.reads import Digests, first_changed, note_read
from tickwright.core.system.home import data_folder
from tickwright.core.system.writing import write_atomically

MAX_BYTES = 256 * 1024 * 1024


class Trial(BaseModel):
    values: dict[str, DialValue]
    figures: list[float | None]
    errors: list[float]
    """The standard error of each figure."""
    share: float
    """Of the seeds that it played. A hopeless trial is dropped early."""
    detail: Fields = {}


class _File(BaseModel):
    format: Literal[1] = 1
    trials: list[Trial]
    read: Digests = {}


class Journal:
    def __init__(self, question: object, read: Digests, *, afresh: bool) -> None:
        """Trials depend on `question`, which names the journal, and on the files in `read`, which grows."""
        name = sha256(json.dumps(question, sort_keys=True, default=repr).encode()).hexdigest()[:16]
        self.path = data_folder() / "searches" / f"{name}.json"
        self.trials: list[Trial] = []
        self._read = read
        if self.path.exists() and not afresh:
            try:
                kept = validated(_File, parse_json(read_text(self.path, MAX_BYTES)))
            except BadInput as error:
                raise BadInput(f"{self.path}: {error} Move it away to start this search afresh.") from None
            if first_changed(kept.read) is None:
                self.trials = kept.trials
                read.update(kept.read)
                note_read(kept.read)

    def add(self, trial: Trial) -> None:
        self.trials.append(trial)
        try:
            write_atomically(self.path, _File(trials=self.trials, read=self._read).model_dump_json())
        except BadInput as error:
            raise BadInput(
                f"{error} Earlier trials are kept, and the same command goes on from there."
            ) from None
