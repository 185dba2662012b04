"""A few intents for each surface, so that nobody has to type. They go to the judge like any other words."""

from collections.abc import Callable
from dataclasses import dataclass

from tickwright.games.hunker.rules import gear, lore
from tickwright.games.hunker.rules.winter import Winter

MOST_SHOWN = 4


@dataclass(frozen=True)
class Suggestion:
    text: str
    needs: dict[str, int]
    """Stores without which it is not offered."""
    fills: str = ""
    """A gauge that must have room."""
    when: Callable[[Winter], bool] = lambda _: True


def _lacks(effect: str) -> Callable[[Winter], bool]:
    return lambda winter: gear.best(winter, effect) is None


SUGGESTIONS = {
    "hearth": [
        Suggestion("Feed the fire for the night", {"wood": 1}, "fire"),
        Suggestion("Brew a healing tea from herbs", {"herb": 1}, "health"),
        Suggestion("Cook a thick stew", {"food": 3}),
        Suggestion("Make a torch from wood", {"wood": 2}, when=_lacks("light")),
        Suggestion("Smoke some meat over the fire", {"food": 2}),
    ],
    "forge": [
        Suggestion("Lash a bone to a pole to make a spear", {"bone": 2, "wood": 2}, when=_lacks("damage")),
        Suggestion("Patch the walls with wood", {"wood": 1}, "walls"),
        Suggestion("Sew a coat from hide and fibre", {"hide": 1, "fibre": 1}, when=_lacks("insulation")),
        Suggestion("Twist fibre into a snare", {"fibre": 2}),
        Suggestion("Brace the door with wood", {"wood": 1}, "door"),
        Suggestion("Knap a stone axe for felling trees", {"stone": 3}, when=_lacks("yield")),
    ],
    "bed": [
        Suggestion("Rest and let my wounds heal", {}, "health"),
        Suggestion("Huddle under the covers to warm up", {}, "warmth"),
        Suggestion("Weave a blanket from fibre", {"fibre": 3}, when=_lacks("insulation")),
        Suggestion("Sleep until morning", {}),
    ],
    "storage": [
        Suggestion("Preserve food as rations", {"food": 1}),
        Suggestion("Ration tonight's supper", {}, "thrift"),
        Suggestion("Build a cold box from wood", {"wood": 2}, when=_lacks("keeping")),
        Suggestion("Strip wood into fibre", {"wood": 1}),
    ],
    "study": [
        Suggestion(
            "Carve a ward from bone", {"bone": 2}, when=lambda winter: lore.knows(winter, lore.WARDING)
        ),
        Suggestion("Study the old books", {}, "lore"),
        Suggestion("Mix a scent lure from herbs", {"herb": 1}),
    ],
    "plot": [
        Suggestion("Harvest the crop", {"crop": 1}),
        Suggestion("Plant seeds", {"seed": 1}, "planted", lambda winter: not winter.stores["growth"]),
        Suggestion("Treat the blight with herbs", {"herb": 1, "planted": 1}, "vigour"),
        Suggestion("Water the plot with melted snow", {}, "water"),
        Suggestion("Dig bone meal into the soil", {"bone": 2}, "soil"),
    ],
}


def suggested(winter: Winter, surface: str) -> list[str]:
    stores, entries = winter.stores, winter.dials.table.entries
    return [
        each.text
        for each in SUGGESTIONS[surface]
        if all(stores[name] >= amount for name, amount in each.needs.items())
        and (not each.fills or stores[each.fills] < entries[each.fills].most)
        and each.when(winter)
    ][:MOST_SHOWN]
