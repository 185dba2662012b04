"""The value table: all that a judge may grant, and its least price. No prompt can get round it."""

from functools import lru_cache

from tickwright.kit.llm import Entry, Offer, Surface, Table, Terms

from .dials import Dials

BEACH, BODY = "beach", "strength"
WORTH = 4  # Of one piece of a good, and of one point of a part.
GOODS = {
    "wood": "Planks, spars and driftwood.",
    "rope": "Rigging, net and line.",
    "cloth": "Canvas, sacks and clothes.",
    "barrels": "Kegs, casks and bottles.",
}
PARTS = {
    "hull": Offer(WORTH, cap=4, made_from=("wood", "barrels"), makeshift=("cloth",)),
    "lashing": Offer(WORTH, cap=4, made_from=("rope",), makeshift=("cloth", "barrels")),
    "sail": Offer(WORTH, cap=4, made_from=("cloth",), makeshift=("wood", "rope")),
}
MOST_OF_A_PART = 10


@lru_cache(maxsize=8)
def table_for(dials: Dials) -> Table:
    entries = {name: Entry(about, WORTH, dials.flotsam, is_good=True) for name, about in GOODS.items()}
    entries |= {name: Entry("A part of the raft.", WORTH, MOST_OF_A_PART, is_good=False) for name in PARTS}
    entries[BODY] = Entry("What you can row.", WORTH, dials.strength, is_good=False)
    terms = Terms(
        worth_an_hour=4 * WORTH,
        gain_worth_a_grade=2 * WORTH,
        percent_a_grade=dials.risk,
        repeat_percent=dials.repeat,
        hurts_from=2,
    )
    return Table(entries, {}, {BEACH: Surface("A wreck-strewn shore.", PARTS)}, BODY, terms)
