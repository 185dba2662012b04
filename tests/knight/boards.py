"""Boards drawn in text.

    N knight    1 to 9 a pawn of that health    c carrier    K King    x skull    A Ally    P pony

A colour goes after the health: `2a` is an armoured tank. The drawing is the board's top left corner, or
starts at the row `top`. Nothing else enters, and a beat takes one second.
"""

from functools import cache

from tickwright.core.registry import find_game
from tickwright.core.rules import Rules
from tickwright.core.run import Run
from tickwright.games.knight.content.items import ITEMS
from tickwright.games.knight.dials import waves
from tickwright.games.knight.rules import director, drops, pieces
from tickwright.games.knight.rules.board import NEVER
from tickwright.games.knight.rules.damage import damage_to
from tickwright.games.knight.rules.grid import SIDE, column_of, row_of, square_at

GAME = find_game("knight")
BEAT = 1000
PAGE = {
    **{"knight.column": 3, "knight.row": 7, "knight.lives": 3, "knight.damage": 1, "knight.combo_ms": 2500},
    **{"knight.transform_moves": 10, "knight.ally_damage": 1, "knight.route_hops": 4},
    **{"strike.bounce_ms": 130, "strike.stagger": 1, "strike.early_ms": 100, "strike.late_ms": 200},
    **{
        "strike.pull_back_ms": 200,
        "king.phases": 1,
        "king.toll": 0,
        "king.weakness": 1,
        "king.most_a_blow": 0,
    },
    **{"colours.heavy_lives": 2, "draft.fewest": 25, "draft.most": 30},
}
"""The numbers that the tests count on, whatever the defaults are tuned to."""
QUIET = {
    "beats.chunk_1": 200,
    "beat_ms.chunk_1": BEAT,
    "chunks.edges_from": 0,
    "chunks.shortest_beat_ms": 400,
}
QUIET |= {"tray.first": 99, "rescue.enabled": False, "king.enabled": False}
KINDS = {"c": pieces.CARRIER, "K": pieces.KING, "x": pieces.SKULL, "A": pieces.ALLY, "P": pieces.PONY}
COLOURS = {"a": waves.ARMOURED, "k": waves.SKITTISH, "e": waves.EMBER, "m": waves.MOLE}
COLOURS |= {"g": waves.GLUTTON, "t": waves.THIEF, "h": waves.HEAVY, "s": waves.STUBBORN}
COLOURS |= {"d": waves.DUELLIST}
CARGO = "broom"
SECOND_EFFECTS = {f"item.{name}.{kind.also[0]}": 0 for name, kind in ITEMS.items() if kind.also}
SECOND_EFFECTS["item.coin.gain"] = 0
"""Off on a drawn board, unless a test turns one on."""


@cache
def _preset(name):
    return Rules.choose(GAME, name, {})


def started(seed=0, dials=None, setup=None, preset="standard", bot=None, revision=None):
    rules = base = _preset(preset)
    if dials or revision:
        rules = Rules(GAME, base.values | GAME.dials.checked(dials or {}), revision or base.revision)
    return Run(rules, seed, setup or {}, bot)


def tuned(item, **dials):
    """An item's dials, by their full names."""
    return {f"item.{item}.{name}": value for name, value in dials.items()}


def of_type(events, kind):
    return [event for event in events if event["type"] == kind]


def picture(board):
    return [" ".join(_sign(board, square_at(column, row)) for column in range(SIDE)) for row in range(SIDE)]


class Drawn:
    """A run under way, from a drawing. Squares are (column, row)."""

    def __init__(self, drawing, *items, top=0, dials=None, seed=0, setup=None, revision=None):
        self.run = started(seed, PAGE | QUIET | SECOND_EFFECTS | (dials or {}), setup, revision=revision)
        self.run.act("start")
        self.events = []
        self._top, lines = top, [line.split() for line in drawing.strip().splitlines()]
        self._width, self._height = len(lines[0]), len(lines)
        self.state.plan.clear()
        self.state.next_entry_at = NEVER
        for piece in list(self.state.pieces.values()):
            self.state.remove(piece)
        signs = {(x, top + y): sign for y, line in enumerate(lines) for x, sign in enumerate(line)}
        self.state.knight = self.state.left = next(square_at(*at) for at in signs if signs[at] == "N")
        for at, sign in signs.items():
            if sign not in ".N":
                self.put(sign, *at)
        self.hold(*items)

    @property
    def state(self):
        return self.run.state.board

    def put(self, sign, column, row):
        kind, square = KINDS.get(sign, pieces.PAWN), square_at(column, row)
        health = {pieces.PAWN: sign[0], pieces.KING: self.state.dials.king.health}.get(kind, 1)
        piece = self.state.put(kind, square, int(health))
        piece.colour = COLOURS.get(sign[1:], "")
        piece.cargo = CARGO if kind == pieces.CARRIER else ""
        piece.special = "egg" if kind == pieces.ALLY else ""
        self.state.has_king_come |= kind == pieces.KING
        return piece

    def spawn(self, column, row, health=1):
        """As the director would, so that items can mark it."""
        self.state.signed.clear()
        director.spawn(self.state, pieces.PAWN, square_at(column, row), health)
        self._hear()
        return self.at(column, row)

    def hold(self, *items):
        for name in items:
            self.state.dropped.append(name)
            drops.hold(self.state, self.state.catalogue[name])
        self._hear()

    def act(self, action):
        self.events += self.run.act(action)
        return self

    def move(self, column, row):
        return self.act(f"move {column} {row}")

    def wait(self, ms):
        self.events += self.run.advance(self.run.time + ms)
        return self

    def beats(self, count=1):
        """To the very moment of a later beat."""
        for _ in range(count):
            self.wait(self.state.next_beat_at - self.run.time)
        return self

    def strike(self, column, row):
        """A move onto a tank, until the knight has landed."""
        self.move(column, row)
        while self.state.bounce_until > self.state.now and not self.run.over:
            self.wait(self.state.bounce_until - self.state.now)
        return self

    def at(self, column, row):
        return self.state.at[square_at(column, row)]

    @property
    def knight(self):
        return column_of(self.state.knight), row_of(self.state.knight)

    def reach(self):
        moves = [action.split()[1:] for action in self.run.actions() if action.startswith("move")]
        return [(int(column), int(row)) for column, row in moves]

    def row(self, number):
        return " ".join(_sign(self.state, square_at(column, number)) for column in range(self._width))

    def rows(self):
        """What stands in the frame of the drawing now."""
        return [self.row(self._top + number) for number in range(self._height)]

    def column(self, number):
        return " ".join(_sign(self.state, square_at(number, row)) for row in range(SIDE))

    def spots(self):
        return sorted((column_of(spot.square), row_of(spot.square)) for spot in self.state.spots)

    def damage_to(self, column, row, how=pieces.LANDING):
        return damage_to(self.state, self.at(column, row), how)

    def told(self, kind):
        return of_type(self.events, kind)

    def fired(self):
        return [event["item"] for event in self.told("fire")]

    def _hear(self):
        self.events += self.run.state.advance(self.run.time)


def _sign(board, square):
    piece = board.at[square]
    if piece is None:
        return "N" if square == board.knight else "."
    return next((sign for sign, kind in KINDS.items() if kind == piece.kind), str(piece.health))
