"""A two-hour run of each game against the limits on an upload, and what its film costs."""

import gc
import random
import time
import tracemalloc

from benchmarks.guild import ENDLESS
from benchmarks.machine import print_machine
from tickwright.arcade.common import budget
from tickwright.arcade.live import cursor_track
from tickwright.arcade.runs import uploads
from tickwright.arcade.runs.replay_index import ReplayIndex
from tickwright.core.bots.playing import play
from tickwright.core.registry import find_game
from tickwright.core.replay import MAX_REPLAY_BYTES, Replay
from tickwright.core.rules import Rules
from tickwright.core.run import Run

SECONDS = 2 * 3600
TOP_SPEED = 16
SAMPLES_A_SECOND, SAMPLES_A_PART = 30, 600
BOTS = {"warren": ("hybrid", 2), "knight": ("greedy", 5), "hunker": ("greedy", 2)}
"""Who plays, and how many inputs a second a hasty person makes."""
MIB = 2**20


def restless_cursor() -> list[str]:
    """It never stops, and crosses up to two squares between samples."""
    dice = random.Random(0)

    def sample() -> str:
        return f"0,33,{dice.randint(-200, 200)},{dice.randint(-200, 200)},33,0"

    parts = SECONDS * SAMPLES_A_SECOND // SAMPLES_A_PART
    return [" ".join(sample() for _ in range(SAMPLES_A_PART)) for _ in range(parts)]


def long_guild() -> Replay:
    game = find_game("guild")
    run = Run(Rules.choose(game, None, ENDLESS), 0, {})
    ticks = SECONDS * 1000 * TOP_SPEED // game.manifest.tick_ms
    while run.time < ticks:
        run.advance(min(run.time + 32, ticks))
        run.act({"type": "rations", "size": "fair"})
    return run.replay()


def cost(replay: Replay) -> tuple[float, float]:
    """Its size in MiB, and the processor seconds to read and verify it."""
    body, began = replay.text().encode(), time.thread_time()
    uploads.verified_index(uploads.read_upload(body), budget.Budget())
    return len(body) / MIB, time.thread_time() - began


def bytes_a_state(replay: Replay) -> float:
    tracemalloc.start()
    run = ReplayIndex(replay, budget.Budget()).run_at(len(replay.inputs), budget.Budget())
    gc.collect()
    before = tracemalloc.get_traced_memory()[0]
    copies = [run.state.copy() for _ in range(10)]
    held = tracemalloc.get_traced_memory()[0] - before
    tracemalloc.stop()
    return held / len(copies)


def main() -> None:
    print_machine()
    print(f"limits: {MAX_REPLAY_BYTES / MIB:.0f} MiB, {uploads.MAX_INPUTS:,} inputs, {budget.CPU_SECONDS} s")
    track = restless_cursor()
    cursor_track.check_track({"cursor": track})
    print(f"cursor: {sum(map(len, track)) / MIB:.1f} MiB of {cursor_track.MAX_TRACK_BYTES / MIB:.0f}")
    for name, (bot, pace) in BOTS.items():
        # No bot lasts two hours, so its longest of a few runs is scaled up by the count of inputs.
        rules = Rules.choose(find_game(name), None, {})
        runs = (play(Run(rules, seed, {}, bot)).replay() for seed in range(5))
        replay = max(runs, key=lambda each: len(each.inputs))
        (size, seconds), inputs = cost(replay), SECONDS * pace
        scale = inputs / len(replay.inputs)
        print(
            f"{name}: {inputs:,} inputs, {size * scale:.1f} MiB, {seconds * scale:.1f} s "
            f"(scaled from {len(replay.inputs):,} inputs); {bytes_a_state(replay) / 1024:.0f} KiB a state"
        )
    replay = long_guild().model_copy(update={"tracks": {"cursor": track}})
    size, seconds = cost(replay)
    print(
        f"guild: {replay.result.time:,} ticks, {len(replay.inputs):,} inputs, "
        f"{size:.1f} MiB with the cursor, {seconds:.1f} s"
    )


if __name__ == "__main__":
    main()
