"""The hunters' belief, against cases worked by hand and against the naive reference."""

import math

import pytest

from tests.warren import reference
from tests.warren.boards import COMBAT, DEAF, DEFENSE, drawn
from tests.warren.players import played
from tickwright.games.warren.rules.base import luck, names
from tickwright.games.warren.rules.base.grid import cell_at
from tickwright.games.warren.rules.base.maths import exp
from tickwright.games.warren.rules.base.memo import Grid
from tickwright.games.warren.rules.hunters import belief
from tickwright.games.warren.rules.pursuit import hearing, sensing


def weights_after_sound(board, *, heard):
    """What the first hunter's roll multiplies each cell of the top row by."""
    board.believing({(x, 0): 1.0 for x in range(8)})
    quiet = Grid()
    hearing.attend(board.world, board.dials, board.hunters[0].kind, quiet)
    hearing.weigh_sound(board.world, board.dials, quiet, board.hunters[0].cell, heard)
    return [board.belief(x, 0) for x in range(8)]


def test_a_sound_weighs_each_cell_by_the_noise_that_this_troop_would_make_there():
    weights = weights_after_sound(drawn("s . . . = f D@ N", size=9), heard=True)
    # r = 1.27 × 3 × (1, 1.4, 0.6, 1, 1.61), so (r − d) / 0.75 = 1.08, 1.779, −3.619, −2.92, −1.155.
    assert weights[3:] == pytest.approx([0.7465, 0.8555, 0.0261, 0.0512, 0.2397], abs=1e-4)


def test_silence_weighs_each_cell_by_one_less_nine_tenths_of_that_chance():
    weights = weights_after_sound(drawn("s . . . = f D@ N", size=9), heard=False)
    assert weights[3:] == pytest.approx([0.3282, 0.2300, 0.9765, 0.9539, 0.7843], abs=1e-4)


def test_a_listener_hears_further_and_forest_does_not_muffle():
    weights = weights_after_sound(drawn("l D@ . . . . . f", size=9), heard=True)
    # r = 1.27 × 3 × 1.9 = 7.239 at d = 7.
    assert weights[7] == pytest.approx(0.5790, abs=1e-4)


def share_heard(board):
    hearing.attend(board.world, board.dials, board.hunters[0].kind, Grid())
    heard = 0
    for board.world.seed in range(2000):
        heard += hearing.hears(
            board.world, board.dials, board.hunters[0], luck.chance(board.world, luck.HEARING, 0)
        )
    return heard / 2000


def test_a_hunter_hears_the_troop_as_often_as_the_formula_says():
    assert share_heard(drawn("s . . D@", size=9)) == pytest.approx(0.7465, abs=0.03)


def test_a_decoy_is_heard_as_its_own_people_at_greater_noise():
    board = drawn("s . . . . . . . . . . . . . . D@", {"decoy.cost": 9}, size=1)
    board.world.decoy.ticks_left, board.world.decoy.cell = 5, cell_at(5, 0)
    # r = 1.27 × 3 × 1.4 = 5.334 at d = 5.
    assert share_heard(board) == pytest.approx(0.6095, abs=0.03)


def test_ground_seen_empty_is_discounted_but_a_warren_is_not():
    board = drawn("s . D . . . . N@").believing({(x, 0): 1.0 for x in range(8)})
    sensing.rule_out_what_is_seen(board.world, board.dials)
    assert [board.belief(x, 0) for x in range(8)] == [0.08, 0.08, 1, 0.08, 0.08, 0.08, 1, 1]


def test_a_poke_discounts_an_empty_warren():
    board = drawn("s D . . . . . N@").believing({(1, 0): 1.0})
    sensing.rule_out_what_is_seen(board.world, board.dials)
    assert board.belief(1, 0) == 0.05


@pytest.mark.parametrize(("picture", "is_found"), [("D@ s", True), ("D@ . s", False)])
def test_a_troop_in_a_warren_is_found_only_by_a_poke(picture, is_found):
    board = drawn(picture)
    assert (sensing.look(board.world, board.dials) == board.troop.cell) == is_found


def test_a_sighting_collapses_the_belief_before_it_spreads():
    board = drawn("s . . . @ . . . D")
    sensing.sense(board.world, board.dials)
    assert [board.belief(x, 0) for x in (3, 4, 5, 8)] == pytest.approx([0.0816, 0.7968, 0.0816, 0.04])


def test_seeing_a_decoy_collapses_the_belief_onto_it():
    board = drawn("s . . . . . . . D@")
    board.world.decoy.ticks_left, board.world.decoy.cell = 5, cell_at(4, 0)
    sensing.sense(board.world, board.dials)
    assert board.belief(4, 0) == pytest.approx(0.7968)


def test_mass_spreads_to_lakes_but_not_to_mountains():
    board = drawn(
        """
        .  ^ .
        D@ . ~
    """,
        {"belief.homing": 0.0},
    ).believing({(1, 1): 1.0})
    belief.drift(board.world, board.dials, Grid())
    assert [board.belief(*cell) for cell in ((0, 1), (1, 1), (2, 1), (1, 0))] == pytest.approx(
        [0.085, 0.83, 0.085, 0]
    )


def test_mass_outside_warrens_drifts_to_them_equally():
    board = drawn("D@ . N", {"belief.spread": 0.0}).believing({(0, 0): 0.5, (1, 0): 0.5})
    belief.drift(board.world, board.dials, Grid())
    assert [board.belief(x, 0) for x in range(3)] == pytest.approx([0.51, 0.48, 0.01])


@pytest.mark.parametrize(("boons", "weights"), [((), [4.5, 3.5, 1]), (("scatter",), [2.75, 2.25, 1])])
def test_the_dusk_prior_follows_this_runs_habits_and_the_familys(boons, weights):
    board = drawn("C@ . D . N", boons=boons)
    world = board.world
    world.time, world.warrens[0].ticks, world.warrens[1].ticks = 40, 30, 10
    world.habits[COMBAT], world.habits[DEFENSE] = 25, 75
    belief.expect_habits(world, board.dials)
    assert [board.belief(x, 0) for x in (0, 2, 4)] == pytest.approx(
        [weight / sum(weights) for weight in weights]
    )


@pytest.mark.parametrize(("mass", "is_located"), [(0.5, False), (0.51, True)])
def test_the_troop_is_located_above_one_half(mass, is_located):
    board = drawn("D@ . N").believing({(0, 0): mass, (2, 0): 1 - mass})
    assert belief.is_located(board.world, board.dials) == is_located


def test_hunters_start_afresh_when_the_evidence_rules_out_everything():
    board = drawn("D@ . N", DEAF).believing({})
    belief.normalise(board.world, board.dials)
    assert [board.belief(x, 0) for x in range(3)] == [0.5, 0, 0.5]


@pytest.mark.parametrize("power", [-150, -7.3, 0, 0.01, 1, 42.7, 128])
def test_the_portable_exponential_agrees_with_the_platforms(power):
    assert exp(power) == pytest.approx(math.exp(power), rel=1e-8)


@pytest.mark.parametrize("seed", range(40))
def test_a_whole_update_agrees_with_the_reference(seed):
    state = played(seed, 3 + seed, {"night": 1 + seed % 6, "size": 4 + seed})
    world, view = state.world, state.view()
    if seed % 4 == 0 and view["troop"]["stance"] == "moving" and world.places[world.troop.cell] <= names.LAKE:
        world.troop.stance = names.HOLDING
    land = reference.land_of(view)
    warrens = {reference.xy(warren): (warren["kind"], warren["depth"]) for warren in view["warrens"]}
    expected = {cell: world.belief[cell_at(*cell)] for cell in land if land[cell] != "^"}
    for cell in land:
        world.footprints[cell_at(*cell)] = 0

    sensing.sense(world, state.dials)

    here = reference.xy(view["troop"])
    hunters = [
        (reference.xy(hunter), hunter["kind"], world.hunters[hunter["number"]].sense == names.HEARS)
        for hunter in view["hunters"]
    ]
    if world.troop.stance == names.SHELTERED:
        is_seen = any(reference.apart(eye, here) <= 1 for eye, _, _ in hunters)
    else:
        is_seen = any(reference.can_see(land, eye, here, reference.SIGHT[kind]) for eye, kind, _ in hunters)
    if is_seen:
        expected = {cell: float(cell == here) for cell in expected}
    else:
        stillness = 0.7 if world.troop.stance == names.HOLDING else 1
        outdoors = stillness * (1 - 0.3 * world.troop.attunement[names.SCOUT])
        expected = reference.after_sensing(expected, land, warrens, hunters, world.troop.size, outdoors)
    expected = reference.after_drifting(expected, warrens)
    assert {cell: world.belief[cell_at(*cell)] for cell in expected} == pytest.approx(
        expected, rel=1e-6, abs=1e-12
    )
