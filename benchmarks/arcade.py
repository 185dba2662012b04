"""How fast the arcade starts and answers, measured on a real server over loopback.

    python -m benchmarks.arcade [--inputs N] [--starts N] [--skip-cold]

A round trip runs from sending an input to having parsed its reply, so it includes the durable write.
Starts are timed from spawning the process. The store is on the disk that holds the usual data folder,
because a temporary folder may be in memory, where a write costs nothing.
"""

import argparse
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from platformdirs import user_data_path

import tickwright
from benchmarks.machine import print_machine
from tests.arcade.client import Client
from tests.serving import Arcade
from tickwright.core.bots.playing import play
from tickwright.core.run import Run

GAME, BOT = "warren", "hybrid"
EARLY_INPUTS = 10
POLL_SECONDS = 0.25


def round_trips(home: Path, wanted: int) -> str:
    """Send a bot's whole runs, each input as soon as the last is answered."""
    rules = tickwright.start(GAME).rules
    times: list[float] = []
    with Arcade(home) as arcade, Client(arcade.url) as client:
        for seed in count():
            script = play(Run(rules, seed, {}, BOT)).inputs
            with client.tab(client.new_run(GAME, seed=str(seed))["id"]) as tab:
                for seq, given in enumerate(script):
                    began = perf_counter()
                    reply = tab.act(seq, given.action)
                    times.append(1000 * (perf_counter() - began))
                    assert reply["type"] == "state", reply
            if len(times) >= wanted:
                break
    cuts = quantiles(times, n=100)
    return f"p50 {cuts[49]:.1f} ms, p95 {cuts[94]:.1f} ms, p99 {cuts[98]:.1f} ms ({len(times):,} inputs)"


def warm_starts(home: Path, starts: int) -> str:
    to_launcher, to_playable = [], []
    for _ in range(starts):
        arcade = Arcade(home)
        with Client(arcade.url) as client:
            began = perf_counter()
            with arcade:
                _load_launcher(client)
                to_launcher.append(perf_counter() - began)
                with client.tab(client.new_run(GAME)["id"]) as tab:
                    assert tab.greeting["type"] == "state", tab.greeting
                    to_playable.append(perf_counter() - began)
    return (
        f"launcher {median(to_launcher):.2f} s (worst {max(to_launcher):.2f}), "
        f"playable {median(to_playable):.2f} s (worst {max(to_playable):.2f}), medians of {starts}"
    )


def cold_compile(home: Path) -> str:
    arcade = Arcade(home, {"NUMBA_CACHE_DIR": str(home / "empty-cache")})
    shares, worst = {0.0}, 0.0
    with Client(arcade.url) as client:
        began = perf_counter()
        with arcade:
            _load_launcher(client)
            launched = perf_counter()
            with client.tab(client.new_run(GAME)["id"]) as tab:
                playable, replies = perf_counter() - launched, []
                for seq in range(EARLY_INPUTS):
                    sent = perf_counter()
                    tab.act(seq, "stay")
                    replies.append(perf_counter() - sent)
            while max(shares) < 1:
                sleep(POLL_SECONDS)
                share, slowest = _load_launcher(client)
                shares.add(share)
                worst = max(worst, slowest)
            seconds = perf_counter() - began
    return (
        f"{seconds:.1f} s in {len(shares) - 1} visible steps, worst response {1000 * worst:.0f} ms; "
        f"playable {playable:.1f} s after the launcher (goal 5), at {1000 * median(replies):.0f} ms a tick"
    )


def _load_launcher(client: Client) -> tuple[float, float]:
    """Make the launcher's requests. Gives the game's warmth and the slowest response's seconds."""
    responses = [client.get(path).raise_for_status() for path in ("/", "/api/runs", "/api/games")]
    card = next(game for game in responses[-1].json() if game["id"] == GAME)
    assert card["error"] is None, card["error"]
    return card["warm"], max(response.elapsed.total_seconds() for response in responses)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--inputs", type=int, default=2000, help="the fewest inputs to time")
    parser.add_argument("--starts", type=int, default=5, help="how many warm starts to time")
    parser.add_argument("--skip-cold", action="store_true", help="leave out the cold compile")
    options = parser.parse_args()
    print_machine()
    with TemporaryDirectory(
        prefix="benchmark-", dir=user_data_path("tickwright", ensure_exists=True)
    ) as home:
        print(f"Round trip:   {round_trips(Path(home), options.inputs)}", flush=True)
        print(f"Warm start:   {warm_starts(Path(home), options.starts)}", flush=True)
        if not options.skip_cold:
            print(f"Cold compile: {cold_compile(Path(home))}")


if __name__ == "__main__":
    main()
