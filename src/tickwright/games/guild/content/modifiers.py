"""The closed vocabulary of what a relic, a boon or a curse can change."""

ATTRIBUTES = ("strength", "constitution", "dexterity", "intellect", "spirit")

BURDENS = {
    "wounds": "Damage taken",
    "tiring": "Dodge lost with each dodge",
    "darkness": "Dread from darkness",
    "ghosts": "Dread from ghosts",
    "shock": "Dread from wounds",
    "drain": "Loss of Resolve",
    "hunger": "Hunger",
    "thirst": "Thirst",
    "oil": "Oil burned",
    "spread": "Spread of monsters",
    "ambush": "Risk to couriers",
    "curses": "Risk of curses",
}
"""The factors of which less is better."""
FACTORS = BURDENS | {
    **{name: name.capitalize() for name in ATTRIBUTES},
    "health": "Health",
    "speed": "Speed",
    "melee": "Melee damage",
    "ranged": "Shooting damage",
    "caster": "Magic damage",
    "healing": "Healing",
    "cheer": "Encouragement",
    "rest": "Recovery in camp",
    "learning": "Experience",
    "supplies": "Supplies found",
    "bounty": "Bounty from the surface",
    "pride": "Pride from wins",
    "confidence": "Confidence from wins",
    "bleeding": "Time that the fallen hold on",
}
"""These start at 1, and multiply."""

RULES = {
    "thorns": "A melee attacker takes {n:.0%} of its own blow.",
    "leech": "Heroes heal by {n:.0%} of the damage that they deal.",
    "cleave": "Each hit also deals {n:.0%} to another monster.",
    "dazzle": "Monsters start each battle stunned for {n:g} ticks.",
    "hush": "Reinforcements take {n:g} ticks longer.",
    "picklock": "Up to {n:g} locks a level open with no key.",
    "second_wind": "Up to {n:g} times a level, a hero who falls gets up at once.",
    "fury": "A hero with no Resolve fights on, but takes {n:.0%} more damage.",
    "forage": "Each battle won gives {n:g} food.",
    "tinder": "A camp takes {n:g} less oil.",
    "whispers": "Each ghost and puzzle gives {n:g} clue at once.",
    "polish": "Gear is found {n:g} steps higher on the adjective ladder.",
}
"""These start at 0, and add."""
NEUTRAL = dict.fromkeys(FACTORS, 1.0) | dict.fromkeys(RULES, 0.0)


def described(modifier: str, value: float) -> str:
    return f"{FACTORS[modifier]} × {value:g}." if modifier in FACTORS else RULES[modifier].format(n=value)
