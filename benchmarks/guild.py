"""Lantern Guild: the proving ground, and a very long game's updates, memory and opening time."""

import json
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import mean, median

import psutil

from benchmarks.machine import print_machine
from benchmarks.sessions import opened, stored
from tickwright.arcade.database.transactions import file_url
from tickwright.arcade.live.messages import encoded
from tickwright.arcade.live.ticks import MAX_TICKS_A_STEP
from tickwright.arcade.runs.starting import create_run
from tickwright.arcade.store.run_store import Store
from tickwright.core.bots.playing import play
from tickwright.core.playback import verify
from tickwright.core.registry import find_game
from tickwright.core.rules import Rules
from tickwright.core.run import Run

PROVING_TICKS, PROVING_GAMES = 10_000, 5
LONG_TICKS, STRETCHES, SAMPLED_TICKS = 500_000, 5, 100
ENDLESS = {
    "dungeon.levels": 9999,
    "horde.health_rise": 0.0,
    "horde.health_curve": 0.0,
    "horde.damage_rise": 0.0,
    "horde.damage_curve": 0.0,
    "horde.health_growth": 1.0,
    "horde.damage_growth": 1.0,
    "moods.gloom_rise": 0.0,
    "needs.cache": 30,
    "riddles.curse_levels": 1,
}
"""A dungeon that never gets harder, so that a party can last."""


def proving_ground() -> None:
    rules, seconds, seed = Rules.choose(find_game("guild"), None, {}), list[float](), 0
    while len(seconds) < PROVING_GAMES:
        began = time.process_time()
        run = play(Run(rules, seed, {}, "steward"), record=False, tick_limit=PROVING_TICKS)
        if run.time == PROVING_TICKS:
            seconds.append(time.process_time() - began)
        seed += 1
    print(f"{PROVING_TICKS:,} ticks: median {median(seconds):.2f} s, slowest {max(seconds):.2f} s")


def long_game(store: Store) -> None:
    rules = Rules.choose(find_game("guild"), None, ENDLESS)
    run_id = create_run(store, rules, preset=None, seed=0, setup={}, ranked=False)
    live = opened(store, run_id)
    (last,) = stored(store, live, live.greet())

    def send(**message: object) -> int:
        nonlocal last
        (last,) = stored(store, live, live.receive(json.dumps(message), 0))
        assert last["type"] == "state", last["error"]
        assert not last["run"]["over"], f"the party was lost at tick {last['t']}"
        return len(encoded(last))

    for stretch in range(1, STRETCHES + 1):
        goal = LONG_TICKS * stretch // STRETCHES
        while last["t"] < goal - SAMPLED_TICKS:
            send(type="advance", to=min(last["t"] + MAX_TICKS_A_STEP, goal - SAMPLED_TICKS))
            send(type="act", seq=last["seq"], action={"type": "rations", "size": "fair"})
        sizes = [send(type="advance", to=last["t"] + 1) for _ in range(SAMPLED_TICKS)]
        memory = psutil.Process().memory_info().rss / 2**20
        print(f"at {goal:,} ticks: {mean(sizes) / 1024:.1f} KiB an update, {memory:.0f} MiB")

    began = time.perf_counter()
    again = opened(store, run_id)
    (greeting,) = stored(store, again, again.greet())
    print(f"opened with {greeting['seq']:,} inputs in {time.perf_counter() - began:.2f} s")
    replay = store.replay(run_id)
    assert replay is not None
    verdict = verify(replay)
    assert verdict.problem is None
    assert verdict.run.view() == greeting["view"]
    print("its snapshot agrees with a replay from the start")


if __name__ == "__main__":
    print_machine()
    proving_ground()
    with tempfile.TemporaryDirectory() as folder, closing(Store(file_url(Path(folder) / "store"))) as store:
        long_game(store)
