"""Lantern Guild: the minutes, at normal speed, between moments that put a choice before the player."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import mean, quantiles

from tickwright.core.game import Wait
from tickwright.core.rules import Rules
from tickwright.core.run import Run
from tickwright.games.guild.game import GAME
from tickwright.games.guild.state import GuildState
from tickwright.games.guild.view.waiting import decisions

SEEDS = range(20)
TICKS_A_MINUTE = 60_000 / GAME.manifest.tick_ms


def choices(state: GuildState) -> Iterator[tuple[int, str]]:
    """Each new entry in the list of decisions, and each recruit, with its tick, as `steward` plays."""
    steward, listed = GAME.bots["steward"], set[tuple[str, str]]()
    while not state.over:
        choice = steward.choose(state, 0)
        if not isinstance(choice, Wait):
            state.apply(choice)
            listed &= _listed(state)
            continue
        while state.time < choice.until and not state.over:
            events = state.advance(state.time + 1)
            yield from ((state.time, "recruit") for event in events if event["type"] == "recruit")
            before, listed = listed, _listed(state)
            yield from ((state.time, page.split(" ")[0] or window) for window, page in listed - before)


def _listed(state: GuildState) -> set[tuple[str, str]]:
    return {(each["window"], each["page"]) for each in decisions(state.delve)}


def main() -> None:
    rules, gaps, firsts, kinds = Rules.choose(GAME, None, {}), list[float](), list[float](), Counter[str]()
    for seed in SEEDS:
        state = Run(rules, seed, {}).state
        assert isinstance(state, GuildState)
        found = list(choices(state))
        kinds.update(kind for _, kind in found)
        minutes = sorted({0.0, *(tick / TICKS_A_MINUTE for tick, _ in found)})
        gaps += [after - before for before, after in pairwise(minutes)]
        firsts.append(minutes[1])
    deciles = quantiles(gaps, n=10)
    print(f"{len(gaps):,} gaps in {len(SEEDS)} games, in minutes")
    print(f"mean {mean(gaps):.2f}, median {deciles[4]:.2f}, 90th percentile {deciles[8]:.2f}")
    print(f"longest {max(gaps):.2f}, mean wait for the first {mean(firsts):.2f}")
    print(", ".join(f"{kind} {count / kinds.total():.0%}" for kind, count in kinds.most_common()))


if __name__ == "__main__":
    main()
