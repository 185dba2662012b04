"""The golden runs. After a deliberate change, remake them and read their transcripts' diff:

python -m tests.guild.golden_runs
"""

from pathlib import Path
from random import Random

from tests.golden import remake
from tests.guild.scenes import meddled, started
from tickwright.core.bots.playing import play
from tickwright.core.playback import play_back, restart

FOLDER = Path(__file__).parent / "golden"
TOLD = {
    "level", "boss", "recruit", "panic", "fall", "rescue", "death", "relic", "honour", "banish", "curse",
    "solved", "delivery", "ambush", "badge", "won", "lost", "retired", "doubt", "disheartened",
    "detour", "trait", "nickname", "friends", "scar", "camp_lost",
}  # fmt: skip


def careless():
    run = started(2, setup={"depth": 9})
    list(meddled(run, 60, Random(2)))
    if not run.over:
        run.act({"type": "retire"})
    return run


RUNS = {
    "steward": lambda: play(started(1, bot="steward")),
    "idle": lambda: play(started(0, bot="idle")),
    "careless": careless,
}


def transcript(replay):
    events = [event for some in play_back(replay, restart(replay)) for event in some]
    return "".join(f"{event['t']:>6}  {event['text']}\n" for event in events if event["type"] in TOLD)


if __name__ == "__main__":
    remake(FOLDER, RUNS, transcript)
