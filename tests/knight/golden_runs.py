"""The golden runs. After a deliberate change, remake those it touches and read their transcripts' diff:

python -m tests.knight.golden_runs launch turns

Those whose names begin `first_` are of revision 1, and are never remade.
A replay holds its own dials, so tuning a default breaks none. A new item goes into one of the builds.
"""

from functools import partial
from pathlib import Path
from random import Random

from tests.golden import remake
from tests.knight.boards import picture, started
from tickwright.core.bots.playing import play
from tickwright.core.playback import play_back, restart
from tickwright.games.knight.rules import presses

FOLDER = Path(__file__).parent / "golden"
BUILDS = {
    "strikes": """
        battery bell ghost gi paddle web jack_o_lantern stop_sign footprints water_gun snow ice_cube pick
        cold_face shaved_ice hourglass anchor helmet meditation door mirror cyclone basket
    """,
    "shots": """
        dagger lightning bow cloud comet magnet fishing_pole boomerang eagle cat headstone abacus old_clock
        slot_machine horn meat broom
    """,
    "overkill": """
        sword hammer glove drum note axe watermelon bowling link chains doll dash stopwatch coffee tornado
        boom dynamite palette moai joystick
    """,
    "harvest": """
        seedling snail zebra honey gift mushroom bee coin money_bag gem turtle new_moon sun chequered_flag
        fire wall hole mouse_trap cactus egg chick pony clover
    """,
    "revenge": """
        heart growing_heart shield urn guardian_angel volcano blood_drop imp tooth steam dog balloon wave
        loudspeaker crown castle fool frog tractor unicorn robot
    """,
}
"""Between them, every item. Each holds the partners that its items need."""
BRISK = {"knight.lives": 20} | {
    f"item.{name}.every": 10 for name in ("growing_heart", "meat", "eagle", "robot")
}
"""So that the slowest items fire in a short run."""
MOST_PRESSES, MOST_SEEDS = 150, 200
UNTOLD = {"move", "shot", "blast", "damage", "block", "leg", "land"}


def careless(run, is_done):
    """Lands on whatever is in reach, skulls too, and dawdles now and then."""
    dice = Random(run.seed)
    run.act("start")
    while not (run.over or is_done() or len(run.inputs) > MOST_PRESSES):
        at, actions = run.state.board.at, run.actions()
        aimed = [each for each in actions if at[presses.SQUARE_OF[each]]]
        run.act(_one_of(dice, aimed or actions))
        run.advance(run.time + _one_of(dice, (100, 200, 300, 400, 1300)))
    return run


def firing(build):
    """The first seed on which all of the build fires, up to the moment when it has."""
    items = build.split()
    for seed in range(MOST_SEEDS):
        run = started(seed, BRISK, {"chunk": 17, "items": items})
        has_all_fired = partial(_has_all_fired, run, items)
        if careless(run, has_all_fired) and has_all_fired():
            return run
    raise AssertionError(f"no seed fires all of: {build}")


def crowned():
    """From a draft to the King's fall."""
    dials = {"king.after": 25, "king.health": 12, "king.descends_every": 3}
    runs = (
        play(started(seed, dials, {"chunk": 3}, bot="expert"), tick_limit=120_000)
        for seed in range(MOST_SEEDS)
    )
    return next(run for run in runs if run.metrics["won"])


def edited():
    """Each of a designer's tools, and then a bounce."""
    run = started(0, bot="expert:slips=0")
    run.act("start")
    run.act({"type": "dial", "name": "strike.bounce_ms", "value": 90})
    run.act({"type": "jump", "chunk": 12})
    run.act({"type": "give", "item": "paddle"})
    run.act({"type": "bounce"})
    run.advance(run.view()["beat"]["next"] + 150)
    run.act(next(presses.MOVES[each["square"]] for each in run.view()["pieces"] if each["health"] == 4))
    return play(run, tick_limit=8000)


RUNS = {
    "standard": crowned,
    "edited": edited,
    "launch": lambda: play(started(2**63 - 1, preset="launch", bot="greedy"), tick_limit=60_000),
    "turns": lambda: play(started(0, setup={"chunk": 21}, preset="turns", bot="greedy")),
    **{name: partial(firing, build) for name, build in BUILDS.items()},
}


def transcript(replay):
    """A line for each moment, and the last board. Raises Mismatch if the replay does not verify."""
    run, moments = restart(replay), []
    for events in play_back(replay, run):
        for event in events:
            if event["type"] == "beat" or not moments or moments[-1][0] != event["t"]:
                moments.append((event["t"], []))
            if event["type"] not in UNTOLD:
                moments[-1][1].append(f"[{event['text']}]" if event["type"] == "fire" else event["text"])
    lines = [f"{time:>6}  {' '.join(told)}" for time, told in moments if told]
    ending = "{title}. {line}".format(**run.state.summary())
    return "\n".join([f"Seed {replay.seed}", "", *lines, "", *picture(run.state.board), "", ending, ""])


def _has_all_fired(run, items):
    return all(item in run.state.board.fired for item in items)


def _one_of(dice, things):
    """Only `random()` is promised to be the same on every Python."""
    return things[int(dice.random() * len(things))]


if __name__ == "__main__":
    remake(FOLDER, RUNS, transcript)
