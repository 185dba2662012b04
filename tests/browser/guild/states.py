"""Games played in Python up to a moment that a window's test needs."""

from pathlib import Path

from tests.browser.guild.player import STRONG, new_game
from tickwright.core.replay import Replay
from tickwright.core.rules import Rules
from tickwright.core.run import Run
from tickwright.games.guild.game import GAME

FIRST_REVISION = Path(__file__).parents[2] / "guild/golden/first_idle.json"
SAFE = STRONG | {"horde.damage": 0.0, "needs.starving": 0.0, "moods.drain": 0.0}
"""No tuning of the other dials can end such a game early."""
OPEN = SAFE | {f"opens.{system}": 1 for system in ("hauntings", "relics", "couriers")}
PATIENT_GHOSTS = {"riddles.trial": 9999, "riddles.patience": 99, "riddles.wrong_risk": 0.0}


def until(run, is_reached, step=10):
    """`is_reached` is given the view."""
    while not is_reached(run.view()):
        run.act({"type": "wait", "ticks": step})
    return run


def old_game(dials, **setup):
    """Under the rules of revision 1."""
    return Run(Rules.recorded(GAME, 1, Replay.read(FIRST_REVISION).dials | dials), 3, {"games": 1} | setup)


def haunted_by(form, dials=None):
    """A game in which one ghost is left, and its riddle is of this form."""
    run = new_game(OPEN | PATIENT_GHOSTS | {"finds.rooms_a_haunting": 2} | (dials or {}))
    until(run, lambda view: any(each["form"] == form for each in view["riddles"]))
    kept = next(each for each in run.state.delve.riddles if each.form == form)
    for riddle in run.view()["riddles"]:
        if riddle["is_ghost"] and riddle["id"] != kept.id:
            run.act({"type": "banish", "riddle": riddle["id"]})
    return run, kept
