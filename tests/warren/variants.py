"""Hypothesis strategies for seeds, setups and dials."""

from hypothesis import strategies as st

from tickwright.core.dice import MAX_SEED
from tickwright.core.registry import find_game
from tickwright.games.warren.content.frames import FRAMES
from tickwright.games.warren.rules.base.names import BOONS, HEIRLOOMS, WARREN_KINDS

DIALS = find_game("warren").dials


def setting(name):
    dial = DIALS[name]
    if dial.kind is bool:
        return st.tuples(st.just(name), st.booleans())
    between = (st.integers if dial.kind is int else st.floats)(dial.min, dial.max)
    return st.tuples(st.just(name), st.sampled_from([dial.min, dial.max]) | between)


seeds = st.integers(0, MAX_SEED)
dial_changes = st.lists(
    st.sampled_from([name for name in DIALS if not name.startswith("frame.")]).flatmap(setting), max_size=12
).map(dict)
setups = st.fixed_dictionaries(
    {"size": st.integers(1, 120), "reserve": st.integers(0, 60), "night": st.integers(1, 5)},
    optional={
        "frame": st.sampled_from(list(FRAMES)),
        "boons": st.lists(st.sampled_from(BOONS), unique=True),
        "lineage": st.fixed_dictionaries(
            {
                "habits": st.dictionaries(st.sampled_from(WARREN_KINDS), st.integers(0, 500)),
                "choices": st.lists(st.sampled_from(HEIRLOOMS), unique=True),
                "picks": st.integers(0, 3),
            }
        ),
    },
)


@st.composite
def starts(draw):
    """A seed, dials and a setup that go together."""
    changes, setup = draw(dial_changes), draw(setups)
    return draw(seeds), changes, setup | {"night": min(setup["night"], changes.get("night.dawns", 8))}
