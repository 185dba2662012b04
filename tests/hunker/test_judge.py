"""The built-in judge, heard through the engine, as a player hears it."""

import cProfile
import tomllib
from pathlib import Path
from string import ascii_lowercase

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tickwright.core.rules import Rules
from tickwright.games.hunker.game import GAME
from tickwright.games.hunker.judge.lexicon import lexicon
from tickwright.games.hunker.judge.reading import read
from tickwright.games.hunker.judge.spelling import spelled
from tickwright.games.hunker.rules import gear
from tickwright.games.hunker.rules.night import fuel_needed
from tickwright.games.hunker.setup import Setup
from tickwright.llm.harness.narrating import PLAIN
from tickwright.llm.harness.proposal import Proposal
from tickwright.llm.harness.ruling import Design
from tickwright.llm.intents import Intent, intents_in, labelled_intents
from tickwright.llm.referee import Referee, blocking
from tickwright.llm.scoring import score
from tickwright.llm.settings import Settings

RULES = Rules.choose(GAME, None, {})
DIALS = RULES.dials
DEVELOPMENT = labelled_intents(GAME)
STORES = DEVELOPMENT[0].stores
FURTHER = [
    Intent(**each | {"stores": STORES | each.get("stores", {})})
    for path in sorted(Path(__file__).parent.glob("intents/batch-*.toml"))
    for each in tomllib.loads(path.read_text(encoding="utf-8"))["intents"]
]
AS_TYPED = [
    each
    for path in sorted(Path(__file__).parent.glob("intents/as-typed-*.toml"))
    for each in intents_in(path)
]
SPEAR = Design("Bone spear", "", {"damage": 1, "reach": 1}, {"bone": 1, "wood": 1})


def asked(surface, text, holding=(), **stores):
    state = GAME.start(0, DIALS, Setup(stores=STORES | stores))
    for design in holding:
        gear.make(state.winter, design, is_flawed=False)
    state.apply(GAME.intent(surface, text))
    return state


def ruled(surface, text, holding=(), **stores):
    state = asked(surface, text, holding, **stores)
    state.answer({"judge": "built-in", "proposal": GAME.propose(state.question(), DIALS)})
    return GAME.ruling(state)


def scored(intents):
    return blocking(score(RULES, intents, Referee(Settings())))


@pytest.mark.slow
@pytest.mark.parametrize("intents", [DEVELOPMENT, FURTHER], ids=["development", "further"])
def test_the_score_holds(intents):
    found = scored(intents)
    assert found.granted.hits == 0
    for share in (found.right, found.sensible, found.working):
        assert share.hits >= 0.96 * share.n > 0


@pytest.mark.slow
def test_what_it_was_taught_of_how_players_type_still_holds():
    found = scored(AS_TYPED)
    assert found.fitting.hits >= 0.98 * len(AS_TYPED)
    assert found.mistaken.hits <= 0.01 * len(AS_TYPED)
    assert found.granted.hits == 0


@pytest.mark.slow
def test_the_engine_amends_no_ruling_and_bars_no_narration():
    attempts = [each for each in DEVELOPMENT + FURTHER if each.verdict == "attempt"]
    for intent in attempts:
        ruling = ruled(intent.surface, intent.text, **intent.stores)
        assert not ruling.amendments, intent.text
        assert not set(ruling.narration.values()) & set(PLAIN.values()), intent.text


def test_a_thing_is_named_and_described_in_the_players_words():
    saw = ruled("forge", "Set wolf teeth in a branch to make a saw, so I can fell trees faster").makes
    assert saw.name == "Sharp wolf-tooth saw"
    assert saw.description == "Made from wolf teeth and a branch. Each gathering gives more."


def test_iron_makes_a_better_edge_than_bone_and_lasts():
    assert ruled("forge", "a bone knife").makes.effects == {"damage": 1}
    assert ruled("forge", "an iron knife").makes.effects == {"damage": 2, "durability": 1}


@pytest.mark.parametrize(
    ("bare", "reasoned", "effect"),
    [
        ("make a knife", "tie a knife to a long pole", "reach"),
        ("make a snare", "make a snare baited with berries", "lure"),
        ("make a fence", "make a fence of thorny branches", "trap"),
        ("make a coat", "make a fur coat lined with moss", "insulation"),
    ],
)
def test_a_reasoned_idea_beats_a_bare_one(bare, reasoned, effect):
    assert ruled("forge", reasoned).makes.effects[effect] > ruled("forge", bare).makes.effects.get(effect, 0)


@pytest.mark.parametrize(
    ("text", "good"),
    [
        ("make a rabbit snare", "food"),
        ("make a pick to mine iron", "iron"),
        ("make a club without stone", "stone"),
        ("make a trap and hide it well", "hide"),
    ],
)
def test_a_target_or_a_shunned_material_is_not_spent(text, good):
    ruling = ruled("forge", text)
    assert ruling.verdict == "attempt"
    assert good not in ruling.costs


def test_a_crude_one_is_the_cheapest():
    assert ruled("forge", "a crude iron knife").makes.effects == {"damage": 1}


def test_what_the_player_says_not_to_make_is_not_made():
    assert "yield" in ruled("forge", "Don't make a spear, make an axe").makes.effects


@pytest.mark.parametrize("text", ["make a sheild", "make a shiled", "Making SHIELDS!", "a \uff53hield"])
def test_slips_and_inflections_are_understood(text):
    assert ruled("forge", text).makes.effects == {"push": 1, "armour": 1}


def test_the_fire_is_fed_for_tonight_and_no_more():
    needed = fuel_needed(asked("hearth", "feed the fire", fire=0).winter)
    assert ruled("hearth", "feed the fire", fire=0, wood=40).gains == {"fire": needed}


def test_a_number_is_honoured():
    assert ruled("hearth", "throw three logs on").costs == {"wood": 3}
    assert ruled("bed", "wait for two hours").hours == 2


def test_a_held_thing_can_be_salvaged():
    ruling = ruled("storage", "take my spear apart", [SPEAR])
    assert (ruling.takes_apart, ruling.scrap, ruling.makes) == (0, SPEAR.scrap, None)
    assert "no spear" in ruled("storage", "take my spear apart").reason


def test_a_held_thing_can_be_reworked():
    ruling = ruled("forge", "put an iron tip on my spear", [SPEAR])
    assert (ruling.takes_apart, ruling.makes.name, ruling.makes.effects["damage"]) == (0, "Iron spear", 2)


def test_a_second_spear_leaves_the_first_alone():
    assert ruled("forge", "lash a bone to a pole to make a spear", [SPEAR]).takes_apart is None


@pytest.mark.parametrize(
    ("surface", "text", "lesson"),
    [
        ("bed", "mend the walls", "forge"),
        ("forge", "chop down a tree", "outside"),
        ("forge", "make a club from 9 stones", "you have 6"),
        ("forge", "make a sword out of cobwebs", "no cobwebs"),
        ("hearth", "burn a stone", "Use wood"),
        ("plot", "harvest", "Nothing is ripe"),
    ],
)
def test_a_refusal_teaches(surface, text, lesson):
    ruling = ruled(surface, text)
    assert ruling.verdict == "refused"
    assert lesson in ruling.reason


def test_the_word_lists_name_only_what_the_table_has():
    words, table = lexicon(), DIALS.table
    goals = {*table.effects, *(gain for surface in table.surfaces.values() for gain in surface.gains)}
    kinds = [kind for listed in words.things.values() for kind in listed]
    assert set(words.goals) == goals | {"idle"}
    assert set(words.goals) - {"durability"} <= set(words.voice)
    assert {effect for kind in kinds for effect in kind.effects} <= set(table.effects)
    assert {good for each in (*kinds, *words.goals.values()) for good in each.usual} <= set(table.goods)
    assert {*words.named.values(), *words.implied.values()} <= set(table.goods)


KNOWN = sorted(
    {word for each in DEVELOPMENT + FURTHER if each.verdict == "attempt" for word in each.text.split()}
)
WORDS = st.sampled_from([*KNOWN, "my spear", "dismantle", "sharpen", "0", "7"])
TEXTS = st.text(max_size=500) | st.lists(WORDS, max_size=80).map(lambda words: " ".join(words)[:500])
UNKNOWN_WORDS = " ".join(f"qwertyuiopasdf{letter}" for letter in ascii_lowercase)
MOST_CALLS = 100_000
"""Function calls for one proposal, which would take about 20 ms. The longest texts take a third as many."""


@pytest.mark.slow
@settings(max_examples=600, deadline=None)
@given(
    text=TEXTS,
    surface=st.sampled_from(list(DIALS.table.surfaces)),
    stores=st.dictionaries(st.sampled_from(list(STORES)), st.integers(0, 3)),
    hours=st.integers(0, 9),
)
@example(text=UNKNOWN_WORDS, surface="forge", stores={}, hours=9)
@example(text="make " + "a long iron spear from wood and " * 15, surface="forge", stores={}, hours=9)
def test_any_text_gives_a_valid_proposal_for_little_work(text, surface, stores, hours):
    question = asked(surface, "anything", [SPEAR]).question()
    question |= {"text": text, "hours_left": hours, "stores": question["stores"] | stores}
    lexicon()
    read.cache_clear()
    spelled.cache_clear()
    with cProfile.Profile() as profile:
        proposal = GAME.propose(question, DIALS)
    assert sum(function.callcount for function in profile.getstats()) < MOST_CALLS
    assert GAME.propose(question | {"text": f"{text} "}, DIALS)["verdict"] == proposal["verdict"]
    assert Proposal.model_validate(proposal).reason
