"""A few intents for each surface, so that nobody has to type. They go to the judge like any other words."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from tickwright.games.hunker.rules import gear, hours, lore
from tickwright.games.hunker.rules.winter import Winter
from tickwright.kit.llm import bill_for

MOST_SHOWN = 4


@dataclass(frozen=True)
class Suggestion:
    text: str
    gives: str
    """The gain or effect that the judge will make of it."""
    needs: str = ""
    """The goods that pay for it. The table says how many, so that tuning cannot leave a dead button."""
    only_one: bool = False
    when: Callable[[Winter], bool] = lambda _: True


SUGGESTIONS = {
    "hearth": [
        Suggestion("Feed the fire for the night", "fire", "wood"),
        Suggestion("Brew a healing tea from herbs", "health", "herb"),
        Suggestion("Cook a thick stew", "nutrition", "food"),
        Suggestion("Make a torch from wood", "light", "wood", only_one=True),
        Suggestion("Smoke some meat over the fire", "rations", "food"),
    ],
    "forge": [
        Suggestion("Lash a bone to a pole to make a spear", "damage", "bone wood", only_one=True),
        Suggestion("Patch the walls with wood", "walls", "wood"),
        Suggestion("Sew a coat from hide and fibre", "insulation", "hide fibre", only_one=True),
        Suggestion("Twist fibre into a snare", "trap", "fibre"),
        Suggestion("Brace the door with wood", "door", "wood"),
        Suggestion("Knap a stone axe for felling trees", "yield", "stone", only_one=True),
    ],
    "bed": [
        Suggestion("Rest and let my wounds heal", "health"),
        Suggestion("Huddle under the covers to warm up", "warmth"),
        Suggestion("Weave a blanket from fibre", "insulation", "fibre", only_one=True),
        Suggestion("Sleep until morning", "sleep"),
    ],
    "storage": [
        Suggestion("Preserve food as rations", "rations", "food"),
        Suggestion("Ration tonight's supper", "thrift"),
        Suggestion("Build a cold box from wood", "keeping", "wood", only_one=True),
        Suggestion("Strip wood into fibre", "fibre", "wood"),
    ],
    "study": [
        Suggestion(
            "Carve a ward from bone", "ward", "bone", when=lambda winter: lore.knows(winter, lore.WARDING)
        ),
        Suggestion("Study the old books", "lore"),
        Suggestion("Mix a scent lure from herbs", "lure", "herb"),
    ],
    "plot": [
        Suggestion("Harvest the crop", "food", "crop"),
        Suggestion("Plant seeds", "planted", "seed", when=lambda winter: not winter.stores["growth"]),
        Suggestion(
            "Treat the blight with herbs", "vigour", "herb", when=lambda winter: winter.stores["planted"] > 0
        ),
        Suggestion("Water the plot with melted snow", "water"),
        Suggestion("Dig bone meal into the soil", "soil", "bone"),
    ],
}


def suggested(winter: Winter, surface: str) -> list[str]:
    offered = (each.text for each in SUGGESTIONS[surface] if _is_possible(winter, surface, each))
    return list(islice(offered, MOST_SHOWN))


def _is_possible(winter: Winter, surface: str, suggestion: Suggestion) -> bool:
    """Whether there is room, material and time for the least of it."""
    stores, table, gives = winter.stores, winter.dials.table, suggestion.gives
    needs = dict.fromkeys(suggestion.needs.split(), 1)
    if not (all(map(stores.get, needs)) and suggestion.when(winter)):
        return False
    place = table.surfaces[surface]
    if gives in place.effects and not (suggestion.only_one and gear.best(winter, gives)):
        offer, has_room = table.effects[gives].offer, len(winter.things) < table.terms.most_things
    elif gives in place.gains:
        offer, has_room = place.gains[gives], stores[gives] < table.entries[gives].most
    else:
        return False
    bill = bill_for(table, [(gives, offer, 1)], needs, stores, winter.tricks.get(gives, 0))
    return (
        has_room and bill is not None and bill.hours <= min(hours.hours_left(winter), table.terms.most_hours)
    )
