"""A seeded search of legal dials and setups for a hang, a slow step, a traceback or too much memory.

python -m scripts.dial_search [--games GAME...] [--cases A:B]

`tickwright check` tries each dial's ends. This tries many at once, with setups, since faults come in pairs.
"""

import argparse
import faulthandler
import json
import math
import resource
import sys
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar

from tickwright.core.dials import Dial, DialValue
from tickwright.core.errors import BadInput
from tickwright.core.game import AnyGame, Fields
from tickwright.core.registry import find_game
from tickwright.core.rules import Rules
from tickwright.core.run import Run
from tickwright.core.system.spawning import SPAWN
from tickwright.lab.statistics.seeds import parse_seeds

GAMES = ("guild", "hunker", "knight", "warren")
STEP_SECONDS = 2.0
"""Of processor time, for a start or a step."""
HANG_SECONDS = 60
MEMORY_BYTES = 2**30
"""Of growth, over a process that has loaded its game."""
MOST_STEPS, CASE_SECONDS = 300, 0.5
Made = TypeVar("Made")


@dataclass(frozen=True)
class Result:
    case: int
    steps: int = 0
    slowest: float = 0.0
    is_refused: bool = False
    fault: str | None = None


def case_of(game: AnyGame, case: int) -> tuple[Rules, Fields]:
    """Few dials or most of them, and each at an end, near one, or anywhere."""
    dice = Random(f"{game.manifest.id} {case}")
    share = dice.choice([0.02, 0.1, 0.3, 0.9])
    # Dials that harm together tend to sit together, so some groups are turned whole.
    whole = {
        group for group in dict.fromkeys(name.partition(".")[0] for name in game.dials) if dice.random() < 0.2
    }
    turned = [name for name in game.dials if name.partition(".")[0] in whole or dice.random() < share]
    changes = {name: _value(game.dials[name], dice) for name in turned}
    rules, schema = (
        Rules.choose(game, dice.choice(list(game.presets)), changes),
        game.setup_model.model_json_schema(),
    )
    setup: Fields = {}
    for name, field in schema["properties"].items():
        if dice.random() < 0.7:
            wider = setup | {name: _drawn(field, schema.get("$defs", {}), dice)}
            try:
                rules.checked_setup(wider)
            except BadInput:
                continue
            setup = wider
    return rules, setup


def _value(dial: Dial, dice: Random) -> DialValue:
    if dial.kind is bool:
        return not dial.default
    return dial.kind(_between(dial.min, dial.max, dice))


def _between(low: float, high: float, dice: Random) -> float:
    return dice.choice(
        [low, high, low + (high - low) * dice.random(), low + (high - low) * dice.random() ** 12]
    )


def _drawn(schema: Fields, shared: Fields, dice: Random) -> Any:  # noqa: ANN401
    match schema:
        case {"$ref": name}:
            return _drawn(shared[name.rpartition("/")[2]], shared, dice)
        case {"anyOf": [first, *_]}:
            return _drawn(first, shared, dice)
        case {"enum": choices}:
            return dice.choice(choices)
        case {"type": "integer"}:
            return int(_between(schema.get("minimum", 0), schema.get("maximum", 20), dice))
        case {"type": "boolean"}:
            return True
        case {"type": "array"}:
            count = int(_between(1, 3 * schema.get("maxItems", 3), dice))
            drawn = dict.fromkeys(_drawn(schema["items"], shared, dice) for _ in range(count))
            return list(drawn)[: schema.get("maxItems")]
        case {"properties": fields}:
            return {name: _drawn(each, shared, dice) for name, each in fields.items() if dice.random() < 0.5}
    return {} if schema.get("type") == "object" else "text"


def play(rules: Rules, setup: Fields, case: int) -> Result:
    """As a live page would: a view, a summary and a hash after every step."""
    dice, began, slowest, steps = Random(case), time.process_time(), 0.0, 0

    def timed(call: Callable[[], Made]) -> Made:
        nonlocal slowest
        before = time.process_time()
        made = call()
        slowest = max(slowest, time.process_time() - before)
        return made

    def step() -> None:
        actions, due = run.actions(), run.state.next_change()
        if due is not None and (not actions or dice.random() < 0.8):
            run.advance(max(due, run.time + 1))
        else:
            kind = dice.choice(sorted(set(rules.game.kinds_of(actions))))
            run.act(dice.choice([each for each in actions if rules.game.kind_of(each) == kind]))
        json.dumps([run.view(), run.state.summary(), run.metrics, run.state_hash], allow_nan=False)

    try:
        try:
            run = timed(lambda: Run(rules, case, rules.new_setup(setup)))
        except BadInput:
            return Result(case, is_refused=True)
        while not run.over and steps < MOST_STEPS and time.process_time() < began + CASE_SECONDS:
            timed(step)
            steps += 1
    except Exception:
        return Result(case, steps, slowest, fault=traceback.format_exc(-3))
    return Result(
        case, steps, slowest, fault=f"A step took {slowest:.1f} s." if slowest > STEP_SECONDS else None
    )


def _prepare(game_id: str) -> None:
    find_game(game_id).warm(lambda share: None)
    import psutil

    most = psutil.Process().memory_info().vms + MEMORY_BYTES
    resource.setrlimit(resource.RLIMIT_AS, (most, most))


def _try(game_id: str, case: int) -> Result:
    faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
    try:
        return play(*case_of(find_game(game_id), case), case)
    finally:
        faulthandler.cancel_dump_traceback_later()


def search(game_id: str, cases: range) -> list[Result]:
    """In a process of its own, which is replaced if a case hangs or crashes it."""
    results: list[Result] = []
    while len(results) < len(cases):
        with ProcessPoolExecutor(1, SPAWN, _prepare, (game_id,)) as pool:
            for case in cases[len(results) :]:
                try:
                    results.append(pool.submit(_try, game_id, case).result())
                except BrokenProcessPool:
                    results.append(Result(case, slowest=math.inf, fault="It hung or crashed."))
                    break
    return results


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", default=GAMES)
    parser.add_argument("--cases", type=parse_seeds, default=range(1000))
    given, faults = parser.parse_args(), 0
    for game_id in given.games:
        results = search(game_id, given.cases)
        for result in filter(lambda each: each.fault, results):
            faults += 1
            print(f"{game_id}, case {result.case}: {result.fault}")
        refused, steps = sum(each.is_refused for each in results), sum(each.steps for each in results)
        slowest = max(each.slowest for each in results)
        counts = f"{len(results):,} cases, {refused:,} refused in words, {steps:,} steps"
        print(f"{game_id}: {counts}, the slowest {slowest:.2f} s", flush=True)
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
