"""The kinds of thing that players type, and what the built-in judge makes of each."""

import pytest

from tests.hunker.test_judge import DIALS, SPEAR, asked, ruled
from tickwright.games.hunker.game import GAME
from tickwright.games.hunker.judge.lexicon import lexicon
from tickwright.games.hunker.judge.narrating import RESULTS
from tickwright.games.hunker.judge.request import Bench
from tickwright.games.hunker.judge.spelling import guessed, spelled
from tickwright.games.hunker.rules.suggestions import IDEAS
from tickwright.llm.harness.narrating import _fits

HURT = {"wood": 10, "health": 6, "warmth": 4, "fire": 0, "walls": 6, "door": 3}
PLENTY = HURT | dict.fromkeys(DIALS.table.goods, 9) | {"lore": 1, "planted": 1, "water": 0, "vigour": 1}


def test_the_second_of_two_orders_is_kept_for_a_press():
    ruling = ruled("forge", "make a spear and a coat")
    assert "damage" in ruling.granted
    assert "insulation" in ruled(ruling.later.surface, ruling.later.text).granted


@pytest.mark.parametrize(
    "text", ["make 2 snares", "a couple of snares", "snare x2", "two fibre snares please"]
)
def test_a_count_makes_that_many(text):
    assert ruled("forge", text, fibre=12).copies == 2


@pytest.mark.parametrize(
    ("text", "logs"),
    [
        ("put half my wood on the fire", 5),
        ("burn a third of the logs", 3),
        ("feed the fire 20% of my wood", 2),
    ],
)
def test_a_share_is_of_what_is_held(text, logs):
    assert ruled("hearth", text, **HURT).costs == {"wood": logs}


@pytest.mark.parametrize("text", ["make a spear without using bone", "spear, no bone", "a bone-free spear"])
def test_a_shunned_material_is_replaced(text):
    ruling = ruled("forge", text)
    assert "damage" in ruling.granted
    assert "bone" not in ruling.costs


@pytest.mark.parametrize(
    ("surface", "text", "granted"),
    [
        ("forge", "fix the door, not the walls", {"door"}),
        ("forge", "fix teh dor", {"door"}),
        ("forge", "patch the walls... no wait, the door", {"door"}),
        ("forge", "the door is hanging off", {"door"}),
        ("forge", "use wood on door", {"door"}),
        ("study", "learn how to make wards", {"lore"}),
        ("hearth", "fire", {"fire"}),
        ("hearth", "*kneels and feeds the fire*", {"fire"}),
        ("hearth", "I roll medicine to bind my wounds", {"health"}),
        ("bed", "im so cold", {"warmth"}),
    ],
)
def test_it_grants_what_was_meant_and_no_more(surface, text, granted):
    assert set(ruled(surface, text, **HURT, lore=0).granted) == granted


@pytest.mark.parametrize(
    ("surface", "text"),
    [("forge", "break the door"), ("hearth", "put out the fire"), ("plot", "trample the crop")],
)
def test_the_opposite_of_a_chore_is_not_the_chore(surface, text):
    assert ruled(surface, text, **HURT).verdict == "refused"


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("is the door ok?", "The door is at 3 of"),
        ("x door", "The door is at 3 of"),
        ("how much wood do i have", "You have 10 wood"),
        ("look at my spear", "A lunge deals 1 more"),
    ],
)
def test_a_question_is_answered_from_the_state(text, answer):
    ruling = ruled("forge", text, [SPEAR], **HURT)
    assert ruling.verdict == "answered"
    assert answer in ruling.reason


@pytest.mark.parametrize("text", ["repara la puerta", "répare la porte", "почини дверь", "ドアを直す"])
def test_another_language_is_told_what_would_read_it(text):
    ruling = ruled("forge", text)
    assert ruling.verdict == "unclear"
    assert "only English" in ruling.reason


def test_it_is_the_last_thing_made():
    assert ruled("forge", "sharpen it", [SPEAR]).takes_apart == 0


def test_an_idea_at_the_wrong_surface_is_one_press_from_the_right_one():
    (prompt,) = ruled("bed", "make snowshoes").instead
    assert "footing" in ruled(prompt.surface, prompt.text).granted


def test_what_the_valley_lacks_comes_with_the_nearest_thing():
    (prompt,) = ruled("forge", "make a rifle").instead
    assert "throwing" in ruled(prompt.surface, prompt.text).granted


@pytest.mark.parametrize(
    ("text", "effect"),
    [("snowshoes", "footing"), ("a cloak", "insulation"), ("bone armour", "armour"), ("boots", "footing")],
)
def test_clothes_differ(text, effect):
    assert effect in ruled("forge", f"make {text}", hide=9).granted


@pytest.mark.parametrize("word", sorted(lexicon().claims))
def test_a_name_claims_only_what_the_thing_does(word):
    made = ruled("bed", f"make a {word} pillow", **PLENTY).makes
    assert made is None or word not in made.name.lower().split() or lexicon().claims[word] in made.effects


@pytest.mark.parametrize("word", ["doing", "least", "heard", "hello", "chat", "clever"])
def test_a_common_word_is_no_slip(word):
    assert (spelled(word)[0], guessed(word)) == (word, word)


@pytest.mark.parametrize("goal", sorted(set(lexicon().goals) - {"idle"}))
def test_the_button_for_each_goal_gets_it(goal):
    (prompt,) = Bench(DIALS.table, "forge").prompts(goal)
    assert goal in ruled(prompt["surface"], prompt["text"], **PLENTY).granted


@pytest.mark.parametrize(
    ("surface", "idea"), [(name, each) for name, ideas in IDEAS.items() for each in ideas]
)
def test_each_idea_of_the_day_is_granted(surface, idea):
    assert idea.gives in ruled(surface, idea.text, **PLENTY).granted


def test_the_engine_bars_no_line_of_the_voice():
    voices = [voice for name, voice in lexicon().voice.items() if name != "hints"]
    lines = [(line, result) for voice in voices for result in RESULTS for line in voice[result].split(" | ")]
    assert [line for line, result in lines if not _fits(line, result)] == []


def test_again_repeats_the_last_attempt():
    state = asked("hearth", "throw a log on", **HURT)
    state.answer(GAME.reply(state.question(), DIALS))
    state.apply("commit")
    state.apply(GAME.intent("hearth", "again"))
    state.answer(GAME.reply(state.question(), DIALS))
    assert GAME.ruling(state).gains == {"fire": 1}


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("how do I get more food?", "Fish the pond"),
        ("where do I find iron", "ore"),
        ("what does cold 8 mean?", "fuel"),
    ],
)
def test_a_newcomer_is_told_how_things_work(text, answer):
    assert answer in ruled("hearth", text).reason


def test_a_thing_that_would_add_nothing_is_called_a_spare():
    assert "a spare" in ruled("forge", "make a knife", [SPEAR]).reason
    assert "a spare" not in ruled("forge", "make an iron knife", [SPEAR]).reason


def test_a_net_is_not_made_from_net():
    assert ruled("forge", "knot a fishing net from fibre").makes.description.startswith("Made from fibre.")


def test_the_coldest_night_is_covered_at_one_go_and_at_no_risk():
    ruling = ruled("hearth", "put 16 logs on the fire", fire=0, wood=20)
    assert (ruling.gains, ruling.odds["success"]) == ({"fire": 16}, 100)
