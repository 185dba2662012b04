"""The golden runs. After a deliberate change, remake those it touches and read their transcripts' diff:

python -m tests.hunker.golden_runs thaw endless

A replay holds its own dials and every answer, so neither tuning nor a change to a judge breaks one.
"""

from itertools import count
from pathlib import Path

from tests.golden import remake
from tests.hunker.boards import picture, started
from tickwright.core.bots.playing import play
from tickwright.core.playback import play_back, restart
from tickwright.games.hunker.rules.grid import HEIGHT, WIDTH, tile_at
from tickwright.games.hunker.rules.winter import listed

FOLDER = Path(__file__).parent / "golden"
MAP = [[tile_at(x, y) for x in range(WIDTH)] for y in range(HEIGHT)]
UNTOLD = {"step", "mark", "strike", "wound"}


def thaw():
    """The first seed on which the planner lives."""
    return next(run for seed in count() if (run := play(started(seed, bot="planner"))).metrics["thaw"])


def endless():
    run = started(
        2**63 - 1, setup={"day": 11, "has_thawed": True, "stores": {"wood": 24, "food": 12}}, bot="greedy"
    )
    run.act("endless")
    return play(run)


RUNS = {
    "thaw": thaw,
    "endless": endless,
    "moon": lambda: play(started(1, {"season.days": 4, "director.threat": 6.0}, bot="moon")),
    "siege": lambda: play(
        started(2, {"director.threat": 30.0}, {"day": 11, "stores": {"fire": 14, "food": 9}}, bot="idle")
    ),
}


def transcript(replay):
    """A line for each input that tells something, and the last map. Raises Mismatch at a false claim."""
    run, lines = restart(replay), []
    for events in play_back(replay, run):
        if told := [event["text"] for event in events if event["type"] not in UNTOLD]:
            lines += ["", f"       {listed(run.state.winter.stores)}"] * (events[-1]["type"] == "dawn")
            lines.append(f"{run.time:>5}  {' '.join(told)}")
    ending = f"{run.state.outcome()}, judged by {run.state.summary()['board']}"
    return "\n".join([f"Seed {replay.seed}", "", *lines, "", *picture(run.state.winter, MAP), "", ending, ""])


if __name__ == "__main__":
    remake(FOLDER, RUNS, transcript)
