"""How fast the server resolves a real-time press, on a late board of Knight vs. Pawns with 30 items.

    python -m benchmarks.realtime [--presses N] [--chunk N] [--items N]

A press is timed from the message's text to the reply's: simulating to its stamp, hashing, the durable write,
the view and its encoding. The stream of the next second follows the reply, and is timed apart. The clock is
turned by hand, so no time is spent waiting.
The store is on the disk that holds the usual data folder, because a temporary folder may be in memory.
"""

import argparse
import json
from collections import defaultdict
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time

from platformdirs import user_data_path

from benchmarks.machine import print_machine
from benchmarks.sessions import opened, stored
from tickwright.arcade.database.transactions import FILE_NAME, file_url
from tickwright.arcade.live.messages import encoded
from tickwright.arcade.runs.starting import create_run
from tickwright.arcade.store.run_store import Store
from tickwright.core.bots.playing import play
from tickwright.core.game import Fields
from tickwright.core.registry import find_game
from tickwright.core.rules import Rules
from tickwright.core.run import Run

GAME, BOT = "knight", "greedy"
TICK_MS = 250
LONGEST_RUN_MS = 60_000
Samples = dict[str, list[float]]


def send_run(store: Store, played: Run, samples: Samples) -> None:
    """Send a bot's inputs, with the ticks that a browser would put between them."""
    setup = played.setup.model_dump()
    run_id = create_run(store, played.rules, preset=None, seed=played.seed, setup=setup, ranked=False)
    now = 0
    live = opened(store, run_id)
    stored(store, live, live.greet())

    def send(message: Fields) -> None:
        text, busy, began = json.dumps(message), thread_time(), perf_counter()
        reply, *_ = stored(store, live, live.receive(text, now))
        size = len(encoded(reply))
        samples[message["type"]].append(1000 * (perf_counter() - began))
        samples[f"{message['type']}, processor"].append(1000 * (thread_time() - busy))
        assert reply["type"] == "state", reply
        began = perf_counter()
        if live.clock.has_stream:
            size += len(encoded(live.stream().messages[0]))
        if message["type"] == "press":
            samples["stream"].append(1000 * (perf_counter() - began))
            samples["size"].append(size / 1024)

    for number, given in enumerate(played.inputs):
        while now + TICK_MS < given.t:
            now += TICK_MS
            send({"type": "tick", "t": now})
        now = given.t
        send({"type": "press", "id": number, "t": now, "action": given.action})


def count_pieces(played: Run) -> list[float]:
    """After each input."""
    run, counts = Run(played.rules, played.seed, played.setup.model_dump()), list[float]()
    for given in played.inputs:
        run.take(given)
        counts.append(len(run.view()["pieces"]))
    return counts


def spread(times: list[float]) -> str:
    cuts = quantiles(times, n=100)
    return f"p50 {cuts[49]:.1f} ms, p95 {cuts[94]:.1f} ms, p99 {cuts[98]:.1f} ms ({len(times):,} timed)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--presses", type=int, default=2000, help="the fewest presses to time")
    parser.add_argument("--chunk", type=int, default=21, help="the chunk at which each run starts")
    parser.add_argument("--items", type=int, default=30, help="how many items it holds, drawn by its seed")
    options = parser.parse_args()
    game = find_game(GAME)
    rules = Rules.choose(game, None, {})
    names = [item["id"] for item in game.items(rules.dials)]
    samples: Samples = defaultdict(list)
    with (
        TemporaryDirectory(prefix="benchmark-", dir=user_data_path("tickwright", ensure_exists=True)) as home,
        closing(Store(file_url(Path(home) / FILE_NAME))) as store,
    ):
        for seed in count():
            setup = {"chunk": options.chunk, "items": Random(seed).sample(names, options.items)}
            played = play(Run(rules, seed, setup, BOT), tick_limit=LONGEST_RUN_MS)
            send_run(store, played, samples)
            samples["pieces"] += count_pieces(played)
            if len(samples["press"]) >= options.presses:
                break
    print_machine()
    print(f"Press:   {spread(samples['press'])}")
    print(f"  of which on the processor: {spread(samples['press, processor'])}")
    print(f"Stream:  {spread(samples['stream'])}")
    print(f"Tick:    {spread(samples['tick'])}, with its stream")
    print(f"Medians: {median(samples['pieces']):.0f} pieces, {median(samples['size']):.0f} KiB for a press")


if __name__ == "__main__":
    main()
