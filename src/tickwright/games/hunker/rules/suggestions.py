"""A few intents for each surface, so that nobody has to type. They go to the judge like any other words."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from tickwright.games.hunker.rules import gear, hours, lore
from tickwright.games.hunker.rules.winter import Winter
from tickwright.kit.llm import Table, bill_for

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


IDEAS = {
    "hearth": [
        Suggestion("Heat a stone to carry in my pocket", "heat", "stone"),
        Suggestion("Make a firebrand to set wolves alight", "flame", "wood"),
        Suggestion("Bundle damp wood into a smoke pot", "smoke", "wood"),
    ],
    "forge": [
        Suggestion("Bend branches into snowshoes", "footing", "wood"),
        Suggestion("Carve a bone hook for the pond", "fishing", "bone"),
        Suggestion("Twist fibre into a sling", "throwing", "fibre"),
        Suggestion("Build a sled to haul wood home", "carrying", "wood"),
        Suggestion("Sew bones onto a vest to turn bites", "armour", "bone"),
    ],
    "bed": [
        Suggestion("Stuff a mattress with reeds", "comfort", "fibre"),
        Suggestion("Make a salve to carry with me", "healing", "herb"),
    ],
    "storage": [
        Suggestion("Weave a pack to carry more home", "carrying", "fibre"),
        Suggestion("Lace some meat with poison", "poison", "herb food"),
    ],
    "study": [
        Suggestion("String bones on a line to wake me", "alarm", "bone"),
        Suggestion("Carve a bone horn to startle them", "noise", "bone"),
        Suggestion("Rub my clothes with herbs to mask my scent", "stealth", "herb"),
    ],
    "plot": [
        Suggestion(
            "Ring the seedlings with warm stones",
            "growth",
            "stone",
            when=lambda winter: winter.stores["planted"] > 0,
        ),
    ],
}
"""One a day is shown as an example of what may be typed. They are not among the listed actions."""


def idea_of_the_day(winter: Winter, surface: str) -> str:
    """Nothing, if none can be paid for."""
    most_hours = min(hours.hours_left(winter), winter.dials.table.terms.most_hours)
    ideas = [each for each in IDEAS[surface] if not gear.best(winter, each.gives)]
    possible = [each.text for each in ideas if _is_possible(winter, surface, each, most_hours)]
    return possible[(winter.day - 1) % len(possible)] if possible else ""


def suggested(winter: Winter, surface: str) -> list[str]:
    most_hours = min(hours.hours_left(winter), winter.dials.table.terms.most_hours)
    return [each.text for each in SUGGESTIONS[surface] if _is_possible(winter, surface, each, most_hours)][
        :MOST_SHOWN
    ]


def _is_possible(winter: Winter, surface: str, suggestion: Suggestion, most_hours: int) -> bool:
    """Whether there is room, material and time for the least of it."""
    stores, table, gives = winter.stores, winter.dials.table, suggestion.gives
    needs = suggestion.needs.split()
    if not (all(map(stores.get, needs)) and suggestion.when(winter)):
        return False
    place = table.surfaces[surface]
    if gives in place.effects and not (suggestion.only_one and gear.best(winter, gives)):
        has_room = len(winter.things) < table.terms.most_things
    elif gives in place.gains:
        has_room = stores[gives] < table.entries[gives].most
    else:
        return False
    if not has_room:
        return False
    held = tuple(map(stores.__getitem__, needs))
    taken = _hours_for(table, surface, gives, suggestion.needs, held, winter.tricks.get(gives, 0))
    return taken is not None and taken <= most_hours


@lru_cache(maxsize=4096)
def _hours_for(
    table: Table, surface: str, gives: str, needs: str, held: tuple[int, ...], repeats: int
) -> int | None:
    """None if what is held will not pay for it."""
    place, purse = table.surfaces[surface], dict(zip(needs.split(), held, strict=True))
    offer = table.effects[gives].offer if gives in place.effects else place.gains[gives]
    bill = bill_for(table, [(gives, offer, 1)], dict.fromkeys(purse, 1), purse, repeats)
    return None if bill is None else bill.hours
