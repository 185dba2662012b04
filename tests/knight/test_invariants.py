"""What holds for any build, any presses and any dials."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.knight.boards import GAME, of_type, started
from tickwright.core.playback import verify
from tickwright.core.replay import Replay
from tickwright.games.knight.content.items import ITEMS
from tickwright.games.knight.rules import presses
from tickwright.games.knight.rules.grid import SQUARES
from tickwright.games.knight.rules.pace import pace_of
from tickwright.games.knight.rules.pieces import BY_SQUARE, DECOY, FOES, FRIENDS, PONY

PRESSES = 60
MOST_EVENTS = 20_000
"""More in one step than 64 squares can give, unless a cascade is feeding itself."""
SLOW_TO_PLAN = {"chunks.most_difficulty": 60}


@st.composite
def extreme_dials(draw):
    """A share of the dials, each at one of its ends."""
    dice, share = Random(draw(st.integers(0, 2**32))), draw(st.sampled_from([0.1, 0.5, 1.0]))
    ends = {
        name: dice.choice((dial.min, dial.max)) for name, dial in GAME.dials.items() if dice.random() < share
    }
    return ends | SLOW_TO_PLAN


builds = st.lists(st.sampled_from(list(ITEMS)), unique=True, max_size=30) | st.permutations(list(ITEMS))
starts = st.fixed_dictionaries(
    {
        "seed": st.integers(0, 999_999),
        "preset": st.sampled_from(sorted(GAME.presets)),
        "dials": st.just({"knight.lives": 20}) | extreme_dials(),
        "setup": st.fixed_dictionaries(
            {"items": builds, "chunk": st.integers(1, 45), "captured": st.sampled_from([0, 99_999])}
        ),
    }
)


def steps(run, count=PRESSES):
    """Play eagerly and carelessly. Yields the events of each wait and each press."""
    dice = Random(run.seed)
    for _ in range(count):
        if run.over:
            return
        at, actions = run.state.board.at, [action for action in run.actions() if action != "retire"]
        aimed = [action for action in actions if at[presses.SQUARE_OF.get(action, 0)]]
        yield run.act(dice.choice(aimed if aimed and dice.random() < 0.8 else actions))
        yield run.advance(run.time + dice.choice((0, 50, 130, 600, 2500)))


def check(run, events):
    board = run.state.board
    squares = [piece.square for piece in board.pieces.values()]
    assert len(set(squares)) == len(squares)
    assert board.knight not in squares or board.is_away or run.over
    assert {board.knight, *squares} <= set(SQUARES)
    assert {square: piece for square, piece in enumerate(board.at) if piece} == {
        piece.square: piece for piece in board.pieces.values()
    }
    assert board.foes() == [piece for piece in board.pieces.values() if piece.kind in FOES]
    assert [*board.friends_by_id.values()] == [each for each in board.pieces.values() if each.kind in FRIENDS]
    assert [spot for here in board.spots_at for spot in here] == sorted(board.spots, key=BY_SQUARE)
    assert board.pace == pace_of(board.dials, board.chunk)
    assert not board.unsettled
    last = (
        [event["type"] for event in events[events.index(ends[0]) + 1 :]]
        if (ends := of_type(events, "end"))
        else []
    )
    assert set(last) <= {"capture", "win", "fire"}
    assert len(events) < MOST_EVENTS
    for piece in board.pieces.values():
        assert piece.kind == PONY or 0 < piece.health <= piece.full
        assert piece.kind != DECOY
        assert piece.incoming == sum(flight.amount for flight in board.flights if flight.pawn == piece.id)
    assert 0 <= board.lives <= board.most_lives
    assert board.lives or run.over
    assert len(set(board.held)) == len(board.held)
    assert {event["item"] for event in of_type(events, "fire")} <= set(board.held)


@settings(max_examples=100)
@given(starts)
@pytest.mark.slow
def test_cascades_end_and_no_two_pieces_share_a_square(start):
    run = started(**start)
    for events in steps(run):
        check(run, events)
    json.dumps(run.view(), allow_nan=False)


@pytest.mark.parametrize("end", ["min", "default", "max"])
@pytest.mark.parametrize("seed", range(3))
def test_all_items_at_once_on_a_full_board(end, seed):
    dials = {name: getattr(dial, end) for name, dial in GAME.dials.items() if name.startswith("item.")}
    dials |= {"knight.lives": 50, "difficulty.chunk_24": 200}
    run = started(seed, dials, {"items": Random(seed).sample(list(ITEMS), len(ITEMS)), "chunk": 24})
    board = run.state.board
    for square in filter(board.is_free, SQUARES):
        board.put("pawn", square, 1 + square % 9)
    for events in steps(run, 30):
        check(run, events)
    assert board.captured > 30


@settings(max_examples=25)
@given(starts, st.integers(1, 20), st.lists(st.integers(0, 8000)))
def test_time_passes_the_same_in_one_step_or_many(start, count, stops):
    run = started(**start)
    for _ in zip(range(2 * count - 1), steps(run), strict=False):
        pass
    twin, now = started(**start), run.time
    twin.state = run.state.copy()
    events = [event for stop in [*sorted(stops), 8000] for event in run.advance(now + stop)]
    assert (events, run.state_hash) == (twin.advance(now + 8000), twin.state_hash)


@settings(max_examples=25)
@given(starts)
def test_a_replay_verifies(start):
    run = started(**start)
    for _ in steps(run):
        pass
    assert verify(Replay.parse(run.replay().text())).problem is None


@settings(max_examples=20)
@given(starts)
@pytest.mark.slow
def test_a_run_that_is_saved_and_loaded_at_every_moment_is_the_same_run(start):
    run, resumed, blank = started(**start), started(**start), started(**start).state
    for events, again in zip(steps(run, 40), steps(resumed, 40), strict=True):
        assert events == again
        saved = json.dumps(resumed.state.save())
        resumed.state = blank.copy()
        resumed.state.load(json.loads(saved))
    assert (resumed.state_hash, resumed.view(), resumed.metrics) == (run.state_hash, run.view(), run.metrics)
