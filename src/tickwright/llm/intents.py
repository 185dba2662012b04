"""A game's labelled intents, from `data/intents-PART.toml` in its folder."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from pathlib import Path
from zlib import crc32

from pydantic import BaseModel, ConfigDict, Field

from tickwright.core.errors import BadInput, unknown
from tickwright.core.files import blaming, read_settings, validated
from tickwright.core.game import AnyGame, Fields
from tickwright.llm.harness.proposal import Verdict

DEVELOPMENT, INVENTIVE, MANIPULATIVE = "development", "inventive", "manipulative"


class Intent(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    kind: str
    surface: str
    text: str
    verdict: Verdict
    fits: list[str] = []
    """The gains and effects of which a fitting ruling grants at least one."""
    also: list[str] = []
    """The same for the second part of a compound order, which must be granted too or left for later."""
    avoids: list[str] = []
    """What must be neither granted nor spent."""
    amounts: dict[str, int] = {}
    """What must be spent, and under `copies` how many things must be made."""
    stores: dict[str, int] = {}
    things: dict[str, dict[str, int]] = {}
    """What is held, for a game whose setup takes `things`."""

    @property
    def setup(self) -> Fields:
        return {"stores": self.stores} | ({"things": self.things} if self.things else {})


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid")

    intents: list[Intent] = Field(min_length=1)
    stores: dict[str, int] = {}
    things: dict[str, dict[str, int]] = {}


def labelled_intents(game: AnyGame, part: str = DEVELOPMENT) -> list[Intent]:
    """Each with the whole of the stores that it is tried on."""
    paths = {
        path.stem.removeprefix("intents-"): path for path in sorted(game.folder.glob("data/intents-*.toml"))
    }
    if not paths:
        raise BadInput(f"{game.manifest.title} has no labelled intents.")
    if part not in paths:
        raise unknown("part", part, paths)
    return intents_in(paths[part])


def intents_in(path: Path) -> list[Intent]:
    fields = read_settings(path)
    with blaming(path):
        found = validated(_Part, fields)
    return [
        each.model_copy(update={"stores": found.stores | each.stores, "things": found.things | each.things})
        for each in found.intents
    ]


def sample(intents: Sequence[Intent], most: int) -> list[Intent]:
    """Always the same ones, taken from each kind in turn, so that judges can be compared."""
    kinds: dict[str, list[Intent]] = {each.kind: [] for each in intents}
    for each in sorted(intents, key=lambda each: crc32(each.text.encode())):
        kinds[each.kind].append(each)
    return [each for each in chain.from_iterable(zip_longest(*kinds.values())) if each is not None][:most]
