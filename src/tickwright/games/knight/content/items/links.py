"""What one item makes and another needs. The draft shows these links, and keeps partners together."""

FROZEN, OVERKILL, COINS, SPECIALS = "Frozen pawns", "Overkill", "coins", "Specials"
FORMS, CAPTURE_COUNTERS, BEAT_COUNTERS = "Transforms", "capture counters", "beat counters"
ODDS, HITS, SQUARE_COLOUR, COMBOS = "odds", "hits", "square colour", "Combos"
