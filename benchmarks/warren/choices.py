"""Whether each spend, boon and kind of warren in The Last Warren is sometimes the best choice.

At moments of `expert`'s and `hybrid`'s runs, every order is played on by `hybrid` with salted dice. The one
that sees most dawns must then beat every rival again on new dice, by three standard errors.
"""

import argparse
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from benchmarks.warren.evidence import started
from tickwright.games.warren.actions import WORDS, legal_orders
from tickwright.games.warren.bots import BOTS
from tickwright.games.warren.rules import kernel
from tickwright.games.warren.rules.base import names
from tickwright.games.warren.rules.land.ground import warren_at
from tickwright.games.warren.state import WarrenState
from tickwright.games.warren.state.twin import HYBRID

SCREENING, CONFIRMING = 24, 300
"""Playouts for each order."""
AT_DAWN = 6
"""Times as many, since a boon's edge is small."""
WANTED = [
    *names.SPENDS,
    *(f"take {boon}" for boon in names.BOONS),
    *(f"{kind} warren" for kind in names.WARREN_KINDS),
]


def name_of(state: WarrenState, order: int) -> str:
    if names.GO <= order < names.HOLD:
        warren = state.world.warrens[warren_at(state.world, order - names.GO)]
        return f"{names.WARREN_KINDS[warren.kind]} warren"
    return WORDS[order]


def dawns(state: WarrenState, order: int, salts: range) -> NDArray[np.int64]:
    """By the end of this night, or after a boon, of the next two."""
    world, trial, night = state.world, state.world.copy(), state.dials.night.ticks
    until, seen = world.time + (2 * night if world.picks else night - world.tick), []
    for salt in salts:
        trial.take_on(world, up_to="memo")
        trial.seed = salt
        kernel.obey(trial, state.dials, order)
        kernel.play_on(trial, state.dials, HYBRID, salt, until)
        seen.append(trial.tally.dawns)
    return np.array(seen)


def surely_best(state: WarrenState, wanted: set[str]) -> tuple[str, float] | None:
    """With its least lead over a rival, in dawns."""
    orders = legal_orders(state.world, state.dials, open_ground=False)
    if wanted.isdisjoint(name_of(state, order) for order in orders):
        return None
    times = AT_DAWN if state.world.picks else 1
    means = {order: dawns(state, order, range(times * SCREENING)).mean() for order in orders}
    best, *rivals = sorted(orders, key=lambda order: -means[order])
    if name_of(state, best) not in wanted or not rivals or means[best] == means[rivals[0]]:
        return None
    salts = range(times * SCREENING, times * (SCREENING + CONFIRMING))
    own, leads = dawns(state, best, salts), []
    for rival in rivals:
        gains = own - dawns(state, rival, salts)
        if gains.mean() <= 3 * gains.std(ddof=1) / len(gains) ** 0.5:
            return None
        leads.append(float(gains.mean()))
    return name_of(state, best), min(leads)


def moments(preset: str, seed: int) -> Iterator[WarrenState]:
    """Each dawn, and each time that the bot sets out or spends."""
    state = started(seed, preset)
    # The expert is slow, so it plays only the first half.
    bot, nights = (
        ("hybrid", state.dials.night.dawns) if seed % 2 else ("expert", state.dials.night.dawns // 2)
    )
    while not state.over and state.world.night <= nights:
        action = str(BOTS[bot].choose(state, seed))
        if action.split()[0] not in ("stay", "continue", "attack"):
            yield state
        state.apply(action)


def report(preset: str, seeds: int) -> None:
    wanted = set(WANTED)
    for seed in range(seeds):
        for state in moments(preset, seed) if wanted else ():
            if found := surely_best(state, wanted):
                wanted.remove(found[0])
                print(
                    f"{preset}: {found[0]} on seed {seed}, at t={state.time}, by {found[1]:.2f} dawns",
                    flush=True,
                )
    print(f"{preset}: never surely the best in {seeds} seeds: {', '.join(sorted(wanted)) or 'none'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=400)
    parser.add_argument("--presets", nargs="+", default=["classic", "tuned"])
    options = parser.parse_args()
    for preset in options.presets:
        report(preset, options.seeds)


if __name__ == "__main__":
    main()
