"""Replays of bots that stand in for people. No person played any of them."""

import json
from pathlib import Path

from tickwright.core.bots.playing import play
from tickwright.core.registry import find_game
from tickwright.core.rules import Rules
from tickwright.core.run import Run

OWN_DICE = 10**6
"""A repeat that the lab's bot never has, so that the two do not roll alike."""


def stand_in(seed, bot="walker", *, game="trail", dials=None, setup=None, dice=0):
    return play(
        Run(Rules.choose(find_game(game), None, dials), seed, setup or {}, bot), repeat=OWN_DICE + dice
    )


def unlabelled(seed, **given):
    """As a person's replay would be written."""
    return stand_in(seed, **given).replay().model_copy(update={"bot": None})


def save(path, replay):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(replay.text())


def save_crowd(folder, bot, players=60, runs_each=4, **given):
    for seed in range(players * runs_each):
        run = stand_in(seed * 7919, bot, setup={"walks": seed % runs_each}, **given)
        save(f"{folder}/player{seed // runs_each}/{seed}.json", run.replay())


def playtest_file(player, *runs):
    """Each run is its number among the player's own, and its text."""
    times = dict.fromkeys(("started", "touched"), "2030-01-01T00:00:00Z")
    saved = [
        {"id": f"{at:x}", "number": number, "replay": text} | times for at, (number, text) in enumerate(runs)
    ]
    return json.dumps({"format": "tickwright-playtest", "version": 1, "player": player, "runs": saved})
