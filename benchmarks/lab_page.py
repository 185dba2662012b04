"""Whether the Lab page holds up a live player, and how soon a cancel ends a study.

    python -m benchmarks.lab_page [--inputs N]

One player sends the Warren's inputs to a real server, while the Lab works on the Guild, whose rules are plain
Python. A round trip runs from sending an input to having parsed its reply.
"""

import argparse
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import count
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import tickwright
from benchmarks.machine import print_machine
from tests.arcade.client import Client
from tests.serving import Arcade
from tickwright.core.bots.playing import play
from tickwright.core.run import Run

VARIANT = {"game": "guild", "dials": {"dungeon.first_rooms": 10}}
THINKING_SECONDS = 0.02


def round_trips(client: Client, wanted: int) -> list[float]:
    """The median and the 95th percentile, in ms."""
    rules, times = tickwright.start("warren").rules, list[float]()
    for seed in count():
        script = play(Run(rules, seed, {}, "hybrid")).inputs[: wanted - len(times)]
        with client.tab(client.new_run("warren", seed=str(seed))["id"]) as tab:
            for seq, given in enumerate(script):
                sleep(THINKING_SECONDS)
                began = perf_counter()
                assert tab.act(seq, given.action)["type"] == "state"
                times.append(1000 * (perf_counter() - began))
        if len(times) == wanted:
            break
    return quantiles(times, n=20)[9::9]


@contextmanager
def previewing(client: Client) -> Iterator[None]:
    is_done = threading.Event()

    def ask() -> None:
        while not is_done.is_set():
            client.post("/api/lab/preview?keep=true", json=VARIANT).raise_for_status()

    client.post("/api/lab/preview", json=VARIANT).raise_for_status()
    (thread := threading.Thread(target=ask)).start()
    try:
        yield
    finally:
        is_done.set()
        thread.join()


@contextmanager
def auditing(client: Client) -> Iterator[None]:
    client.post("/api/lab/study/audit", json={"variant": VARIANT}).raise_for_status()
    while not (status := client.read("/api/lab/study"))["share"]:
        assert status["state"] == "working", status
        sleep(0.1)
    yield
    began = perf_counter()
    assert client.delete("/api/lab/study").json()["state"] == "cancelled"
    print(f"  (The cancel took {perf_counter() - began:.2f} s.)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--inputs", type=int, default=300, help="how many to time in each case")
    inputs = parser.parse_args().inputs
    print_machine()
    with TemporaryDirectory() as home, Arcade(Path(home)) as arcade, Client(arcade.url) as client:
        client.wait_until_warm()
        alone = None
        cases: dict[str, AbstractContextManager[None]] = {
            "Alone": nullcontext(),
            "During a preview": previewing(client),
            "During an audit": auditing(client),
        }
        for name, load in cases.items():
            with load:
                middle, slow = round_trips(client, inputs)
                alone = alone or middle
                print(f"{name}: p50 {middle:.1f} ms ({middle / alone:.1f}×), p95 {slow:.1f} ms", flush=True)


if __name__ == "__main__":
    main()
