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
    "misses": "Chance to miss",
    "stuns": "Time spent stunned",
    "blows": "Damage taken from melee",
    "hexes": "Damage taken from shots and magic",
    "bosses": "Damage taken from bosses",
}
"""The factors of which less is better."""
FACTORS = BURDENS | {
    **{name: name.capitalize() for name in ATTRIBUTES},
    "health": "Health",
    "speed": "Speed",
    "damage": "Damage dealt",
    "melee": "Melee damage",
    "ranged": "Shooting damage",
    "caster": "Magic damage",
    "healing": "Healing",
    "cheer": "Encouragement",
    "song": "Damage added by a Bard's song",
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
    "dazzle": "Monsters start each battle stunned (ticks: {n:g}).",
    "hush": "Reinforcements take {n:g} ticks longer.",
    "picklock": "Up to {n:g} locks a level open with no key.",
    "second_wind": "A hero who falls gets straight up. Uses a level: {n:g}.",
    "fury": "A hero with no Resolve fights on, but takes {n:.0%} more damage.",
    "forage": "Each battle won gives {n:g} food.",
    "tinder": "A camp takes {n:g} less oil.",
    "whispers": "Clues that each ghost and puzzle gives at once: {n:g}.",
    "polish": "Gear that you find has up to {n:g} more power.",
    "riposte": "A hero who avoids a blow strikes back for {n:.0%}.",
    "opener": "Hits on an unhurt monster deal {n:.0%} more.",
    "finisher": "A hit that leaves a lesser monster under {n:.0%} health finishes it.",
    "bully": "Hits on a stunned monster deal {n:.0%} more.",
    "giant": "Hits on a boss deal {n:.0%} more.",
    "pierce": "Hits ignore {n:.0%} of plate and wards.",
    "stagger": "A hit stuns a lesser monster {n:.0%} of the time.",
    "burst": "A monster that falls hits the others for {n:.0%} of its full health.",
    "echo": "After {n:.0%} of turns, a hero acts again at once.",
    "desperate": "A badly hurt hero deals {n:.0%} more.",
    "vengeance": "While a friend in the room is badly hurt, heroes deal {n:.0%} more.",
    "nightmare": "Heroes deal more as Dread rises, up to {n:.0%}.",
    "goodwill": "Heroes deal {n:.0%} more for each ghost whose boon they hold.",
    "comfort": "A Mender's healing also gives {n:.0%} to everyone else in the room.",
    "supper": "Each battle won heals those in it by {n:.0%} of their health.",
    "dew": "Each battle won gives {n:g} water.",
    "bolt": "A monster's summons fails {n:.0%} of the time.",
}
"""These start at 0, and add."""
NEUTRAL = dict.fromkeys(FACTORS, 1.0) | dict.fromkeys(RULES, 0.0)


def described(modifier: str, value: float) -> str:
    return f"{FACTORS[modifier]} × {value:g}." if modifier in FACTORS else RULES[modifier].format(n=value)


def is_gift(modifier: str, value: float) -> bool:
    return modifier in RULES or (value < 1) == (modifier in BURDENS)


def stacked(changes: dict[str, float], times: int) -> dict[str, float]:
    """As that many copies would be together."""
    return {name: round(n**times if name in FACTORS else n * times, 2) for name, n in changes.items()}


def cards(changes: dict[str, float]) -> list[str]:
    """A change that does nothing, as a newer one does in an older run, is left out."""
    return [described(modifier, value) for modifier, value in changes.items() if value != NEUTRAL[modifier]]
