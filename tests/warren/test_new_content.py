"""One entry, put first in each table of a copy of the game, is in new runs and changes no old one."""

import pytest

from tests.edited_game import copy_of, insert, verify_and_run
from tests.warren.boards import drawn
from tests.warren.golden_runs import FOLDER
from tickwright.games.warren.content.entry import Numbered, ids_by_number
from tickwright.games.warren.rules.base import names
from tickwright.games.warren.rules.base.names import HEIRLOOM_COUNT, HUNTER_KIND_COUNT, WARREN_KIND_COUNT
from tickwright.kit import Content

GIFTS = f"""
@gift({HEIRLOOM_COUNT}, "Noise {{noise:change}}.")
class Creep(Gift):
    noise: float = dial(0.5, 0.1, 1.0, unit="×", why="Quieter still.")
"""
HEIRLOOM = f"""
@gift({HEIRLOOM_COUNT + 1}, "Born attuned: strength {{strength:more}}.")
class Cellarer(Birthright):
    born_to: int = WARRENS["cellar"].number
"""
WARREN = f"""
@kind({WARREN_KIND_COUNT}, "Growth +{{growth}} a tick.")
class Cellar(WarrenKind):
    growth: int = dial(5, 0, 9, unit="people a tick", why="Well stocked.")
"""
HUNTER = f'"owl": HunterKind({HUNTER_KIND_COUNT}, "Sees {{sight}}.", sight=8),'
FRAME = '"marsh": Frame(water=0.7),'
# To compile all the rules takes half a minute. Uncompiled, most of their time goes on finding paths.
COMPILE_ONLY_PATHS = """
from tickwright.games.warren.rules.land import paths
paths.extend, Entry = Entry(paths.extend), lambda source: source
"""
NEW_RUNS = """
from tickwright.core.playback import restart
from tickwright.games.warren.setup.family import names_of

def refusal(setup):
    try:
        restart(replay.model_copy(update={"setup": setup}))
    except tickwright.BadInput as error:
        return str(error)

short = {"night.ticks": 10, "night.truce": 0, "hunter.first_night": 6, "hunter.strength": 0.5}
run = tickwright.start("warren", seed=0, dials=short | {"dawn.offers": 8})
dusk = run.view()
while not run.state.world.picks:
    run.act("stay")
dawn, favourite = run.view(), run.rules.game.bots["hybrid"].choose(run.state, 0)
run.act("take creep")
heir = tickwright.start("warren", seed=0, setup={"heirlooms": ["cellarer"]})
found = {
    "favourite": favourite,
    "earshot": run.view()["troop"]["earshot"] / dawn["troop"]["earshot"],
    "born": heir.view()["troop"]["attunement"]["cellar"],
    "hunters": [hunter["kind"] for hunter in dusk["hunters"]],
    "growth": {warren["kind"]: warren["growth"] for warren in dusk["warrens"]},
    "names": [name for seed in range(200) for name in names_of(seed, run.rules.dials, run.setup).values()],
    "old_ending": verdict.run.view()["ending"]["sentence"],
    "cards": dusk["cards"],
    "old_cards": verdict.run.view()["cards"],
    "refusals": [refusal({"boons": ["creep"]}), refusal({"frame": "marsh"})],
}
"""


@pytest.mark.slow
def test_new_entries_are_met_in_new_runs_and_the_golden_runs_still_verify(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    game = copy_of("warren", tmp_path)
    insert(game / "rules/kernel.py", "begin = ", COMPILE_ONLY_PATHS)
    insert(game / "content/gifts.py", "@gift(0,", GIFTS)
    insert(game / "content/gifts.py", "@gift(8,", HEIRLOOM)
    insert(game / "content/warrens.py", "@kind(0,", WARREN)
    insert(game / "content/hunters.py", '"sweeper": ', HUNTER)
    insert(game / "content/frames.py", '"heath": ', FRAME)
    insert(game / "content/family_names.py", "*_LEADERS", '"Thistle", ')
    found = verify_and_run(game, replays := sorted(FOLDER.glob("*.json")), NEW_RUNS)

    assert found["favourite"] == "take creep"
    assert found["earshot"] == pytest.approx(0.5, abs=0.01)
    assert found["born"] == 0.6
    assert "owl" in found["hunters"]
    assert found["growth"]["cellar"] == found["growth"]["combat"] + 5
    assert {"marsh", "Thistle"} <= set(found["names"])
    assert found["old_ending"] in replays[-1].with_suffix(".txt").read_text(encoding="utf-8")
    for group, name, text in [
        ("gifts", "creep", "Noise −50%."),
        ("warrens", "cellar", "Growth +5 a tick."),
        ("hunters", "owl", "Sees 8."),
    ]:
        assert found["cards"][group][name] == text
        assert name not in found["old_cards"][group]
    assert 'no boon "creep"' in found["refusals"][0]
    assert 'no frame "marsh"' in found["refusals"][1]


@pytest.mark.parametrize("number", [0, 1, 3])
def test_an_entry_with_the_wrong_number_is_told_the_right_one(number):
    entries = {"new": Numbered(number, ""), "first": Numbered(0, ""), "second": Numbered(1, "")}
    with pytest.raises(ValueError, match=rf'"new" has the number {number}.* must have 2'):
        ids_by_number(Content(entries, original=["first", "second"]))


def test_a_hunters_name_takes_the_article_that_fits(monkeypatch):
    monkeypatch.setattr(names, "HUNTER_KINDS", ("owl",))
    board = drawn("S@ . . . . . .", {"hunter.reinforce_every": 5}, size=100, tick=4)
    assert "An owl joins the hunt." in [event["text"] for event in board.apply("stay")]
