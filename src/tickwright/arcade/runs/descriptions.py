"""A game and its dials, as a page is told of them."""

from tickwright.core.game import AnyGame, Fields
from tickwright.core.rules import Rules


def has_own_view(game: AnyGame) -> bool:
    return (game.folder / "web/main.js").is_file()


def game_card(game: AnyGame) -> Fields:
    shown = {"id", "title", "feeling", "clock", "tick_ms", "verdict", "default_preset"}
    return game.manifest.model_dump(include=shown) | {
        "presets": list(game.presets),
        "bots": [
            {"name": name, "about": bot.about, "all_seeing": bot.all_seeing}
            for name, bot in game.bots.items()
        ],
        "has_view": has_own_view(game),
        "has_cover": has_cover(game),
    }


def has_cover(game: AnyGame) -> bool:
    return (game.folder / "web/cover.jpg").is_file()


def dial_table(rules: Rules) -> list[dict[str, object]]:
    facts = ("unit", "min", "max", "why", "source")
    return [
        {"name": name, "value": rules.values[name], "whole": dial.kind is int}
        | {fact: getattr(dial, fact) for fact in facts}
        for name, dial in rules.game.dials.items()
        if name in rules.values
    ]
