"""A run of Knight vs. Pawns, as the protocol sees it."""

from collections import deque
from copy import copy
from dataclasses import fields
from operator import attrgetter
from typing import Any, Self

from tickwright.games.knight.actions import designer, draft
from tickwright.games.knight.content.catalogue import catalogue_of
from tickwright.games.knight.content.pools import checked_pool, ready_made
from tickwright.games.knight.dials import Dials
from tickwright.games.knight.rules import clock, director, drops, lives, presses
from tickwright.games.knight.rules.board import Board
from tickwright.games.knight.rules.first_revision import rally
from tickwright.games.knight.rules.grid import square_at
from tickwright.games.knight.rules.pieces import Flight, Piece, Spot
from tickwright.games.knight.setup import Setup
from tickwright.games.knight.view import view_of
from tickwright.kit import (
    Action,
    BadInput,
    Event,
    Fields,
    IllegalAction,
    Metrics,
    State,
    fold,
    quoted,
    with_dial,
)

START, RETIRE, GO_ON = "start", "retire", "continue"
SAVED = [field.name for field in fields(Board) if field.init and field.name not in ("dials", "catalogue")]
MUTABLE = frozenset({list, dict, set, deque})
DEFAULTS = {kind: [(each.name, each.default) for each in fields(kind)] for kind in (Piece, Spot, Flight)}
_BOARD_FIELDS = attrgetter(*Board.__slots__)
_PIECE_FIELDS = attrgetter(*(each.name for each in fields(Piece)))


class KnightState(State):
    def __init__(self, seed: int, dials: Dials, setup: Setup) -> None:
        self.setup, self.first_dials = setup, dials
        self.board = board = Board(
            dials, catalogue_of(dials), seed, chunk=setup.chunk, captured=setup.captured
        )
        board.knight = board.left = square_at(dials.knight.column, dials.knight.row)
        board.lives = board.most_lives = dials.knight.lives
        board.is_practice, board.is_drafting = setup.practice, not setup.practice
        board.colours, board.dropped = director.colours_of(board), list(setup.items)
        draft.set_pool(
            board, ready_made(dials, setup.archetype) if setup.archetype else setup.pool, setup.banned
        )
        for name in setup.items:
            drops.hold(board, board.catalogue[name])

    @property
    def time(self) -> int:
        return self.board.time

    @property
    def over(self) -> bool:
        return bool(self.board.ending)

    def actions(self) -> list[Action]:
        board = self.board
        if board.ending:
            return []
        return [
            *[START] * (board.began is None),
            *(draft.PICKS[archetype] for archetype in draft.pack_of(board)),
            *[GO_ON] * board.is_halted,
            *(presses.MOVES[square] for square in presses.open_squares(board)),
            *[rally.RALLY] * rally.can_rally(board),
            *[presses.PASS] * board.dials.turns.enabled,
            *[RETIRE] * (board.has_won or board.is_practice),
        ]

    def apply(self, action: Action) -> list[Event]:
        board = self.board
        if board.ending:
            raise IllegalAction("the run is over.")
        if isinstance(action, dict):
            try:
                self._apply_table(action)
            except BadInput as error:
                raise IllegalAction(str(error)) from None
        elif action == RETIRE and (board.has_won or board.is_practice):
            lives.end(board, lives.PRACTISED if board.is_practice else lives.RETIRED)
        elif action == START and board.began is None:
            self._start()
        elif action == GO_ON and board.is_halted:
            clock.go_on(board)
        elif isinstance(action, str) and presses.can_press(board, action):
            self._press(action)
        elif isinstance(action, str) and draft.PICKED_BY.get(action) in draft.pack_of(board):
            draft.pick(board, draft.PICKED_BY[action], self.setup.banned)
        else:
            raise IllegalAction(f"{quoted(action)} is not open to the {board.form} now.")
        return self._told()

    def advance(self, to: int) -> list[Event]:
        board, was_over = self.board, self.over
        if self.next_change() is not None:
            clock.run_until(board, to)
        if self.next_change() is None and (was_over or not board.ending):
            board.time = to
            board.now = board.now if board.dials.turns.enabled else to
        return self._told()

    def next_change(self) -> int | None:
        board = self.board
        waits = board.began is None or board.ending or board.is_halted or board.dials.turns.enabled
        return None if waits else clock.next_due(board)

    def view(self, *, reveal: bool = False) -> Fields:
        return view_of(self.board, self.setup)

    def metrics(self) -> Metrics:
        board = self.board
        return {
            "score": board.score,
            "duration_ms": board.duration_ms,
            "chunk": board.chunk,
            "won": int(board.has_won),
            "reached_king": int(board.has_king_come),
            "items": len(board.held) - len(self.setup.items),
            "captures": board.captured - self.setup.captured,
            "own_captures": board.own_captures,
            "moves": board.moves,
            "bounces": board.bounces,
            "lives_lost": board.lives_lost,
            "best_combo": board.best_combo,
        }

    def picks(self) -> dict[str, tuple[int, int]]:
        board = self.board
        carried = board.dropped[len(self.setup.items) :]
        bundles = {each: (board.offered.count(each), int(each in board.bundles)) for each in board.offered}
        return bundles | {item: (1, int(item in board.held)) for item in carried}

    def outcome(self) -> str:
        return "took the King" if self.board.has_won else lives.ENDINGS[self.board.ending]

    def summary(self) -> Fields:
        board = self.board
        if board.is_practice:
            return {"title": "Bounce practice", "line": f"Bounces: {board.bounces}.", "items": []}
        where = f"Chunk {board.chunk}, " if board.dials.chunks.enabled else ""
        story = self.outcome() if self.over else "ready" if board.began is None else "under way"
        line = f"{where}{story}."
        return {
            "title": f"Score {board.score:,}",
            "line": line[0].upper() + line[1:],
            "items": list(board.held),
        }

    def sequel(self) -> Fields | None:
        if not self.over or self.setup.practice:
            return None
        board, setup = self.board, self.setup
        record = {"runs": setup.runs + 1, "best": max(setup.best, 0 if board.is_edited else board.score)}
        return (
            setup.model_dump() | record | {"archetype": None, "pool": list(board.drafted), "practice": False}
        )

    def is_untouched(self) -> bool:
        return self.save() == KnightState(self.board.seed, self.first_dials, self.setup).save()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.setup, twin.first_dials, twin.board = self.setup, self.first_dials, object.__new__(Board)
        # The hand is shared: taking an item makes a new one.
        for name, value in zip(Board.__slots__, _BOARD_FIELDS(self.board), strict=True):
            setattr(twin.board, name, value.copy() if type(value) in MUTABLE else value)
        twin.board.set_pieces([Piece(*_PIECE_FIELDS(piece)) for piece in self.board.pieces.values()])
        return twin

    def salt(self, salt: int) -> None:
        board = self.board
        board.seed = fold(board.seed, salt)
        board.plan = sorted(board.plan, key=lambda entry: board.roll("salt"))

    def save(self) -> Fields:
        board = self.board
        return {
            name: value.copy() if type(value := getattr(board, name)) in MUTABLE else value for name in SAVED
        } | {
            "plan": [list(entry) for entry in board.plan],
            "pieces": [_named(piece) for piece in board.pieces.values()],
            "spots": [_named(spot) for spot in board.spots],
            "flights": [_named(flight) for flight in board.flights],
        }

    def load(self, fields: Fields) -> None:
        built: dict[str, Any] = {name: copy(fields[name]) for name in SAVED} | {
            "plan": [tuple(entry) for entry in fields["plan"]],
            "pieces": {row["id"]: Piece(**row) for row in fields["pieces"]},
            "spots": [Spot(**row) for row in fields["spots"]],
            "flights": [Flight(**row) for row in fields["flights"]],
        }
        dials = self.first_dials
        for name, value in built["edits"].items():
            dials = with_dial(dials, name, value)
        self.board = Board(dials, catalogue_of(dials), **built)

    def _apply_table(self, action: Fields) -> None:
        board = self.board
        if designer.is_a_tool(action):
            designer.use(board, action, self.setup.banned)
            if board.is_halted:
                clock.rout(board)
        elif list(action) == ["draft"] and board.began is None:
            names = [] if action["draft"] == [] else checked_pool(board.dials, action["draft"])
            draft.set_pool(board, names, self.setup.banned)
            board.is_drafting, board.offered, board.bundles, board.picked = False, [], [], []
            board.tell("draft", f"Drafted {len(board.pool)} items.")
        else:
            raise BadInput(f"{quoted(action)} is not open to the {board.form} now.")

    def _start(self) -> None:
        draft.close(self.board, self.setup.banned)
        clock.start(self.board)

    def _press(self, action: str) -> None:
        board = self.board
        if board.began is None:
            self._start()
        elif board.is_halted:
            if not board.dials.turns.enabled and board.now < board.last_beat_at + board.dials.king.finale_ms:
                return
            clock.go_on(board)
        if presses.can_press(board, action):
            clock.press(board, action)

    def _told(self) -> list[Event]:
        events, self.board.events = self.board.events, []
        return events


def _named(thing: Piece | Spot | Flight) -> Fields:
    """Less the fields that are at their defaults, so that a new one changes no old hash."""
    return {
        name: value for name, default in DEFAULTS[type(thing)] if (value := getattr(thing, name)) != default
    }
