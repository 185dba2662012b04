"""The closed vocabulary of how a monster can behave. `{n}` is the knack's dial, and `{hurt}` the horde's."""

KNACKS: dict[str, tuple[float, str, str]] = {
    "stuns": (7, "ticks", "Its hits stun for {n:g} ticks."),
    "terrifies": (6, "Dread", "Its hits add {n:g} Dread."),
    "saps": (10, "Resolve", "Its hits take {n:g} Resolve."),
    "mocks": (8, "Pride", "Its hits take {n:g} Pride and Confidence."),
    "drains": (1.5, "share", "It heals by {n:.0%} of the damage that it deals."),
    "pilfers": (1, "food", "Its hits steal {n:g} food."),
    "parches": (15, "water", "Its hits take {n:g} of a hero's water."),
    "snuffs": (40, "lamp", "Its hits take {n:g} from a hero's lamp."),
    "sweeps": (0.45, "share", "It attacks everyone at once, for {n:.0%}."),
    "mends": (0.3, "share", "It heals a hurt ally by {n:.0%} instead of attacking."),
    "goads": (0.25, "share", "While it lives, its allies deal {n:.0%} more."),
    "summons": (4, "turns", "Every {n:g} turns it calls a lesser monster."),
    "splits": (0.35, "share", "When it falls, two halves rise with {n:.0%} of its health."),
    "bursts": (0.6, "share", "When it falls, it hits everyone for {n:.0%}."),
    "regrows": (0.06, "share", "It heals by {n:.0%} each turn."),
    "rages": (1.0, "share", "Below {hurt:.0%} health it deals {n:.0%} more."),
    "bristles": (0.3, "share", "A melee attacker takes {n:.0%} of its damage."),
    "plated": (0.5, "share", "It takes {n:.0%} less from melee and shots."),
    "warded": (0.6, "share", "It takes {n:.0%} less from magic."),
    "flits": (0.5, "share", "Its dodge falls {n:.0%} more slowly, but not against shots."),
    "stalks": (4, "× threat", "The most wounded hero draws it {n:g} times as much."),
    "haunts": (4, "× threat", "The most frightened hero draws it {n:g} times as much."),
    "howls": (2, "× pace", "While it lives, reinforcements come {n:g} times as fast."),
}
"""Each one's usual strength, its unit and its card."""
