"""Where a sweep's time goes. `python -m benchmarks.phases` prints this part alone.

A sampling profiler cannot name compiled functions once they are inlined. So the real rules are compiled
afresh, with the functions below wrapped to read the processor's cycle counter on the way in and out, and
real games are played. A phase is charged its own time only, not that of the listed phases that it calls.
The wrappers cost a few percent, so take shares from here and speed from `benchmarks.kernel`.
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from typing import Any
from unittest.mock import patch

import numba
import numpy as np
from llvmlite import ir
from numba.core.cgutils import get_or_insert_function
from numba.extending import intrinsic

from benchmarks.machine import print_machine
from tickwright.core.registry import find_game
from tickwright.core.rules import Rules
from tickwright.games.warren.compiler import jit
from tickwright.games.warren.rules import kernel
from tickwright.lab.execution.jobs import Variant, play_batch

PYTHON = "Python: setting up runs, metrics"
HASHING = "Python: saving and hashing the final state"
THE_REST = "Birth, dusk, dawn and the rest of the tick"
PHASES = {
    "Map making": ("make_map",),
    "Charting the map's tables": ("chart",),
    "The bot's choices": ("decide",),
    "The troop: orders, growth, marching": ("act", "grow_or_move"),
    "Contact, fights and sieges": ("resolve_contact", "judge_siege"),
    "Sight": ("look", "rule_out_what_is_seen"),
    "Hearing": ("listen",),
    "Belief: spreading, tracks, normalising": ("sense",),
    "Target choice": ("choose_targets",),
    "Hunters' moves": ("hunt",),
    "Path finding, for all walkers": ("flood", "extend"),
    THE_REST: ("obey",),
}
LABELS = [PYTHON, HASHING, *PHASES]
# The cycles of each phase, then the running phase's number, then the counter when it began.
LEDGER = np.zeros(len(LABELS) + 2, np.int64)
RUNNING, SINCE = len(LABELS), len(LABELS) + 1


def _switch_code(
    context: object, builder: ir.IRBuilder, signature: object, arguments: list[ir.Value]
) -> ir.Value:
    word = ir.IntType(64)
    ledger = builder.inttoptr(word(LEDGER.ctypes.data), word.as_pointer())
    running, since = (builder.gep(ledger, [word(index)]) for index in (RUNNING, SINCE))
    counter = get_or_insert_function(builder.module, ir.FunctionType(word, []), "llvm.readcyclecounter")
    now, ended = builder.call(counter, []), builder.load(running)
    total = builder.gep(ledger, [ended])
    builder.store(builder.add(builder.load(total), builder.sub(now, builder.load(since))), total)
    builder.store(now, since)
    builder.store(arguments[0], running)
    return ended


_switch = intrinsic(lambda typing, phase: (numba.int64(numba.int64), _switch_code))
switch: Callable[[int], int] = numba.njit("int64(int64)")(lambda phase: _switch(phase))
"""Charge the running phase its cycles, start this one, and return the one that ended."""


def _timed(function: Callable[..., Any], phase: int, switch: Callable[[int], int]) -> Callable[..., Any]:
    def timed(*arguments: object) -> object:
        caller = switch(phase)
        result = function(*arguments)
        switch(caller)
        return result

    return timed


def _instrument_rules() -> None:
    rules = {function.__name__: function for function in jit.RULES}
    modules = [module for name, module in sys.modules.items() if ".warren.rules." in name]
    for label, names in PHASES.items():
        for name in names:
            timed = jit.rule(_timed(rules[name], LABELS.index(label), _switch))
            for module in modules:
                if getattr(module, name, None) is rules[name]:
                    setattr(module, name, timed)


def report_profile(games: int) -> None:
    game = find_game("warren")
    job = Variant(Rules.choose(game, None, {}), {}).job("hybrid", range(games))
    _instrument_rules()
    print("Compiling the rules with timers in them...", file=sys.stderr)
    # This machine code holds an address of this process, so it must never reach the real cache.
    with tempfile.TemporaryDirectory() as cache, patch.dict(os.environ, NUMBA_CACHE_DIR=cache):
        game.warm(lambda share: None)
    with (
        patch.object(Rules, "hash_of", _timed(Rules.hash_of, LABELS.index(HASHING), switch)),
        patch.object(kernel, "begin", _timed(kernel.begin, LABELS.index(THE_REST), switch)),
    ):
        switch(LABELS.index(PYTHON))
        LEDGER[:RUNNING] = 0
        started = time.process_time()
        batch = play_batch(job)
        switch(LABELS.index(PYTHON))
        seconds = time.process_time() - started
    ticks, cycles = batch.rows.values["game_time"].sum(), LEDGER[:RUNNING]
    print(f"Profile: {games:,} games, at {ticks / seconds:,.0f} ticks a second with the timers in")
    for share, label in sorted(zip(cycles / cycles.sum(), LABELS, strict=True), reverse=True):
        print(f"  {share:6.1%} {share * seconds / games * 1e6:6.0f} µs a game  {label}")


if __name__ == "__main__":
    print_machine("numba")
    report_profile(int(sys.argv[1]) if len(sys.argv) > 1 else 3000)
