from tests.knight.items.trials import trial
from tickwright.games.knight.rules.pieces import HIT

TANK = """
    . . 9
    N . .
"""


def blows(board, count, gap=0):
    """The damage of each strike on the tank."""
    return [board.wait(gap).strike(2, 0).told("damage")[-1]["amount"] for _ in range(count)]


@trial("sword", more=1)
def test_sword_adds_to_all_damage(drawn):
    board = drawn(TANK)
    assert (blows(board, 1), board.damage_to(2, 0, HIT)) == ([2], 2)


@trial("hammer", more=2)
def test_hammer_adds_damage_against_tanks(drawn):
    board = drawn(TANK)
    board.put("1", 0, 0)
    assert (blows(board, 1), board.damage_to(0, 0)) == ([3], 1)


@trial("glove", more=2)
def test_glove_adds_damage_to_strikes(drawn):
    board = drawn(TANK)
    assert (blows(board, 1), board.damage_to(2, 0, HIT)) == ([3], 1)


@trial("tooth", more=2)
def test_tooth_adds_damage_at_one_life(drawn):
    assert [blows(drawn(TANK, dials={"knight.lives": lives}), 1) for lives in (2, 1)] == [[1], [3]]


@trial("steam", more=1)
def test_steam_adds_damage_for_each_missing_life(drawn):
    board = drawn(TANK)
    assert blows(board, 1) == [1]
    board.state.lives = 1
    assert blows(board, 1) == [3]


@trial("paddle", more=1)
def test_paddle_builds_through_one_bounce(drawn):
    board = drawn("5 . 9\nN . .")
    board.at(2, 0).staggered = 9
    assert [event["amount"] for event in board.beats().strike(2, 0).told("damage")] == [1, 2, 3]
    assert blows(board, 1) == [1]


@trial("note", more=1, per=2, most=2)
def test_note_adds_damage_as_a_combo_grows(drawn):
    board, seen = drawn("N . . . . . . 9"), []
    for to in [(1, 2), (0, 0)] * 3:
        board.put("1", *to)
        board.move(*to)
        seen.append(board.damage_to(7, 0))
    assert seen == [1, 2, 2, 3, 3, 3]
    assert board.wait(2501).damage_to(7, 2) == 1


@trial("gi", power=2)
def test_gi_doubles_damage_to_the_staggered(drawn):
    assert blows(drawn(TANK), 2) == [1, 2]


@trial("drum", power=2, window=100)
def test_drum_doubles_a_strike_near_the_beat(drawn):
    boards = {gap: drawn(TANK) for gap in (100, 101, 899, 900)}
    for board in boards.values():
        board.at(2, 0).staggered = 9
    assert [blows(board, 1, gap)[0] for gap, board in boards.items()] == [2, 1, 1, 2]


@trial("web", longer=1)
def test_web_lengthens_a_stagger(drawn):
    assert drawn(TANK).move(2, 0).beats(3).row(1) == "N . 8"


@trial("bell", power=1)
def test_bell_hits_a_struck_pawn_again_on_the_beat(drawn):
    board = drawn(TANK)
    assert (board.strike(2, 0).row(0), board.beats(2).row(1)) == (". . 8", "N . 7")
