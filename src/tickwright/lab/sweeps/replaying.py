"""A row of a sweep, played again with its inputs recorded."""

import json
import os
from collections.abc import Callable
from pathlib import Path

from tickwright.core.bots import playing
from tickwright.core.bots.names import BotName
from tickwright.core.errors import BadInput, quoted, unknown
from tickwright.core.files import blaming
from tickwright.core.game import AnyGame, Fields
from tickwright.core.playback import verify
from tickwright.core.playtest_file import PlaytestFile
from tickwright.core.reads import first_changed
from tickwright.core.registry import game_in_use
from tickwright.core.replay import Replay
from tickwright.core.rules import Rules
from tickwright.core.run import Run
from tickwright.core.system import extras
from tickwright.lab.execution.jobs import Variant
from tickwright.lab.sweeps.parts import label_of, parts_of, read_part
from tickwright.lab.sweeps.plan import SIMULATED


def replay_row(
    folder: Path, row: int | None, seed: int | None, bot: str | None, warm: Callable[[AnyGame], None]
) -> Run:
    """The one row that has this number, seed and bot, so far as they are given."""
    extras.require("polars")
    part, found = _find(folder, row, seed, bot)
    label = label_of(part)
    if label["game"] == SIMULATED:
        raise BadInput(f"a simulation has no replays. This row is its run on the seed {found['seed']}.")
    if "people" in label and found["source"] is not None:
        return _persons_run(folder, found, warm)
    if bot is None and BotName.parse(found["bot"]).file is not None:
        # A folder may come from a stranger, and must not choose code to run.
        raise BadInput(f"this row was played by a file. If you trust it, add: --bot {found['bot']}")
    game = game_in_use(label["game"])
    point = {name: found.get(f"dial.{name}", found.get(name)) for name in label["grid"]}
    with blaming(part):
        rules = Rules.recorded(game, label["revision"], label["dials"] | point)
    warm(game)
    run, player = Run(rules, found["seed"], label["setup"], found["bot"]), None
    if "people" in label:
        # `strong` was trained once, and not for each person's setup.
        job = Variant(rules, label["setup"]).job(found["bot"], range(1)).with_learning(shows_progress=True)
        run, player = Run(rules, run.seed, json.loads(found["setup"]), run.bot), job.loaded_bot()
    playing.play(run, player, repeat=found.get("repeat", 0), tick_limit=label["tick_limit"])
    if run.state_hash != found["state_hash"]:
        changed = first_changed(label.get("read", {}))
        cause = "its bot or the rules have" if changed is None else f"{changed} has"
        raise BadInput(f"row {found['row']} now plays otherwise: {cause} changed since.")
    return run


def _persons_run(folder: Path, found: Fields, warm: Callable[[AnyGame], None]) -> Run:
    """From the file that the row was made from."""
    path = Path(os.path.normpath(folder.resolve() / found["source"]))
    if not path.is_file():
        raise BadInput(f"row {found['row']} was made from {path}, which is not there now.")
    changed = BadInput(f"{path}: no longer holds the run of row {found['row']}.")
    if (place := found["place"]) is None:
        replay = Replay.read(path)
    elif place <= len(runs := PlaytestFile.read(path).runs):
        with blaming(path):
            replay = Replay.parse(runs[place - 1].replay)
    else:
        raise changed
    warm(game_in_use(replay.game))
    with blaming(path):
        verdict = verify(replay)
    if verdict.problem is not None:
        raise BadInput(f"{path}: does not verify: {verdict.problem}")
    if (verdict.run.seed, verdict.run.state_hash) != (found["seed"], found["state_hash"]):
        raise changed
    return verdict.run


def _find(folder: Path, row: int | None, seed: int | None, bot: str | None) -> tuple[Path, Fields]:
    if row is None and seed is None:
        raise BadInput("say which run: --row N, or --seed N.")
    if not (parts := parts_of(folder)):
        raise BadInput(f"{folder}: holds no rows of a sweep.")
    played_by = label_of(next(iter(parts.values())))["bots"]
    if bot is not None and bot not in played_by:
        raise unknown("bot in this sweep is called", bot, played_by)
    wanted = {
        name: value for name, value in {"row": row, "seed": seed, "bot": bot}.items() if value is not None
    }
    matches: list[tuple[Path, Fields]] = []
    for first_row, path in parts.items():
        if len(matches) < 2 and (row is None or first_row <= row < 2**63):
            matches += [(path, each) for each in read_part(path).filter(**wanted).head(2).to_dicts()]
    said = " and ".join(f"{name} {quoted(value)}" for name, value in wanted.items())
    if not matches:
        raise BadInput(f"{folder}: has no run with {said}.")
    if len(matches) > 1:
        rows = " and ".join(str(found["row"]) for _, found in matches[:2])
        raise BadInput(
            f"{folder}: several runs have {said}, such as rows {rows}. Choose with --bot or --row."
        )
    return matches[0]
