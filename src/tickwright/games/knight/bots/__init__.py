"""Players with a human's limits. They read only what the view shows."""

from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Self

from tickwright.games.knight.bots import drafting, planning, shared_openings
from tickwright.games.knight.bots.weights import Weights
from tickwright.games.knight.rules import clock, presses
from tickwright.games.knight.rules.board import Board
from tickwright.games.knight.rules.choosing import lowest
from tickwright.games.knight.rules.first_revision import rally
from tickwright.games.knight.rules.knight import would_capture
from tickwright.games.knight.rules.pieces import Piece
from tickwright.games.knight.state import RETIRE, START, KnightState
from tickwright.kit import Action, Bot, Wait, dial

IDLE_WAIT_MS = 60_000


@dataclass(frozen=True)
class Limits:
    reaction_ms: int = dial(700, 0, 5000, unit="ms", why="How long a new pawn goes unnoticed.")
    moves_a_second: float = dial(1.0, 0.1, 20.0, unit="moves", why="How fast it finds and presses a move.")
    slips: float = dial(0.1, 0.0, 1.0, unit="chance", why="That a press goes to some other square.")

    @cached_property
    def pace_ms(self) -> int:
        return round(1000 / self.moves_a_second)


@dataclass(frozen=True)
class Foresight(Limits):
    hops: int = dial(3, 1, 6, unit="hops", why="The longest way to a pawn that it can see.")


@dataclass(frozen=True)
class Expertise(Limits):
    weights: Weights = field(default_factory=Weights)


@dataclass(frozen=True)
class Laziness(Limits):
    every: int = dial(16, 1, 999, unit="beats", why="How long it leaves its items to play alone.")


class Idle(Bot):
    about = "Starts the clock, and never moves."

    def choose(self, state: KnightState, luck: int) -> Action | Wait:
        if state.board.began is None:
            return START
        return presses.PASS if state.board.dials.turns.enabled else Wait(state.time + IDLE_WAIT_MS)


class Person(Bot):
    dials: Limits

    def __init__(self, limits: Limits) -> None:
        self.dials = limits
        self._dice, self._ready_at = Random(0), 0

    def __copy__(self) -> Self:
        twin = type(self)(self.dials)
        twin._dice, twin._ready_at = copy(self._dice), self._ready_at
        return twin

    def for_run(self, luck: int) -> Bot:
        fresh = type(self)(self.dials)
        fresh._dice = Random(luck)
        return fresh

    def play_before(self, state: KnightState, luck: int, limit: int) -> None:
        if state.setup.banned and state.is_untouched():
            later = shared_openings.last_shared(state, self, luck, limit)
            state.board = later.state.board
            vars(self).update(vars(later.bot))
        self.play_unheard(state, limit)

    def play_unheard(self, state: KnightState, moment: int) -> None:
        """Play as `choose` would, with no events, up to a win or the last press before this moment."""
        board, has_turns = state.board, state.board.dials.turns.enabled
        while board.began is None:
            state.apply(self.opening(state))
        board.is_heard = False
        try:
            while not (board.ending or board.has_won) and board.now < moment:
                if not has_turns:
                    if (ready_at := self._next_ready(board)) >= moment:
                        break
                    if ready_at > board.time:
                        clock.run_until(board, ready_at)
                        if board.is_halted:
                            state.advance(ready_at)
                        # A press that was buffered may have bounced again.
                        if board.ending or board.has_won or board.bounce_until > ready_at:
                            continue
                if action := self._press(board):
                    clock.press(board, action)
        finally:
            board.is_heard = True

    def choose(self, state: KnightState, luck: int) -> Action | Wait:
        board = state.board
        if board.began is None or board.has_won:
            return RETIRE if board.has_won else self.opening(state)
        if not board.dials.turns.enabled and board.time < (ready_at := self._next_ready(board)):
            return Wait(ready_at)
        return self._press(board) or Wait(self._ready_at)

    def opening(self, state: KnightState) -> str:
        return START

    def _next_ready(self, board: Board) -> int:
        return self._ready_at if self._ready_at > board.bounce_until else board.bounce_until

    def _press(self, board: Board) -> str | None:
        has_turns, pace_ms = board.dials.turns.enabled, self.dials.pace_ms
        self._ready_at = board.time + pace_ms
        noticed_by = board.now if has_turns else board.now - self.dials.reaction_ms
        noticed = [pawn for pawn in board.foes_by_id.values() if pawn.entered <= noticed_by]
        action = self.decide(board, noticed, pace_ms)
        if action is None:
            return presses.PASS if has_turns else None
        if self._dice.random() < self.dials.slips:
            squares = list(presses.open_squares(board))
            return presses.MOVES[squares[int(self._dice.random() * len(squares))]]
        return action

    def decide(self, board: Board, pawns: list[Piece], pace_ms: int) -> str | None:
        raise NotImplementedError


class Greedy(Person):
    about = "Takes the lowest pawn that it can reach, now or before that escapes. It has a newcomer's speed."
    dials: Foresight

    def decide(self, board: Board, pawns: list[Piece], pace_ms: int) -> str | None:
        reach = presses.open_squares(board)
        if pawn := lowest(each for each in pawns if each.square in reach):
            return presses.MOVES[pawn.square]
        if rally.can_rally(board):
            return rally.RALLY
        marches = [planning.marches_before(board, pace_ms, press) for press in range(1, self.dials.hops + 1)]
        for pawn in sorted(pawns, key=lambda each: -each.square):
            if (square := planning.first_hop(board, pawn, marches)) is not None:
                return None if square == board.knight else presses.MOVES[square]
        return None


class Expert(Person):
    about = "Drafts, searches two moves ahead, and times a strike to the beat when that will bounce."
    dials: Expertise

    def decide(self, board: Board, pawns: list[Piece], pace_ms: int) -> str | None:
        action = planning.best_press(board, pawns, pace_ms, self.dials.weights)
        if action in presses.SQUARE_OF and self.dials.weights.bounce and (above := board.pawn_above()):
            tank = board.foe_at(presses.SQUARE_OF[action])
            is_strike = tank is not None and not would_capture(board, tank)
            if is_strike and (wait_ms := planning.wait_for_a_bounce(board, above, pace_ms)):
                self._ready_at = board.time + wait_ms
                return None
        return action

    def opening(self, state: KnightState) -> str:
        has_a_pool = state.setup.pool or state.setup.archetype
        return (not has_a_pool and drafting.best_pick(state.board)) or START


class Dawdler(Person):
    about = "Makes the expert's move, but only once in many beats. No build should win for it."
    dials: Laziness

    def decide(self, board: Board, pawns: list[Piece], pace_ms: int) -> str | None:
        if board.moves and board.beat - board.pressed_on < self.dials.every:
            return None
        return planning.best_press(board, pawns, pace_ms, PRACTISED.weights)


NEWCOMER = Foresight()
PRACTISED = Expertise(reaction_ms=300, moves_a_second=3.0, slips=0.02)
BOTS: dict[str, Bot] = {
    "idle": Idle(),
    "greedy": Greedy(NEWCOMER),
    "expert": Expert(PRACTISED),
    "dawdler": Dawdler(Laziness(slips=0.0)),
}
