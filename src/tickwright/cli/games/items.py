"""`tickwright items`."""

from tickwright.cli.options import AsJson, DialFlags, GameId, chosen_rules
from tickwright.cli.output import say, show_json, show_table


def items(game: GameId, flags: DialFlags, as_json: AsJson = False) -> None:
    """List a game's items, with the cards that these dials give them."""
    rules = chosen_rules(game, flags)
    cards = rules.game.items(rules.dials)
    if as_json:
        show_json(cards)
    elif cards:
        show_table(
            ("Id", "Name", "Tags", "Card"),
            [(card["id"], card["name"], ", ".join(card["tags"]), card["text"]) for card in cards],
        )
    else:
        say(f"{rules.game.manifest.title} has no items.")
