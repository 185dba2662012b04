import re
import shutil
from pathlib import Path

import pytest

from tests.guild.scenes import started
from tickwright.core.errors import BadInput
from tickwright.games.guild import content
from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.content.modifiers import ATTRIBUTES, FACTORS, RULES

GUILD = Path(content.__file__).parents[1]


def test_there_is_enough_for_an_evening():
    counts = [
        len(each)
        for each in (CONTENT.classes, CONTENT.hauntings, CONTENT.puzzles, CONTENT.relics, CONTENT.badges)
    ]
    assert all(count >= least for count, least in zip(counts, (8, 16, 6, 48, 15), strict=True))
    assert len({tuple(each.knacks) for each in CONTENT.monsters.values() if not each.is_boss}) >= 20
    assert len({each.art for each in CONTENT.classes.values()}) == len(CONTENT.classes)


def test_each_class_and_relic_names_a_metric():
    entries = (CONTENT.classes | CONTENT.relics).values()
    assert {each.helps.removeprefix("-") for each in entries} <= started().metrics.keys()


def test_each_fifth_level_ends_in_its_own_boss():
    guards = {}
    for depth in range(1, 21):
        delve = started(setup={"depth": depth}).state.delve
        for monster in delve.rooms[delve.exit].monsters:
            guards[depth] = monster.kind
    assert guards == {each.depth: name for name, each in CONTENT.monsters.items() if each.is_boss}
    assert list(guards) == [5, 10, 15, 20]


@pytest.mark.parametrize(
    ("file", "right", "wrong", "complaint"),
    [
        ("monsters", '"pilfers"', '"pilfer"', r'monsters.pantry_rat.knacks.*Did you mean "pilfers"'),
        ("relics", "thorns =", "thorn =", r'relics.bramble_crown.*Did you mean "thorns"'),
        ("classes", "power = 0.5", "power = -1.0", r"classes.warden.power"),
        ("badges", '"deliveries"', '"parcels"', r'no tally "parcels"'),
        ("wishes", '["warm", "loud", "gift"]', '["warm", "loud", "deed"]', "one wish for each way"),
        ("gear", 'slot = "feet"', 'slot = "toes"', 'no slot "toes"'),
        ("gear", 'family = "sharp"', 'family = "sharpe"', 'Did you mean "sharp"'),
        ("relics", '"thornhedge"', '"thornhege"', 'relics.bramble_crown.*Did you mean "thornhedge"'),
        ("hauntings", '"Top shelf", ', "", "one of 9 choices"),
        ("puzzles", '"hot", "cold"', '"hot", "hot"', "two parts have one name"),
        ("relics", "[leech_jar]", "[candles]", 'the id "candles" is taken'),
        ("hauntings", "[music_box]", "[music_box", r"hauntings.toml"),
    ],
)
def test_a_slip_in_the_content_is_named_when_it_is_loaded(tmp_path, file, right, wrong, complaint):
    folder = Path(shutil.copytree(GUILD / "data", tmp_path / "data"))
    path = folder / f"{file}.toml"
    path.write_text(path.read_text(encoding="utf-8").replace(right, wrong, 1), encoding="utf-8")
    with pytest.raises(BadInput, match=complaint):
        content.load(folder)


def test_the_rules_read_every_modifier_that_a_card_can_name():
    source = "".join(path.read_text(encoding="utf-8") for path in GUILD.glob("rules/**/*.py"))
    by_variable = {
        "strength",
        "constitution",
        "dexterity",
        "intellect",
        "spirit",
        "melee",
        "ranged",
        "caster",
    }
    assert set(FACTORS | RULES) - by_variable == set(re.findall(r'modifiers\["(\w+)"\]', source))


def test_some_card_moves_each_modifier():
    cards = [each.changes for each in CONTENT.relics.values()]
    cards += [side for each in CONTENT.hauntings.values() for side in (each.boon, each.curse)]
    assert set(FACTORS | RULES) - {modifier for card in cards for modifier in card} <= set(ATTRIBUTES)


def test_changing_a_dial_changes_its_card():
    view = started(
        dials={"relics.post_horn.ambush": 0.25, "knacks.pilfers": 3.0}, setup={"relics": ["post_horn"]}
    ).view()
    assert "Risk to couriers × 0.25." in view["relics"]["held"][0]["gifts"]
    assert view["manual"]["monsters"]["pantry_rat"]["knacks"] == ["Its hits steal 3 food."]
