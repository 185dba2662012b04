"""A button that is offered must do what it says."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tickwright.games.hunker.dials import Dials
from tickwright.games.hunker.game import GAME
from tickwright.games.hunker.rules.suggestions import SUGGESTIONS, suggested
from tickwright.games.hunker.setup import Setup

DIALS = Dials()
GIVES = {each.text: each.gives for listed in SUGGESTIONS.values() for each in listed}
STORES = st.fixed_dictionaries(
    {
        name: st.integers(int(name == "health"), 5 if entry.is_good else entry.most)
        for name, entry in DIALS.table.entries.items()
        if name != "sleep"
    }
)


def granted(state, surface, text):
    state.apply(GAME.intent(surface, text))
    if question := state.question():
        state.answer(GAME.reply(question, DIALS))
    ruling = GAME.ruling(state)
    assert ruling.verdict == "attempt", f"{text}: {ruling.reason}"
    return {*ruling.gains, *(ruling.makes.effects if ruling.makes else ())}


def test_a_button_is_withdrawn_when_its_price_outruns_the_stores():
    winter = GAME.start(0, DIALS, Setup(stores={"fibre": 3})).winter
    assert "Twist fibre into a snare" in suggested(winter, "forge")
    winter.tricks = {"trap": 8}
    assert "Twist fibre into a snare" not in suggested(winter, "forge")


@pytest.mark.slow
@pytest.mark.parametrize("surface", SUGGESTIONS)
@settings(max_examples=60, deadline=None)
@given(stores=STORES, repeats=st.integers(0, 3), turn=st.integers(0, 200))
def test_whatever_is_offered_gives_a_fitting_attempt(surface, stores, repeats, turn):
    state = GAME.start(0, DIALS, Setup(stores=stores))
    state.winter.tricks = dict.fromkeys(GIVES.values(), repeats)
    state.winter.turn = turn
    for text in suggested(state.winter, surface):
        assert GIVES[text] in granted(state, surface, text)
