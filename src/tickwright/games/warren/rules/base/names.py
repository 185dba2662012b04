"""The kinds of things, as the small integers that compiled code works with, and their names."""

MOUNTAIN, OPEN, ROAD, FOREST, LAKE = range(5)
GROUNDS = ("mountain", "open", "road", "forest", "lake")
GROUND_SIGNS = "^.=f~"
FIRST_WARREN = len(GROUNDS)
"""In `World.places`, warren n is FIRST_WARREN + n."""

COMBAT, DEFENSE, SCOUT, NURSERY = range(4)
WARREN_KINDS = ("combat", "defense", "scout", "nursery")
WARREN_KIND_COUNT = len(WARREN_KINDS)

DEEP, MID, SHALLOW = range(3)
DEPTHS = ("deep", "mid", "shallow")

SWEEPER, TRACKER, LISTENER, HOUND = range(4)
HUNTER_KINDS = ("sweeper", "tracker", "listener", "hound")
HUNTER_KIND_COUNT = len(HUNTER_KINDS)

UNAWARE, HEARS, SEES = range(3)
SENSES = (None, "hears", "sees")

SHELTERED, MOVING, HOLDING = range(3)
STANCES = ("warren", "moving", "holding")

# In the order that bots prefer them. An heirloom is a boon, or FIRST_BIRTHRIGHT + a warren kind.
HUSH, BROOD, WALLS, DEEPEN, TEETH, LEGS, SCATTER, BURROW = range(8)
BOONS = ("hush", "brood", "walls", "deepen", "teeth", "legs", "scatter", "dig")
FIRST_BIRTHRIGHT = BOON_COUNT = len(BOONS)
HEIRLOOMS = (*BOONS, "combat", "defense", "scout")
HEIRLOOM_COUNT = len(HEIRLOOMS)

INHERITING, NIGHT, DAWN, FALLEN, OUTLASTED = range(5)
PHASES = ("inheriting", "night", "dawn", "fallen", "outlasted")

# An order is VERB + its object: a cell, a hunter's number, a boon or an heirloom.
OBJECTS = 1024
STAY, GO, HOLD, ATTACK, SEND_DECOY, LEAVE_REARGUARD, SEND_SCOUT, DIG, TAKE = range(
    OBJECTS, 10 * OBJECTS, OBJECTS
)
SPENDS = {"decoy": SEND_DECOY, "rearguard": LEAVE_REARGUARD, "scout": SEND_SCOUT, "dig": DIG}

NOBODY = -1
