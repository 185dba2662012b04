"""Finding replays in folders, and checking each one by playing it."""

import json
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from tickwright.core.dice import checked_seed
from tickwright.core.errors import BadInput, printable, quoted
from tickwright.core.files import decode, parse_json
from tickwright.core.game import AnyGame, Fields
from tickwright.core.playback import Mismatch, play_back
from tickwright.core.playtest_file import MAX_FILE_BYTES, PlaytestFile, is_playtest_file
from tickwright.core.replay import TAKEN_OVER, Replay
from tickwright.core.rules import Rules
from tickwright.core.run import Run
from tickwright.lab.execution.jobs import Job, get_ready
from tickwright.lab.execution.subjects import game_of
from tickwright.lab.human_runs.runs import Played

FILES_A_BATCH, BYTES_A_BATCH = 16, 2**20


class Source(NamedTuple):
    path: str
    player: str | None
    """The name of its folder, if that is a player's."""


class LeftOut(NamedTuple):
    reason: str
    """A key of `sorting.REASONS`."""
    where: str
    detail: str = ""


@dataclass(frozen=True)
class Verified:
    path: str
    place: int | None
    """Among the runs of a playtest file, from 1."""
    player: str | None
    rules: str
    """Its revision and dials, as JSON."""
    seed: int
    setup: Fields
    carried: list[str]
    """The fields of the setup that it hands on to its player's next run."""
    digest: bytes
    """Equal for two copies of one run."""
    played: Played

    @property
    def where(self) -> str:
        return _where(self.path, self.place)


File = tuple[Source, bytes | LeftOut]


def sources_in(paths: Sequence[Path]) -> Iterator[Source]:
    """In order of name. A folder inside a given one is a player's, as is each of several that are given."""
    has_several = sum(path.is_dir() for path in paths) > 1
    for path in paths:
        if not path.exists():
            raise BadInput(f"{path}: there is no such file or folder.")
        if not path.is_dir():
            yield Source(str(path), None)
            continue
        for folder, inner, names in os.walk(path, onerror=_refuse_folder, followlinks=True):
            here = Path(folder)
            # A link to a folder above it would be walked for ever.
            inner[:] = sorted(
                name
                for name in inner
                if not (name.startswith(".") or here.resolve().is_relative_to((here / name).resolve()))
            )
            player = next(iter(here.relative_to(path).parts), path.resolve().name if has_several else None)
            player = player and printable(player)
            yield from (Source(str(here / name), player) for name in sorted(names) if name[0] != ".")


def _refuse_folder(error: OSError) -> None:
    raise BadInput(f"{error.filename}: cannot be read ({error.strerror}).")


def batches_of(sources: Iterable[Source]) -> Iterator[list[File]]:
    """Files are read here, since a cluster's workers do not have them."""
    batch: list[File] = []
    size = 0
    for source in sources:
        batch.append((source, content := _content(Path(source.path))))
        size += len(content)
        if len(batch) == FILES_A_BATCH or size > BYTES_A_BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _content(path: Path) -> bytes | LeftOut:
    if ".json" not in path.name.lower():
        return LeftOut("other_file", str(path))
    try:
        if not path.is_file():
            return LeftOut("damaged", str(path), "is not a file.")
        if path.stat().st_size > MAX_FILE_BYTES:
            return LeftOut("damaged", str(path), f"is larger than the limit of {MAX_FILE_BYTES >> 20} MiB.")
        return path.read_bytes()
    except OSError as error:
        return LeftOut("damaged", str(path), f"cannot be read ({error.strerror}).")


def examine(job: Job, files: list[File], *, stand_ins: bool) -> list[list[Verified | LeftOut]]:
    """For each file, what became of each run in it."""
    get_ready(job.game, job.fingerprint)
    return [
        [content] if isinstance(content, LeftOut) else _runs_in(job, source, content, stand_ins)
        for source, content in files
    ]


def _runs_in(job: Job, source: Source, content: bytes, stand_ins: bool) -> list[Verified | LeftOut]:
    examined = partial(_examined, job, stand_ins)
    try:
        document = parse_json(decode(content))
        if not is_playtest_file(document):
            return [examined(Replay.of(document), source)]
        saved = PlaytestFile.of(document)
    except BadInput as error:
        return [LeftOut("damaged", source.path, str(error))]
    # The id itself lets its holder erase the player's data.
    source = source._replace(player=sha256(saved.player.encode()).hexdigest()[:12])
    found = []
    for place, run in enumerate(saved.runs, start=1):
        try:
            found.append(examined(Replay.parse(run.replay), source, place, is_own=run.number is not None))
        except BadInput as error:
            found.append(LeftOut("damaged", _where(source.path, place), str(error)))
    return found


def _examined(
    job: Job,
    stand_ins: bool,
    replay: Replay,
    source: Source,
    place: int | None = None,
    *,
    is_own: bool = True,
) -> Verified | LeftOut:
    game, where = game_of(job.game), _where(source.path, place)
    if replay.game != game.manifest.id:
        return LeftOut("other_game", where, f"is of {quoted(replay.game)}.")
    if (replay.bot is None) == stand_ins:
        return LeftOut("person" if stand_ins else "bot", where)
    if TAKEN_OVER in replay.tracks or not is_own:
        return LeftOut("taken_over" if TAKEN_OVER in replay.tracks else "not_own", where)
    if max([replay.result.time, *(given.t for given in replay.inputs)]) > job.tick_limit:
        return LeftOut("too_long", where)
    rules, rules_text = _rules(game, replay.revision, json.dumps(replay.dials))
    try:
        run = Run(rules, checked_seed(replay.seed), replay.setup)
        for _ in play_back(replay, run):
            pass
    except (Mismatch, BadInput) as error:
        return LeftOut("unverified", where, str(error))
    except Exception as error:
        return LeftOut("unverified", where, f"the rules raised {type(error).__name__}: {error}")
    if not run.over:
        return LeftOut("unfinished", where)
    if any(given.answer is None and game.is_designers_action(given.action) for given in run.inputs):
        return LeftOut("tools", where)
    setup, inputs = run.setup.model_dump(mode="json"), [vars(given) for given in run.inputs]
    digest = sha256(json.dumps([rules_text, run.seed, setup, inputs], sort_keys=True).encode()).digest()[:12]
    carried = _carried(run, setup)
    return Verified(
        source.path, place, source.player, rules_text, run.seed, setup, carried, digest, Played.of(run)
    )


@lru_cache(maxsize=8)
def _rules(game: AnyGame, revision: int, dials: str) -> tuple[Rules, str]:
    rules = Rules.recorded(game, revision, json.loads(dials))
    return rules, json.dumps([rules.revision, rules.values])


def _carried(run: Run, setup: Fields) -> list[str]:
    """A sequel may copy the whole setup, or clear part of it, so only what it sets anew counts."""
    if (sequel := run.state.sequel()) is None:
        return []
    changed = []
    with suppress(BadInput):
        following = run.rules.checked_setup(sequel).model_dump(mode="json", exclude_defaults=True)
        changed = [name for name, value in following.items() if value != setup[name]]
    return [*changed, *run.rules.game.record([sequel])]


def _where(path: str, place: int | None) -> str:
    return path if place is None else f"{path}, run {place}"
