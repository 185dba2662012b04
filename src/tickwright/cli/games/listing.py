"""`tickwright games`."""

from tickwright.cli.options import AsJson
from tickwright.cli.output import bot_label, complain, say, show_json


def games(as_json: AsJson = False) -> None:
    """List the installed games, with their bots and presets, and name any that cannot be loaded."""
    from tickwright.core.bots.names import all_bots
    from tickwright.core.registry import all_games, broken_games

    for breakage in broken_games():
        complain(str(breakage))
    if as_json:
        show_json(
            [
                {
                    **game.manifest.model_dump(exclude={"hashed"}),
                    "bots": list(all_bots(game)),
                    "all_seeing": [name for name, bot in all_bots(game).items() if bot.all_seeing],
                    "presets": list(game.all_presets()),
                }
                for game in all_games()
            ]
        )
        return
    for game in all_games():
        say(f"{game.manifest.id}: {game.manifest.title} ({game.manifest.verdict})")
        say(f"  {game.manifest.feeling}")
        say(f"  Presets: {', '.join(game.all_presets())} (default {game.manifest.default_preset})")
        say("  Bots:")
        for name, bot in all_bots(game).items():
            say(f"    {bot_label(name, bot.all_seeing)}: {bot.about}")
