"""Growth, noise, attunement and strength."""

import pytest

from tests.warren.boards import COMBAT, DEFENSE, drawn
from tests.warren.players import started
from tickwright.games.warren.rules.base import names
from tickwright.games.warren.rules.troop import stats
from tickwright.games.warren.rules.troop.noise import noise_to


def growth(board, ticks):
    gains = []
    for _ in range(ticks):
        before = board.troop.size
        board.wait()
        gains.append(board.troop.size - before)
    return gains


def test_a_run_starts_with_four_in_a_warren():
    view = started(0).view()["troop"]
    assert (view["size"], view["reserve"], view["stance"]) == (4, 0, "warren")


def test_growth_steps_up_after_ten_and_twenty_ticks():
    assert growth(drawn("D@"), 25) == [1] * 10 + [2] * 10 + [3] * 5


def test_a_nursery_adds_one():
    assert growth(drawn("N@"), 12) == [2] * 10 + [3] * 2


def test_brood_adds_one_every_third_tick():
    assert growth(drawn("D@", boons=["brood"]), 6) == [1, 1, 2, 1, 1, 2]


def test_nothing_grows_in_the_open():
    assert growth(drawn("D @", boons=["brood"]), 3) == [0, 0, 0]


def test_settled_time_is_kept_for_each_warren_and_drops_by_three_on_leaving():
    board = drawn("C@ S")
    board.wait(12)
    board.play("go 1 0", "stay")
    assert [warren.settled for warren in board.world.warrens[:2]] == [9, 1]


def test_settled_time_survives_dawn():
    board = drawn("C@", tick=50)
    board.wait(4)
    board.play(board.actions()[0])
    assert (board.world.night, board.world.warrens[0].settled) == (2, 4)


@pytest.mark.parametrize(("kind", "factor"), [("C", 1.44), ("D", 1), ("S", 1), ("N", 1.61)])
@pytest.mark.parametrize(("depth", "muffling"), [("deep", 0.45), ("mid", 0.7), ("shallow", 1)])
def test_noise_in_a_warren(kind, factor, depth, muffling):
    board = drawn(f"{kind}@", size=16, depth=depth)
    assert noise_to(board.world, board.dials, names.SWEEPER) == pytest.approx(4 * muffling * factor)


@pytest.mark.parametrize(("ground", "factor"), [(".", 1), ("=", 1.4), ("f", 0.6), ("~", 1.2)])
@pytest.mark.parametrize(("stance", "stillness"), [(names.MOVING, 1), (names.HOLDING, 0.7)])
def test_noise_in_the_open(ground, factor, stance, stillness):
    board = drawn(f"D {ground}@", size=16)
    board.troop.stance = stance
    board.troop.attunement[names.SCOUT] = 0.5
    assert noise_to(board.world, board.dials, names.SWEEPER) == pytest.approx(4 * factor * 0.85 * stillness)


@pytest.mark.parametrize(("picture", "noise"), [("D@", 3.2), ("D @", 3.2 * 0.7)])
def test_hush_works_indoors_and_out(picture, noise):
    board = drawn(picture, size=16, boons=["hush"])
    assert noise_to(board.world, board.dials, names.SWEEPER) == pytest.approx(noise)


def test_attunement_rises_to_one_and_then_decays():
    board, levels = drawn("C@ ."), []
    for action in ["stay"] * 5 + ["go 1 0", "stay"]:
        board.play(action)
        levels.append(board.troop.attunement[COMBAT])
    assert levels == pytest.approx([0.25, 0.5, 0.75, 1, 1, 0.88, 0.7744])


@pytest.mark.parametrize(
    ("picture", "boons", "attack", "defence"),
    [
        ("N@", [], 9.9, 10.4),
        ("S@", [], 9.9, 10),
        ("C@", [], 12.87, 13.52),
        ("D@", [], 9.9, 13.52),
        ("N @", [], 9.9, 10),
        ("N@", ["teeth"], 11.88, 10.4),
        ("N@", ["walls"], 9.9, 12.48),
        ("N @", ["walls"], 9.9, 10),
    ],
)
def test_the_strength_of_ten(picture, boons, attack, defence):
    board = drawn(picture, boons=boons)
    assert stats.attack_strength(board.world, board.dials) == pytest.approx(attack)
    assert stats.defence(board.world, board.dials) == pytest.approx(defence)


@pytest.mark.parametrize(("picture", "defence"), [("N@", 11.5 * 1.04 * 1.15), ("N @", 11.5)])
def test_carried_combat_counts_anywhere_and_carried_defense_only_in_a_warren(picture, defence):
    board = drawn(picture)
    board.troop.attunement[COMBAT] = board.troop.attunement[DEFENSE] = 0.5
    assert stats.defence(board.world, board.dials) == pytest.approx(defence)


@pytest.mark.parametrize(
    ("picture", "attunement", "is_shown"), [("S@", 0, True), ("N@", 0.5, False), ("N@", 0.51, True)]
)
def test_the_belief_shows_in_a_scout_warren_or_with_scout_attunement(picture, attunement, is_shown):
    board = drawn(picture)
    board.troop.attunement[names.SCOUT] = attunement
    assert (board.view()["belief"] is not None) == is_shown
