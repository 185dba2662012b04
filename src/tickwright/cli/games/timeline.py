"""`tickwright timeline`."""

import typer

from tickwright.cli.options import AsJson, ReplayFile
from tickwright.cli.output import Exit, complain, say, show_json


def timeline(file: ReplayFile, as_json: AsJson = False) -> None:
    """Print a replay's events, as far as the replay is true."""
    from tickwright.cli.games.replays import warm_for
    from tickwright.core.files import blaming
    from tickwright.core.playback import Mismatch, play_back, restart
    from tickwright.core.replay import Replay

    replay = Replay.read(file)
    events, problem = [], None
    with blaming(file):
        warm_for(replay)
        try:
            for batch in play_back(replay, restart(replay)):
                events += batch
        except Mismatch as mismatch:
            problem = str(mismatch)
    if as_json:
        show_json(events)
    else:
        width = max((len(event["type"]) for event in events), default=0)
        for event in events:
            say(f"{event['t']:>6}  {event['type']:<{width}}  {event.get('text', '')}".rstrip())
    if problem is not None:
        complain(f"{file} does not verify: {problem}")
        raise typer.Exit(Exit.CHECK_FAILED)
