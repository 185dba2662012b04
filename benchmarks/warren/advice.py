"""How often what The Last Warren's screen says of the future comes true, and whether water is a refuge."""

import argparse

from benchmarks.warren.evidence import NEAR, Forecasts, outlasts_in_water, safer_runs

UNSEEN = 4_000_000


def report(preset: str, seeds: range) -> None:
    runs, wins = safer_runs(seeds, preset), sum(outlasts_in_water(seed, preset) for seed in seeds)
    square, warren = (runs[name] / runs["moments"] for name in ("with_square", "with_warren"))
    print(f"{preset}, on {len(seeds):,} seeds. Holding in water outlasted the hunt {wins} times.")
    print(f"  {runs['runs']:,} runs called safer: {runs['caught']} caught, {runs['caught_at_once']} at once.")
    print(f"  With a fight within {NEAR} ticks, a square was safer {square:.0%}, and a warren {warren:.0%}.")
    told = Forecasts()
    told.watch(seeds[::10], preset, "hybrid")
    told.watch(seeds[::3], preset, "attack")
    counts = told.counts
    for chance in ("none", "possible", "expected"):
        print(f"  A fight forecast as {chance}: {counts[f'{chance}.fought']:,} of {counts[chance]:,} came.")
    print(f"  Arrows: {counts['moves_right']:,} of {counts['moves']:,} were right.")
    print(f"  Dots: {counts['searches_within']:,} of {counts['searches']:,} held.")
    for chance in told.chances:
        count, shown, error, happened = told.outcomes(chance)
        print(
            f"  {chance}: {happened:,} of {count:,}, where the odds gave {shown:,.0f} ± {1.96 * error:.0f}."
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=1000)
    count = parser.parse_args().seeds
    for preset in ("classic", "tuned"):
        report(preset, range(UNSEEN, UNSEEN + count))


if __name__ == "__main__":
    main()
