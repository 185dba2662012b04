"""The planner's own words for each wish."""

from tickwright.games.hunker.bots.prices import Purchase

PHRASES = {
    "hearth fire": "Stack {stuff} on the fire",
    "hearth health": "Steep {stuff} into a poultice for my wounds",
    "hearth nutrition": "Boil {stuff} down to a pottage",
    "bed health": "Lie down and rest for {hours} hours",
    "bed warmth": "Curl up under the blankets to get warm",
    "storage thrift": "Eat half portions tonight",
    "storage rations": "Salt {stuff} so that it keeps",
    "storage seed": "Pick the seed out of {stuff}",
    "study lore": "Read the trapper's journal",
    "study ward": "Carve a {sturdy}totem from {stuff}",
    "forge insulation": "Sew a {sturdy}parka from {stuff}",
    "forge damage": "Make a {sturdy}harpoon from {stuff}",
    "forge yield": "Make a {sturdy}mattock from {stuff}",
    "forge trap": "Rig a {sturdy}{baited}deadfall from {stuff}",
    "forge carrying": "Make a {sturdy}pulk from {stuff}",
    "forge armour": "Make a {sturdy}cuirass from {stuff}",
    "bed heat": "Make a {sturdy}warmer from {stuff}",
    "bed comfort": "Make a {sturdy}pallet from {stuff}",
    "bed healing": "Make a salve from {stuff}",
    "forge walls": "Shore up the walls with {stuff}",
    "forge door": "Brace the door with {stuff}",
    "plot food": "Pick the ripe crop",
    "plot planted": "Sow {stuff}",
    "plot water": "Melt snow to water the seedlings",
    "plot vigour": "Treat the blight with {stuff}",
    "plot soil": "Enrich the soil with {stuff}",
}
"""By surface and goal."""


def phrase(surface: str, goal: str, purchase: Purchase, hours: int) -> str:
    return PHRASES[f"{surface} {goal}"].format(
        stuff=" and ".join(f"{amount} {good}" for good, amount in purchase.paid.items()),
        sturdy="sturdy " * ("durability" in purchase.wanted),
        baited="baited " * ("lure" in purchase.wanted),
        hours=hours,
    )
