"""Bots that stand in for people in a split. No person's play is used, and their habits are made up.

python -m tests.arcade.playtest.stand_ins prints the figures that docs/playtest.md gives.
"""

import random
from functools import cache

import tickwright
from tickwright.arcade.live.records import milestone_of
from tickwright.arcade.playtest.split_results import MEASURES, compared
from tickwright.arcade.playtest.splits import arm_of
from tickwright.core.bots.playing import play
from tickwright.core.run import Run

USUAL, HARDER, FAR_HARDER = (), (("hunter.first_night", 3),), (("hunter.first_night", 5),)
BOTS = "stay", "hybrid"
RUNS_A_BOT = 100
ARRIVALS_A_DAY, DAYS = 20, 30


@cache
def bot_runs(dials, bot):
    """For each, whether it reached the milestone, and its inputs."""
    rules = tickwright.start("warren", dials=dict(dials)).rules
    runs = (play(Run(rules, seed, {}, bot)) for seed in range(RUNS_A_BOT))
    milestone = milestone_of(rules.game.manifest)
    return [(milestone.is_reached(run.metrics, is_over=True), len(run.inputs)) for run in runs]


def stand_in(dials, luck):
    """One in five never moves. The rest play on and come back more often after a success."""
    runs, ms_an_input = [], luck.lognormvariate(7.5, 0.8)
    pool, keenness = bot_runs(dials, luck.choice(BOTS)), 0.8
    while luck.random() < keenness:
        runs.append(luck.choice(pool))
        keenness = 0.7 if runs[-1][0] else 0.3
    successes = sum(reached for reached, _ in runs)
    totals = {
        "milestone": successes,
        "second_run": len(runs),
        "minutes_played": ms_an_input * sum(inputs for _, inputs in runs),
        "return": bool(runs) and luck.random() < (0.3 if successes else 0.1),
    }
    return {name: MEASURES[name].value(total) for name, total in totals.items()}


def daily_looks(number, a, b):
    """What an admin who looks every day would see of one split."""
    luck, players = random.Random(number), []
    for _ in range(DAYS):
        for _ in range(ARRIVALS_A_DAY):
            arm = arm_of(f"{number:x}", f"{luck.getrandbits(128):x}")
            players.append(stand_in(a if arm == "a" else b, luck) | {"arm": arm})
        yield compared(players)["measures"]


def first_calls(count, a, b):
    """For each split that is ever called different, the day and the measures that it is called by."""
    called = (
        [
            (day, [each for each in look if each["is_different"]])
            for day, look in enumerate(daily_looks(number, a, b), 1)
        ]
        for number in range(count)
    )
    return [first for looks in called if (first := next((look for look in looks if look[1]), None))]


if __name__ == "__main__":
    for dials, count in (USUAL, 400), (HARDER, 100), (FAR_HARDER, 100):
        days, luck = sorted(day for day, _ in first_calls(count, USUAL, dials)), random.Random(0)
        share = sum(stand_in(dials, luck)["milestone"] for _ in range(20_000)) / 20_000
        print(f"B has the dials {dict(dials)}, under which {share:.0%} reach the milestone.")
        print(f"  {len(days)} of {count} are called different, half of those by day {days[len(days) // 2]}.")
