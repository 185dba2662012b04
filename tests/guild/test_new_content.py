"""Content that is added later changes no earlier replay."""

import pytest

from tests.edited_game import copy_of, insert, verify_and_run
from tests.guild.golden_runs import FOLDER
from tickwright import BadInput
from tickwright.core.replay import Replay
from tickwright.core.rules import Rules
from tickwright.core.run import Run
from tickwright.games.guild.game import GAME

FOE = 'style = "melee"\nhealth = 1.0\ndamage = 1.0\npace = 1.0\nknacks = ["stuns"]'
CLASS = 'art = "strike"\nstyle = "melee"\nattribute = "spirit"\npower = 1.0\ngrows = { spirit = 2.0 }'
ENTRIES = [
    ("relics", "leech_jar", "Gravy Boat", "changes = { thorns = 1.0, novel = 2.0 }"),
    ("monsters", "dust_bunny", "Sock Puppet", f"depth = 1\n{FOE}"),
    ("monsters", "dust_bunny", "Old Boiler", f"depth = 4\nis_boss = true\n{FOE}"),
    (
        "hauntings",
        "rocking_chair",
        "Aunt Agnes",
        'object = "a hat"\nboon = { rest = 1.1 }\ncurse = { oil = 1.1 }',
    ),
    ("puzzles", "portraits", "Three Hats", 'parts = ["a", "b", "c"]\nclue = "count"\nprize = "gear"'),
    ("classes", "duellist", "Juggler", CLASS),
    ("badges", "shelf", "Doorman", 'tally = "rooms"\nat_least = 1'),
]
"""Each one's file, the entry that it goes before, its name, and its other fields."""
WORDS = [
    ("gear", "Wand =", "Ladle", 'Ladle = { slot = "weapon", family = "solid", raises = ["spirit"] }\n'),
    ("gear", "Jade =", "Opal", 'Opal = "spirit"\n'),
    ("gear", "Starry =", "Gingham", 'Gingham = { family = "cloth", raises = "spirit" }\n'),
    ("names", '"Osric"', "Zelda", '"Zelda", '),
    ("names", '"Milk Tooth"', "Lost Thimble", '"Lost Thimble", '),
]
NAMES = [name for _, _, name, _ in ENTRIES + WORDS]
NEW_RUNS = f"""
found, SETUPS = [], [{{}}, {{"depth": 5, "classes": ["juggler", "warden", "mender"]}}, {{"depth": 12}}]
for seed in range(60):
    run = tickwright.start("guild", seed=seed, setup=SETUPS[seed % 3])
    told = [event["text"] for event in run.advance(1500)] + [text for *_, text in run.state.delve.journal]
    found = [name for name in {NAMES} if name in found or name in " ".join(told)]
    if found == {NAMES}:
        break
"""


@pytest.mark.slow
def test_old_replays_verify_and_new_runs_meet_one_new_entry_of_each_kind(tmp_path):
    folder = copy_of("guild", tmp_path)
    for file, following, name, fields in ENTRIES:
        entry = f'[{name.lower().replace(" ", "_")}]\nname = "{name}"\nabout = "New."\n{fields}\n\n'
        insert(folder / f"data/{file}.toml", f"[{following}]", entry)
    for file, following, _, entry in WORDS:
        insert(folder / f"data/{file}.toml", following, entry)
    insert(folder / "content/modifiers.py", '"speed":', '"novel": "A new effect", ')
    assert verify_and_run(folder, list(FOLDER.glob("*.json")), NEW_RUNS) == NAMES


def test_no_entry_has_moved_since_the_golden_runs():
    """They meet only some of the entries, so they would still verify."""
    assert {GAME.dials.moved_entry(Replay.read(path).dials) for path in FOLDER.glob("*.json")} == {None}


@pytest.mark.parametrize(
    ("lacking", "setup", "complaint"),
    [
        ("relics.leech_jar.", {"relics": ["leech_jar"]}, 'no relic "leech_jar"'),
        ("monsters.", {}, "a monster and a boss"),
        ("hauntings.", {}, "a haunting"),
        ("classes.", {}, "a class"),
    ],
)
def test_a_replay_that_names_too_little_is_refused_in_words(lacking, setup, complaint):
    named = {name: value for name, value in GAME.dials.defaults().items() if not name.startswith(lacking)}
    with pytest.raises(BadInput, match=complaint):
        Run(Rules.recorded(GAME, 1, named), 0, setup)
