"""What a browser would send in a run, and when. Bots play it beforehand, to keep the clients cheap."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from tickwright.arcade.live.lookahead import next_change, pass_time
from tickwright.core.bots.playing import play
from tickwright.core.game import Fields
from tickwright.core.registry import find_game
from tickwright.core.rules import Rules
from tickwright.core.run import Run

BOTS = {"warren": "hybrid", "knight": "greedy", "hunker": "greedy", "guild": "steward"}
SECONDS_A_TURN = {"warren": 1.0, "hunker": 8.0}
GUILD_SPEEDS = (1, 1, 2, 4)
GUILD_TICKS = 3000
KNIGHT_CHUNKS = 10
KNIGHT_MS = 120_000
REPORT_MS = 250
"""As in `web/live/realtime.js`."""

Line = tuple[float, Fields]


@dataclass(frozen=True)
class Script:
    order: Fields
    lines: list[tuple[float, str, str]]
    """Each message's time in seconds, its type and its text. Those at time 0 only lead up to the start."""


def script_for(game_id: str, seed: int) -> Script:
    game, dice = find_game(game_id), Random(seed)
    rules, setup = Rules.choose(game, None, {}), {}
    if game_id == "knight":
        chunk, names = dice.randint(1, KNIGHT_CHUNKS), [item["id"] for item in game.items(rules.dials)]
        setup = {"chunk": chunk, "items": dice.sample(names, chunk - 1)}
    limit = {"knight": KNIGHT_MS, "guild": GUILD_TICKS}.get(game_id)
    run = play(Run(rules, seed, setup, BOTS[game_id]), tick_limit=limit)
    if game_id == "knight":
        lines = _presses(run)
    elif game_id == "guild":
        lines = _ticks(run, GUILD_SPEEDS[seed % len(GUILD_SPEEDS)], dice.randrange(2 * run.time // 3))
    else:
        lines = _turns(run, SECONDS_A_TURN[game_id], dice)
    order = {"game": game_id, "seed": str(seed), "setup": setup}
    return Script(order, [(at, message["type"], json.dumps(message)) for at, message in lines])


def _turns(run: Run, seconds: float, dice: Random) -> Iterator[Line]:
    at = 0.0
    for seq, given in enumerate(run.inputs):
        if given.action is not None:
            at += seconds * dice.uniform(0.5, 1.5)
            yield at, {"type": "act", "seq": seq, "action": given.action}


def _ticks(run: Run, speed: int, start: int) -> Iterator[Line]:
    """The page asks for a tick at a time, but for no more than five steps a second."""
    tick_seconds = run.rules.game.manifest.tick_ms / 1000 / speed
    stride, time = -int(-0.2 // tick_seconds), 0
    stops = [
        (given.t, {"type": "act", "seq": seq, "action": given.action}) for seq, given in enumerate(run.inputs)
    ]
    for goal, message in [*stops, (run.time, None)]:
        while time < goal:
            time = min(time + (200 if time + 200 <= start else stride), goal)
            yield max(time - start, 0) * tick_seconds, {"type": "advance", "to": time}
        if message:
            yield max(time - start, 0) * tick_seconds, message


def _presses(run: Run) -> Iterator[Line]:
    """Between presses, the page reports its time after each frame, and four times a second at least."""
    twin = Run(run.rules, run.seed, run.setup)
    for number, given in enumerate(run.inputs):
        while (due := next_change(twin.state)) is not None and (
            to := min(due, twin.time + REPORT_MS)
        ) < given.t:
            pass_time(twin.state, to)
            yield to / 1000, {"type": "tick", "t": to}
        twin.take(given)
        yield given.t / 1000, {"type": "press", "id": number, "t": given.t, "action": given.action}
