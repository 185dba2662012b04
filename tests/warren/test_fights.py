"""Contact, musters, sieges, attacks and their odds."""

import pytest

from tests.warren.boards import COMBAT, NO_LUCK, drawn
from tickwright.games.warren.rules.base import names
from tickwright.games.warren.rules.troop import fights
from tickwright.games.warren.view.odds import chance_to_win


def check_contact(board):
    fights.resolve_contact(board.world, board.dials, fights.AFTER_HUNTERS)
    return board


@pytest.mark.parametrize(
    ("picture", "stance", "is_fight"),
    [
        ("D @ s", names.HOLDING, True),
        ("D @ . s", names.HOLDING, False),
        ("D ~@ s", names.HOLDING, True),
        ("D @ s", names.MOVING, False),
        ("D @s", names.MOVING, True),
    ],
)
def test_contact_is_within_one_when_holding_and_on_the_square_in_transit(picture, stance, is_fight):
    board = drawn(picture, size=1)
    board.troop.stance = stance
    assert check_contact(board).over == is_fight


def test_a_troop_cannot_run_through_a_hunter():
    board = drawn("N@ = =s = C", size=1)
    board.play("go 4 0")
    assert (board.over, board.at) == (True, (2, 0))


def test_in_the_open_even_a_weak_hunter_fights():
    assert "defence" in drawn("D @ s", size=100).wait()


def test_all_within_three_fight_as_one_and_a_win_kills_them_all():
    board = check_contact(drawn("D @ s . s s", NO_LUCK, size=16))
    assert board.hunter_spots == [(5, 0)]
    # 0.3 × 15.46 ÷ 1 a person.
    assert board.troop.size == 16 - 5


def test_a_loss_ends_the_run():
    board = check_contact(drawn("D @ s . s", NO_LUCK, size=15))
    assert (board.over, board.actions()) == (True, [])


def test_stronger_people_lose_fewer():
    board = drawn("D @ s . s", NO_LUCK, size=16)
    board.troop.attunement[COMBAT] = 1.0
    # 0.3 × 15.46 ÷ 1.3 a person.
    assert check_contact(board).troop.size == 16 - 4


def test_losses_follow_their_strength_as_rolled():
    for seed in range(10):
        board = check_contact(drawn("D @ s", {"hunter.strength": 50.0}, size=200, seed=seed))
        assert 200 - board.troop.size == round(0.3 * board.world.journal[0].theirs)


def test_a_win_never_costs_the_last_person():
    assert check_contact(drawn("D @ s", NO_LUCK | {"fight.losses": 2.0}, size=8)).troop.size == 1


def test_hunters_too_weak_for_a_warren_do_not_fight_but_know_where_the_troop_is():
    board = check_contact(drawn("S@ s . . N", size=8))
    assert (board.troop.size, board.hunter_spots, board.belief(0, 0)) == (8, [(1, 0)], 1)


@pytest.mark.parametrize(("strength", "goes_in"), [(10.09, False), (10.11, True)])
def test_hunters_go_in_at_a_hundredth_over_the_defence(strength, goes_in):
    board = drawn("S@ . . s", {"hunter.strength": strength}, size=9).located()
    board.wait()
    assert board.hunter_spots == [(2, 0) if goes_in else (3, 0)]


@pytest.mark.parametrize(("picture", "column"), [("S@ . . s s", 2), ("S@ . . s . s", 3)])
def test_those_within_four_count_toward_the_muster(picture, column):
    board = drawn(picture, size=12).located()
    board.wait()
    assert board.hunter_spots[0] == (column, 0)


def test_hunters_from_afar_muster_at_three():
    board = drawn("S@ . . . . . s . h", size=60).located()
    board.wait(8)
    assert board.hunter_spots == [(3, 0), (3, 0)]


@pytest.mark.parametrize(
    ("picture", "mass", "is_siege"),
    [
        ("D@ . . s N", 1.0, True),
        ("D@ . . . Ns", 1.0, False),
        ("D@ . . s N", 0.4, False),
        ("@ . . s N", 1.0, False),
    ],
)
def test_a_siege_is_being_located_in_a_warren_with_a_hunter_within_three(picture, mass, is_siege):
    board = drawn(picture).believing({(0, 0): mass, (4, 0): 1 - mass})
    fights.judge_siege(board.world, board.dials)
    assert board.troop.besieged == is_siege


@pytest.mark.parametrize(("enabled", "size"), [(True, 51), (False, 55)])
def test_a_siege_stops_growth_but_not_settling(enabled, size):
    board = drawn("D@ . . s", {"siege.enabled": enabled}, size=50).located()
    board.wait(5)
    assert (board.troop.size, board.world.warrens[0].settled) == (size, 5)


def test_only_hunters_within_two_can_be_attacked():
    assert [action for action in drawn("D@ s s s").actions() if "attack" in action] == [
        "attack 0",
        "attack 1",
    ]


def test_an_attack_fights_one_hunter_alone_and_keeps_the_ticks_growth():
    board = drawn("S@ . s s", NO_LUCK, size=8).rooted()
    board.play("attack 0")
    assert (board.hunter_spots, board.troop.size) == ([(3, 0)], 8 - 2 + 1)


def test_a_failed_attack_ends_the_run():
    assert drawn("S@ . s", NO_LUCK, size=7).play("attack 0") == ["fall"]


def test_an_attack_draws_every_hunter_to_the_troops_own_square():
    board = drawn("S@ . s . . . . l", size=50)
    board.hunters[1].rethinks_at = 3
    fights.attack(board.world, board.dials, board.hunters[0])
    assert (board.belief(0, 0), board.hunters[1].rethinks_at) == (1, 0)


def test_each_side_rolls_apart_between_three_and_five_quarters():
    board, rolls = drawn("D@"), []
    for board.world.seed in range(3000):
        rolls.append(fights.roll_fight(board.world, board.dials, fights.IN_ATTACK, 1.0, 1.0))
    for side in zip(*rolls, strict=True):
        assert (min(side), max(side)) == pytest.approx((0.75, 1.25), abs=0.002)
    wins = sum(11 * ours >= 10 * theirs for ours, theirs in rolls)
    assert wins / 3000 == pytest.approx(chance_to_win(11, 10, 0.25), abs=0.03)


@pytest.mark.parametrize("luck", [0.0, 0.25, 0.9])
@pytest.mark.parametrize("ours", [1, 6, 7, 9.5, 10, 12, 16, 17, 300])
def test_the_odds_agree_with_enumeration(ours, luck):
    rolls = [1 - luck + 2 * luck * (step + 0.5) / 200 for step in range(200)]
    wins = sum(ours * one >= 10 * other for one in rolls for other in rolls)
    assert chance_to_win(ours, 10, luck) == pytest.approx(wins / 200**2, abs=0.004)
