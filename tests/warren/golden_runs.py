"""The golden runs. After a deliberate change, remake those it touches and read their transcripts' diff:

python -m tests.warren.golden_runs tuned-expert tuned-wanderer

Leave the classic ones if you can: they name fewer dials than exist, and so show that old replays verify.
"""

from pathlib import Path

from tests.golden import remake
from tests.warren.players import Wanderer, started
from tickwright.core.bots.playing import play
from tickwright.core.playback import play_back, restart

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


RUNS = {
    "besieged": lambda: play(started(0, bot="stay")),
    "heir": lambda: wandered(73, HEIR),
    "largest-seed": lambda: wandered(2**63 - 1, {"size": 20}),
    "outlasted": lambda: play(started(974, bot="hybrid-5-1.3")),
    "tuned-expert": lambda: play(started(0, bot="expert", preset="tuned")),
    "tuned-wanderer": lambda: wandered(288, {"reserve": 60}, "tuned"),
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
    lines += [f"Twin, {twin['earlier']} earlier: lived is {twin['lived']}" for twin in ending["twins"]]
    return "\n".join(lines) + "\n"


def _map(view):
    signs, width = list(view["land"]["ground"]), view["land"]["width"]
    for warren in view["warrens"]:
        signs[warren["y"] * width + warren["x"]] = warren["kind"][0].upper()
    return [" ".join(signs[start : start + width]) for start in range(0, len(signs), width)]


if __name__ == "__main__":
    remake(FOLDER, RUNS, transcript)
