"""Comparing the working tree with a git revision, which a process of its own plays."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path

from tickwright.core.bots.names import BotName
from tickwright.core.dials import DialValue
from tickwright.core.errors import BadInput
from tickwright.core.files import blaming
from tickwright.core.game import Fields
from tickwright.core.reads import PACKAGE, digest_of, loaded_modules
from tickwright.core.registry import reads_of
from tickwright.core.system import extras
from tickwright.core.system.supervised_child import SupervisedChild, ending
from tickwright.lab.execution.jobs import Job, Variant
from tickwright.lab.execution.runner import Runner
from tickwright.lab.execution.subjects import game_of
from tickwright.lab.simulations.simulation import Simulation
from tickwright.lab.studies.changes.checkouts import Checkout
from tickwright.lab.studies.changes.comparison import Comparison
from tickwright.lab.studies.changes.variants import steps_on
from tickwright.lab.studies.changes.wording import played_each_way, settings_that_differ
from tickwright.lab.sweeps.parts import label_of, parts_of
from tickwright.lab.sweeps.plan import Plan
from tickwright.lab.sweeps.sweeping import run_sweep

SCRIPT = Path(__file__).with_name("old_revision.py")
NOW = "the working tree"


def compare_with_revision(
    revision: str,
    variant: Variant,
    preset: str | None,
    changes: Mapping[str, DialValue],
    bot: str,
    seeds: range,
    runner: Runner,
) -> Comparison:
    """Each side has its own defaults, presets and bots. `changes`, the setup and a bot's file go to both."""
    extras.require("polars")
    from tickwright.lab.studies.changes.folders import Sweep, compare_bots, lone_metrics

    game, plan = variant.game, Plan.of(variant, [bot], seeds)
    with blaming("--against-rev"):
        checkout = Checkout.of(revision, game.folder.resolve())
        short = checkout.commit[:7]
        then = short if checkout.commit.startswith(revision) else f"{revision} ({short})"
        described_in = game.path if isinstance(game, Simulation) else game.folder / "game.toml"
        if (old_description := checkout.twin_of(described_in)) is None:
            raise BadInput(f"{then} has no {described_in}. It was not committed yet, or it has moved since.")
    with ExitStack() as held:
        scratch = Path(held.enter_context(tempfile.TemporaryDirectory()))
        held.callback((old := _OldSide(checkout, then, _import_roots(plan.shared))).end)
        old.sweep(
            game=str(old_description) if isinstance(game, Simulation) else game.manifest.id,
            bots=[bot],
            seeds=f"{seeds.start}:{seeds.stop}",
            out=str(scratch / "then"),
            preset=preset,
            dials=changes,
            setup=variant.setup,
            tick_limit=variant.tick_limit,
            workers=runner.workers,
            progress=runner.shows_progress,
        )
        _refuse_newer_files(checkout, then, scratch / "then", plan.shared)
        run_sweep(plan, runner, scratch / "now")
        before, after = Sweep.read(scratch / "then", then), Sweep.read(scratch / "now", NOW)
        steps = old.steps, lambda row: steps_on(plan.shared, row["seed"])
        player = compare_bots(before, after, bot, bot, None if isinstance(game, Simulation) else steps)
    player = replace(player, sample=played_each_way(plan.shared, plan.games), score=game.manifest.score)
    notes = settings_that_differ(before.label, after.label) + lone_metrics(before, after)
    return Comparison(then, NOW, [player], notes)


class _OldSide:
    def __init__(self, checkout: Checkout, name: str, roots: list[Path]) -> None:
        self._checkout, self._name = checkout, name
        paths = [*filter(None, map(checkout.twin_of, roots)), *map(Path, sys.path)]
        env = os.environ | {"PYTHONPATH": os.pathsep.join(dict.fromkeys(map(str, paths)))}
        pipe = subprocess.PIPE
        self._child = SupervisedChild([sys.executable, "-P", str(SCRIPT)], stdin=pipe, stdout=pipe, env=env)

    def sweep(self, **arguments: object) -> None:
        if next(self._answers({"sweep": arguments, "within": str(self._checkout.folder)}), None) is None:
            raise BadInput(f"at {self._name}: the game {ending(self._child.process.wait())}.")

    def steps(self, row: Fields) -> Iterator[str]:
        return self._answers(row["row"])

    def end(self) -> None:
        process = self._child.process
        assert process.stdin and process.stdout  # noqa: PT018
        with suppress(OSError):
            process.stdin.close()
        self._child.end(0)
        process.stdout.close()

    def _answers(self, request: object) -> Iterator[str]:
        process = self._child.process
        assert process.stdin and process.stdout  # noqa: PT018
        with suppress(OSError):  # If it has died, its answer is about to say so.
            process.stdin.write(json.dumps(request).encode() + b"\n")
            process.stdin.flush()
        for line in map(bytes.decode, process.stdout):
            if line.startswith('{"error"'):
                fault = json.loads(line)["error"].replace(f"{self._checkout.folder}{os.sep}", "")
                raise BadInput(f"at {self._name}: {fault}")
            yield line


def _import_roots(job: Job) -> list[Path]:
    """Some editable installs put nothing on `sys.path`, so the packages that are loaded are asked too."""
    files = [Path(file) for name, file in loaded_modules().items() if "." not in name and name != "__main__"]
    homes = {file.resolve(): file.parents[int(file.stem == "__init__")].resolve() for file in files}
    roots = list(dict.fromkeys([*(Path(each).resolve() for each in sys.path), *homes.values()]))
    if (bot_file := BotName.parse(job.bot).file) is None:
        return roots
    # The modules beside a bot's file are part of today's bot, unless the game is imported from there too.
    of_game = {*map(Path, _read_by_game(job)), game_of(job.game).folder.resolve() / "__init__.py"}
    needed = {home for file, home in homes.items() if file in of_game or file.is_relative_to(PACKAGE)}
    return [root for root in roots if root in needed or root != Path(bot_file).resolve().parent]


def _read_by_game(job: Job) -> set[str]:
    reads = reads_of(job.game) if isinstance(job.game, str) else None
    return reads.read if reads else set()


def _refuse_newer_files(checkout: Checkout, then: str, rows: Path, job: Job) -> None:
    """A game that reads from the current folder would get today's file on both sides, and hide its edit."""
    read = label_of(list(parts_of(rows).values())[-1]).get("read", {})
    if job.bot_source is not None:
        # Its own files are meant to be today's, and cannot be told from what the game read while it played.
        read = {name: digest for name, digest in read.items() if name in _read_by_game(job)}
    for name, digest in read.items():
        if (twin := checkout.twin_of(Path(name))) is not None and digest_of(str(twin)) != digest:
            raise BadInput(
                f"at {then}: the game reads {name} from the working tree, where it has changed. "
                "To compare that file, the game must find it by a path from its own __file__."
            )
