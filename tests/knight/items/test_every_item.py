"""What holds for all the items."""

import re
from importlib import import_module
from pathlib import Path

import pytest

from tests.knight.boards import GAME, started
from tickwright import IllegalAction
from tickwright.games.knight.content.items import ITEMS, tags
from tickwright.games.knight.view.cards import KEYWORDS, cards, keywords

TRIALS = [
    test.trial
    for path in sorted(Path(__file__).parent.glob("test_*.py"))
    if path.stem != Path(__file__).stem
    for test in vars(import_module(f"tests.knight.items.{path.stem}")).values()
    if hasattr(test, "trial")
]
DIALS = [tuple(name.split(".")[1:]) for name in GAME.dials if re.match(r"item\..*\.(?!weight)", name)]
VERBS = """
Absorb Add Advance Allow Burn Call Capture Catch Clear Count Damage Deal Destroy Drive Drop Explode
Follow Gain Heal Hit Keep Leave Lengthen Lift Lose Make Mark Open Paint Pass Plant Pull Raise Reel Repeat
Set Shorten Stagger Store Summon Transform Turn Wrap
"""
CAPITALISED = list(KEYWORDS)[list(KEYWORDS).index("Ally") :]


def texts(dials=None):
    return {name: card["text"] for name, card in cards(started(dials=dials).rules.dials).items()}


def test_there_are_at_least_104_and_each_has_a_trial():
    assert len(ITEMS) >= 104
    assert sorted({trial.item for trial in TRIALS}) == list(ITEMS)


def test_a_trial_sets_every_dial_of_its_item():
    assert {(trial.item, dial) for trial in TRIALS for dial in trial.dials} == set(DIALS)


@pytest.mark.parametrize(("item", "name"), DIALS)
def test_a_dial_changes_play(item, name):
    """Turned a notch, or to one of its ends, it makes the item's own trial fail."""
    dial = GAME.dials[f"item.{item}.{name}"]
    trial = next(each for each in TRIALS if each.item == item and name in each.dials)
    usual = trial.dials[name]

    def try_others():
        for value in (min(usual + 1, dial.max), max(usual - 1, dial.min), dial.max, dial.min):
            trial.run(**{name: value})

    with pytest.raises((AssertionError, IllegalAction)):
        try_others()


@pytest.mark.parametrize(("item", "name"), DIALS)
def test_a_dial_changes_its_card_and_no_other(item, name):
    dial = GAME.dials[f"item.{item}.{name}"]
    before, after = texts(), texts({dial.name: dial.default + (1 if dial.default < dial.max else -1)})
    assert [each for each in ITEMS if before[each] != after[each]] == [item]


@pytest.mark.parametrize("end", ["min", "default", "max"])
def test_cards_read_as_sentences_at_any_setting(end):
    dials = {name: getattr(dial, end) for name, dial in GAME.dials.items() if name.startswith("item.")}
    for text in texts(dials).values():
        assert text.split()[0] in VERBS.split(), text
        assert text.endswith("."), text
        assert not re.search(r"every 1(st)? |(?<![\d.])1 (beats|lives|rows|moves|squares)|[{}]|  ", text), (
            text
        )


def test_a_keyword_is_written_one_way():
    for text in [*texts().values(), *keywords(started().rules.dials).values()]:
        for word in KEYWORDS:
            wrong = word.lower() if word in CAPITALISED else word
            assert not re.search(rf"(?<=[^.] ){wrong}", text), text


@pytest.mark.parametrize(
    ("every", "words"),
    [(1, "every"), (2, "every 2nd"), (3, "every 3rd"), (11, "every 11th"), (21, "every 21st")],
)
def test_a_card_gives_its_numbers_in_plain_words(every, words):
    card = texts({"item.bow.every": every, "item.bow.power": 2})["bow"]
    assert card == f"Hit the highest pawn for double damage {words} capture."


def test_a_card_lists_the_keywords_that_it_uses():
    assert cards(started().rules.dials)["ghost"]["keywords"] == ["Damage", "Hit", "Strike", "Flee"]


def test_each_has_its_own_name_and_icon_and_up_to_four_archetypes():
    archetypes = {value for name, value in vars(tags).items() if name.isupper()}
    assert (
        len({kind.name for kind in ITEMS.values()})
        == len({kind.icon for kind in ITEMS.values()})
        == len(ITEMS)
    )
    assert all(1 <= len(set(kind.tags)) <= 4 for kind in ITEMS.values())
    assert {tag for kind in ITEMS.values() for tag in kind.tags} == archetypes
    assert len(archetypes) == 24


@pytest.mark.parametrize(
    ("archetype", "examples"),
    [
        (tags.AUTO, "link chains doll robot joystick fishing_pole"),
        (tags.TANK, "heart growing_heart meat shield guardian_angel helmet urn shaved_ice"),
        (tags.GUARD, "moai anchor meditation stop_sign joystick"),
        (tags.SUMMON, "egg chick pony cloud eagle imp dog cat doll tornado"),
    ],
)
def test_an_archetype_holds_the_items_that_define_it(archetype, examples):
    assert [name for name in examples.split() if archetype not in ITEMS[name].tags] == []


def test_tank_is_not_about_enemy_tanks():
    assert [name for name, text in texts().items() if "tank" in text and tags.TANK in ITEMS[name].tags] == []
