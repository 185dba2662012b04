"""Playtest files, as an export's pages write them."""

from datetime import datetime

from tickwright.arcade.playtest.hours import hour_of

PLAYER = "ab" * 16
THEN = "2026-01-01T10:00:00.000Z"
HOUR = hour_of(datetime.fromisoformat(THEN))


def playtest_file(runs=(), feedback=(), visits=(), player=PLAYER):
    parts = {"runs": list(runs), "feedback": list(feedback), "visits": list(visits)}
    return {"format": "tickwright-playtest", "version": 1, "player": player} | parts


def saved_run(run, **changes):
    replay = run.replay().model_copy(update={"bot": None}).text()
    return {"id": "1a", "number": 1, "started": THEN, "touched": THEN, "replay": replay} | changes


def note(**changes):
    return {"id": "2b", "created": THEN, "text": "Too hard", "run": "1a", "input": 1, "t": 1} | changes


def hour(later=0, **changes):
    return {
        "hour": HOUR + later,
        "played_ms": 60_000,
        "has_input": True,
        "runs_begun": 1,
        "reached": False,
    } | changes


def visit(*hours, game="warren"):
    return {
        "game": game,
        "arrived": THEN,
        "stirred": True,
        "first_input": THEN,
        "hours": list(hours or [hour()]),
    }
