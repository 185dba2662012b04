"""The golden runs. After a deliberate change, remake those it touches and read their transcripts' diff:

python -m tests.warren.golden_runs tuned-expert-2 tuned-wanderer-2

Those of revision 1 were recorded by a release, so only their transcripts are written anew.
"""

from pathlib import Path

from tests.golden import remake
from tests.warren.players import Wanderer, started
from tickwright.core.bots.playing import play
from tickwright.core.playback import play_back, restart
from tickwright.core.replay import Replay

FOLDER = Path(__file__).parent / "golden"
HEIR = {
    "size": 30,
    "reserve": 40,
    "night": 2,
    "lineage": {"generation": 2, "habits": {"nursery": 80}, "choices": ["hush", "legs", "scout"], "picks": 2},
}


def wandered(seed, setup, preset="classic"):
    run, player = started(seed, setup=setup, preset=preset), Wanderer(seed)
    while not run.over:
        run.act(player.choose(run.state))
    return run


REVISION_1 = ["besieged", "heir", "largest-seed", "outlasted", "tuned-expert", "tuned-wanderer"]
RUNS = {
    "besieged-2": lambda: play(started(0, bot="stay")),
    "heir-2": lambda: wandered(4, HEIR),
    "largest-seed-2": lambda: wandered(2**63 - 1, {"size": 20}),
    "outlasted-2": lambda: play(started(1, bot="expert")),
    "tuned-expert-2": lambda: play(started(0, bot="expert", preset="tuned")),
    "tuned-wanderer-2": lambda: wandered(12, {"reserve": 60}, "tuned"),
}


def transcript(replay):
    """The map, each action and event, and the ending. Raises Mismatch if the replay does not verify."""
    run = restart(replay)
    lines = [f"Seed {replay.seed}", "", *_map(run.view()), ""]
    for events in play_back(replay, run):
        if run.inputs[-1].action not in ("stay", "continue"):
            lines.append(f"{run.time:>4}  > {run.inputs[-1].action}")
        lines += [f"{event['t']:>4}  {event['type']}: {event['text']}" for event in events]
    ending = run.view()["ending"]
    lines += ["", ending["sentence"]]
    lines += [f"Twin, {twin['earlier']} earlier: {twin['words']}" for twin in ending["twins"]]
    return "\n".join(lines) + "\n"


def _map(view):
    signs, width = list(view["land"]["ground"]), view["land"]["width"]
    for warren in view["warrens"]:
        signs[warren["y"] * width + warren["x"]] = warren["kind"][0].upper()
    return [" ".join(signs[start : start + width]) for start in range(0, len(signs), width)]


if __name__ == "__main__":
    remake(FOLDER, RUNS, transcript)
    for name in REVISION_1:
        told = transcript(Replay.read(FOLDER / f"{name}.json"))
        (FOLDER / f"{name}.txt").write_text(told, encoding="utf-8")
