"""What the games' golden runs share."""

import sys


def remake(folder, runs, transcript):
    """Write the replay and the transcript of each run named on the command line, or of all."""
    for name in sys.argv[1:] or runs:
        replay = runs[name]().replay()
        replay.write(folder / f"{name}.json")
        (folder / f"{name}.txt").write_text(transcript(replay), encoding="utf-8")
