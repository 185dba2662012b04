"""No build plays the game by itself. `scripts/idle_builds.py` searches harder than this can."""

from random import Random

import pytest

from scripts.idle_builds import STARTS
from tests.knight.boards import GAME, Drawn, started
from tickwright.core.bots.playing import play
from tickwright.games.knight.content.items import ITEMS, tags

FOUND = [
    "horn boom egg magnet mouse_trap bow chick heart volcano guardian_angel",
    "hole horn old_clock meditation guardian_angel abacus dagger volcano chick cloud",
]
AUTOMATIC = [name for name, kind in ITEMS.items() if {tags.AUTO, tags.BEAT, tags.TRIGGERS} & set(kind.tags)]
SAMPLED = [" ".join(Random(number).sample(AUTOMATIC, 10)) for number in range(60)]


def dawdled(build, seed, preset="standard", dials=None):
    return play(started(seed, dials, {"items": build.split()}, preset, "dawdler"), record=False)


@pytest.mark.parametrize("preset", ["standard", "turns"])
@pytest.mark.slow
def test_one_move_in_16_beats_dies_far_from_the_king(preset):
    for seed, build in enumerate([*STARTS, *FOUND, *SAMPLED, *[" ".join(ITEMS)] * 5]):
        run = dawdled(build, seed, preset)
        assert run.over, build
        assert run.metrics["captures"] < run.rules.dials.king.after / 2, build


def test_it_is_duellists_that_stop_such_a_build():
    assert dawdled(" ".join(ITEMS), 0, dials={"colours.duellist_every": 0}).metrics["reached_king"]


@pytest.mark.parametrize("seed", range(3))
def test_no_item_touches_a_duellist_or_absorbs_its_escape(seed):
    eager = {name: 1 for name in GAME.dials if name.endswith((".every", ".one_in")) and "heart" not in name}
    board = Drawn("N . . 1d", *[name for name in ITEMS if name != "growing_heart"], dials=eager, seed=seed)
    assert [board.beats().at(3, row).colour for row in range(1, 8)] == ["duellist"] * 7
    assert board.beats().run.metrics["lives_lost"] == 1
