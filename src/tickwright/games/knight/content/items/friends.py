"""Items that put pieces of your own on the board."""

from tickwright.games.knight.content.items import tags
from tickwright.games.knight.content.items.counters import Counter, EveryNBeats, EveryNthCapture
from tickwright.games.knight.content.items.entry import RARE, beats, captures, count, extra, health, item
from tickwright.games.knight.rules import grid
from tickwright.games.knight.rules.allies import convert, summon
from tickwright.games.knight.rules.board import Board, Item
from tickwright.games.knight.rules.choosing import lowest, movable
from tickwright.games.knight.rules.damage import blast, capture_outright, destroy
from tickwright.games.knight.rules.grid import KNIGHTS_MOVES, LAST, SIDE, row_of
from tickwright.games.knight.rules.hooks import CHAIN, Perks
from tickwright.games.knight.rules.knight import capturable_from
from tickwright.games.knight.rules.pieces import DECOY, PAWN, PONY, Capture, Piece


class Hatching(Counter):
    strength: int

    def can_fire(self, board: Board) -> bool:
        return any(map(board.is_free, grid.row(LAST)))

    def fire(self, board: Board) -> None:
        summon(board, self, self.strength)


@item("🥚", tags.SUMMON, tags.BEAT, is_showy=True)
class Egg(Hatching, EveryNBeats):
    text = "Summon an Ally with {strength} health every {every:beat}."
    every: int = beats(7, "One is on the board for most of the time.", "tuned")
    strength: int = health(2, "It outlives a plain pawn.")


@item("🐤", tags.SUMMON, is_showy=True)
class Chick(EveryNthCapture):
    text = (
        "Turn the pawn of every {every:nth} capture, by you or by an effect, into an Ally with {strength} "
        "health. That capture scores nothing."
    )
    every: int = captures(12, "A flock, once captures come fast.", "designed")
    strength: int = health(2, "It outlives a plain pawn.")
    reach: int = extra(2, "squares", "It must win back the score that it cost.")
    also = ("reach", "Each beat it damages the pawns within {reach:square} of it.")

    def on_beat(self, board: Board) -> None:
        for ally in [each for each in board.friends_by_id.values() if self.reach and each.special == self.id]:
            if board.foes_on(near := grid.within(ally.square, self.reach)):
                blast(board, near, self)

    def score_factor(self, board: Board, capture: Capture) -> int:
        return int(not self._is_due(board, capture))

    def on_capture(self, board: Board, capture: Capture) -> None:
        is_due = self._is_due(board, capture)
        board.charges[self.id] = board.charges.get(self.id, 0) + 1
        if is_due:
            self.use_charge(board)
            convert(board, self, capture.square, self.strength)

    def _is_due(self, board: Board, capture: Capture) -> bool:
        charge = board.charges.get(self.id, 0) + 1 + board.hand.perks[self.shortened_by]
        return charge >= self.every and capture.pawn.kind == PAWN


@item("🐴", tags.SUMMON, tags.BEAT, weight=RARE, is_showy=True)
class Pony(EveryNBeats):
    text = (
        "Call a second knight after {every:beat}. It takes pawns with 1 health, and leaves after "
        "{takes:capture} or {stays:beat}."
    )
    every: int = beats(6, "A guest, and no lodger.")
    takes: int = captures(4, "A good part of an early chunk.", "designed")
    stays: int = beats(16, "It must not wait for ever among tanks.")

    def can_fire(self, board: Board) -> bool:
        return bool(self._prey(board)) and any(map(board.is_free, grid.row(LAST)))

    def fire(self, board: Board) -> None:
        square = board.pick(self.id, [square for square in grid.row(LAST) if board.is_free(square)])
        board.put(PONY, square, self.takes).special = self.id
        board.notes[self.id] = board.beat + self.stays
        board.sign(self, square)

    def on_beat(self, board: Board) -> None:
        pony = next((piece for piece in board.friends_by_id.values() if piece.kind == PONY), None)
        if pony is None:
            self.advance(board)
        elif pony.health == 0 or board.beat > board.notes[self.id]:
            destroy(board, pony)
        else:
            self._trot(board, pony)

    def _prey(self, board: Board) -> list[Piece]:
        return [pawn for pawn in movable(board) if pawn.health == 1]

    def _trot(self, board: Board, pony: Piece) -> None:
        prey = self._prey(board)
        reach = [to for to in KNIGHTS_MOVES[pony.square] if to not in (board.knight, board.far)]
        if pawn := lowest(each for each in prey if each.square in reach):
            capture_outright(board, pawn, self)
            board.shift(pony, pawn.square)
            pony.health -= 1
        elif free := [square for square in reach if board.is_free(square)]:
            # By its next turn they will have marched.
            ahead = [each.square + SIDE for each in prey]
            board.shift(
                pony,
                max(
                    free,
                    key=lambda to: (sum(each in KNIGHTS_MOVES[to] for each in ahead), -abs(row_of(to) - 4)),
                ),
            )


@item("🪆", tags.AUTO, tags.SUMMON, tags.COMBO)
class Doll(Item):
    text = "Gain +{hops} Chain. When a Chain runs out of pawns, a decoy worth no score bridges one gap."
    hops: int = count(1, "So that it works without Link.")

    def perks(self) -> Perks:
        return {CHAIN: self.hops}

    def bridge(self, board: Board) -> Piece | None:
        for square in reversed(KNIGHTS_MOVES[board.knight]):
            if board.is_free(square) and capturable_from(board, square):
                board.sign(self, square)
                return board.put(DECOY, square)
        return None
