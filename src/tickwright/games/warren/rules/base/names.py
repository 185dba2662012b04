"""The kinds of things, as the small integers that compiled code works with, and their names."""

from tickwright.games.warren.content.entry import ids_by_number, numbers_with
from tickwright.games.warren.content.gifts import GIFTS, Birthright
from tickwright.games.warren.content.hunters import HUNTERS
from tickwright.games.warren.content.warrens import WARRENS

MOUNTAIN, OPEN, ROAD, FOREST, LAKE = range(5)
GROUNDS = ("mountain", "open", "road", "forest", "lake")
GROUND_SIGNS = "^.=f~"
FIRST_WARREN = len(GROUNDS)
"""In `World.places`, warren n is FIRST_WARREN + n."""

WARREN_KINDS = ids_by_number(WARRENS)
SCOUT, NURSERY = WARRENS["scout"].number, WARRENS["nursery"].number
WARREN_KIND_COUNT = len(WARREN_KINDS)

DEEP, MID, SHALLOW = range(3)
DEPTHS = ("deep", "mid", "shallow")

HUNTER_KINDS = ids_by_number(HUNTERS)
SWEEPER = HUNTERS["sweeper"].number
"""The yardstick for what the player is shown."""
HUNTER_KIND_COUNT = len(HUNTER_KINDS)

UNAWARE, HEARS, SEES = range(3)
SENSES = (None, "hears", "sees")

SHELTERED, MOVING, HOLDING = range(3)
STANCES = ("warren", "moving", "holding")

HEIRLOOMS = ids_by_number(GIFTS)
BOONS = tuple(name for name in HEIRLOOMS if not isinstance(GIFTS[name], Birthright))
BOON_NUMBERS = tuple(map(HEIRLOOMS.index, BOONS))
BIRTHRIGHT_NUMBERS = tuple(number for number, name in enumerate(HEIRLOOMS) if name not in BOONS)
HEIRLOOM_COUNT = len(HEIRLOOMS)

NOISE_BOONS, HABIT_BOONS = numbers_with(GIFTS, "noise"), numbers_with(GIFTS, "habits")
ATTACK_BOONS, DEFENCE_BOONS = numbers_with(GIFTS, "attack"), numbers_with(GIFTS, "defence")
SPEED_BOONS, GROWTH_BOONS = numbers_with(GIFTS, "move_points"), numbers_with(GIFTS, "growth")
STRONG_KINDS, DEFENDED_KINDS = numbers_with(WARRENS, "strength"), numbers_with(WARRENS, "defence")
HUSHED_KINDS, SLOW_TO_LEAVE = numbers_with(WARRENS, "hush"), numbers_with(WARRENS, "exit_cost")

INHERITING, NIGHT, DAWN, FALLEN, OUTLASTED = range(5)
PHASES = ("inheriting", "night", "dawn", "fallen", "outlasted")

# An order is VERB + its object: a cell, a hunter's number, a boon or an heirloom.
OBJECTS = 1024
STAY, GO, HOLD, ATTACK, SEND_DECOY, LEAVE_REARGUARD, SEND_SCOUT, DIG, TAKE = range(
    OBJECTS, 10 * OBJECTS, OBJECTS
)
SPENDS = {"decoy": SEND_DECOY, "rearguard": LEAVE_REARGUARD, "scout": SEND_SCOUT, "dig": DIG}

NOBODY = -1
