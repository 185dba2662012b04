"""How long a usual run's turning points take on a real server, and what a live player feels meanwhile.

A middling bot stands in for the person. A search is timed from the request to its result, and includes
starting its process. Meanwhile another player sends an input to the Warren twenty times a second.
"""

import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import psutil

import tickwright
from benchmarks.machine import print_machine, yardstick
from tests.arcade.client import Client, Json, another_device
from tests.serving import Arcade
from tickwright.core.bots.playing import play
from tickwright.core.run import Run

PLAYERS = {"warren": "flee-5", "knight": "greedy", "hunker": "greedy", "guild": "purist"}
SEED = 7
TARGET_SECONDS, QUIET_SECONDS, PAUSE_SECONDS = 20, 8, 0.05


def round_trips(client: Client, is_done: Callable[[], bool]) -> list[float]:
    """In ms."""
    rules, times = tickwright.start("warren").rules, []
    for seed in count():
        with client.tab(client.new_run("warren", seed=str(seed))["id"]) as tab:
            for seq, given in enumerate(play(Run(rules, seed, {}, "hybrid")).inputs):
                began = perf_counter()
                reply = tab.act(seq, given.action)
                times.append(1000 * (perf_counter() - began))
                assert reply["type"] == "state", reply
                if is_done():
                    return times
                sleep(PAUSE_SECONDS)
    raise AssertionError


def search(client: Client, run_id: str) -> tuple[float, Json]:
    began = perf_counter()
    lines = client.post(f"/api/runs/{run_id}/turning-points").raise_for_status().text.splitlines()
    return perf_counter() - began, json.loads(lines[-1])["result"]


def childrens_seconds(arcade: Arcade) -> float:
    times = psutil.Process(arcade.pid).cpu_times()
    return float(times.children_user + times.children_system)


def main() -> None:
    print_machine()
    print(f"Python runs {yardstick()}.")
    with (
        TemporaryDirectory() as home,
        Arcade(Path(home)) as arcade,
        Client(arcade.url) as watcher,
        Client(arcade.url, another_device()) as player,
        ThreadPoolExecutor(1) as thread,
    ):
        watcher.wait_until_warm()
        until = perf_counter() + QUIET_SECONDS
        quiet = quantiles(round_trips(player, lambda: perf_counter() > until), n=20)
        print(f"A live input with no search: p50 {quiet[9]:.1f} ms, p95 {quiet[18]:.1f} ms", flush=True)
        for game, bot in PLAYERS.items():
            run = play(Run(tickwright.start(game).rules, SEED, {}, bot))
            run_id = watcher.post("/api/replays", content=run.replay().text()).raise_for_status().json()["id"]
            before, searching = childrens_seconds(arcade), thread.submit(search, watcher, run_id)
            busy = quantiles(round_trips(player, searching.done), n=20)
            seconds, found = searching.result()
            print(
                f"{game}, {len(run.inputs)} inputs: {seconds:.1f} s "
                f"({'under' if seconds < TARGET_SECONDS else 'OVER'} {TARGET_SECONDS}; "
                f"{childrens_seconds(arcade) - before:.1f} s of processor), "
                f"again {1000 * search(watcher, run_id)[0]:.0f} ms; "
                f"{len(found['outlook'])} points of {found['playouts']} playouts, "
                f"{len(found['points'])} marked; a live input p50 {busy[9]:.1f} ms, "
                f"p95 {busy[18]:.1f} ms ({busy[18] / quiet[18]:.2f} times that with no search)",
                flush=True,
            )


if __name__ == "__main__":
    main()
