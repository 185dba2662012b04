"""The planner's parameters."""

from dataclasses import dataclass

from tickwright.kit import dial, switch


@dataclass(frozen=True)
class PlannerDials:
    fuel_days: int = dial(2, 0, 9, unit="nights", why="Of wood, kept in hand against a blizzard.")
    food_days: int = dial(3, 0, 9, unit="nights", why="Of food, kept in hand.")
    fussiness: float = dial(0.8, 0.0, 9.0, unit="worth a turn", why="A poorer errand is not worth the cold.")
    margin: int = dial(0, 0, 9, unit="warmth", why="What it means to come home with.")
    sets_out_at: int = dial(7, 0, 99, unit="warmth", why="With less it does indoor work first.")
    timid_at: int = dial(2, 0, 99, unit="health", why="With no more it sits out a siege if it can.")
    level: int = dial(3, 1, 9, unit="levels", why="The best that it tries to make.")
    durability: int = dial(1, 0, 9, unit="levels", why="The cheapest effect for what it does.")
    traps: int = dial(2, 0, 6, unit="traps", why="How many it keeps set.")
    lore: int = dial(4, 0, 4, unit="discoveries", why="How far it researches.")
    farms: bool = switch(True, why="Whether it works the plot.")
    wards: bool = switch(True, why="Whether it sets a ward before a siege.")
    invents: bool = switch(True, why="Whether it uses its own words, or only the suggestions.")
    cooks: bool = switch(True, why="Whether it makes dishes.")
    rests: bool = switch(True, why="Whether it uses the bed by day.")
    preserves: bool = switch(True, why="Whether it uses the storage.")
