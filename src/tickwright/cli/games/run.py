"""`tickwright run`."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

from typer import Option

from tickwright.cli import options
from tickwright.cli.output import bot_label, say, show_json, show_table
from tickwright.cli.progress import warm


def run(
    game: options.GameId,
    bot: Annotated[str, Option("--bot", metavar="BOT", help="One of the game's bots, or file.py:name.")],
    seed: options.Seed = "0",
    record: Annotated[Path | None, Option("--record", metavar="FILE", help="Save the replay here.")] = None,
    repeat: Annotated[
        int, Option("--repeat", metavar="N", min=0, max=2**31, help="Give the bot its Nth set of other dice.")
    ] = 0,
    *,
    flags: options.BotFlags,
    as_json: options.AsJson = False,
) -> None:
    """Let a bot play one run."""
    from tickwright.core.bots import playing
    from tickwright.core.bots.names import find_bot
    from tickwright.core.files import blaming
    from tickwright.core.run import Run
    from tickwright.core.system.outputs import output_to

    with output_to(record) as output:
        rules = options.chosen_rules(game, flags)
        number, setup = options.chosen_seed(seed), rules.new_setup(flags.setup_file)
        # What a designer's bot prints is not part of the result.
        with redirect_stdout(sys.stderr):
            with blaming("--bot"):
                player = find_bot(rules.game, bot)
            output.check()
            warm(rules.game)
            played = Run(rules, number, setup, bot)
            playing.play(
                played, player, record=record is not None, repeat=repeat, tick_limit=flags.tick_limit
            )
        if record is not None:
            output.write(played.replay().text())
    all_seeing = player.all_seeing
    if as_json:
        result = {"metrics": played.metrics, "state_hash": played.state_hash}
        show_json({"game": game, "seed": number, "bot": bot, "all_seeing": all_seeing, **result})
        return
    summary = played.state.summary()
    say(f"{rules.game.manifest.title}, seed {number}, played by {bot_label(bot, all_seeing)}")
    say(f"{summary['title']}: {summary['line']}")
    if not played.over:
        say(f"The run was stopped at the tick limit, {played.time:,}.")
    show_table(("Metric", "Value"), played.metrics.items())
    say(f"State hash: {played.state_hash}")
    if record is not None:
        say(f"Saved the replay in {record}")
