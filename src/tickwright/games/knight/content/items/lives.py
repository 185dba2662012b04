"""Items that give, guard or avenge lives."""

from tickwright.games.knight.content.items import tags
from tickwright.games.knight.content.items.counters import Chance, EveryNBeats, EveryNthCapture
from tickwright.games.knight.content.items.entry import (
    COMMON,
    RARE,
    beats,
    captures,
    count,
    extra,
    item,
    lives,
    odds,
    squares,
    times,
)
from tickwright.games.knight.dials.waves import MOLE
from tickwright.games.knight.rules import grid
from tickwright.games.knight.rules.board import Board, Item
from tickwright.games.knight.rules.choosing import harmable
from tickwright.games.knight.rules.damage import (
    blast,
    capture_outright,
    damage,
    destroy,
    shoot,
    sweep,
    take_off,
)
from tickwright.games.knight.rules.drops import add_to_tray
from tickwright.games.knight.rules.grid import SQUARES, column_of
from tickwright.games.knight.rules.lives import ESCAPE, SKULL_LANDING, heal
from tickwright.games.knight.rules.march import will_march
from tickwright.games.knight.rules.pieces import AREA, KING, SKULL, Capture


@item("❤️", tags.TANK, weight=COMMON)
class Heart(Item):
    text = "Gain {gain:maximum life}, and heal {gain:life}."
    gain: int = lives(1, "One more mistake is forgiven.", "designed")

    def on_gained(self, board: Board) -> None:
        board.most_lives += self.gain
        heal(board, self.gain, self)


@item("💗", tags.TANK, tags.BEAT, weight=RARE)
class GrowingHeart(EveryNBeats):
    text = "Gain {gain:maximum life} and heal {gain:life}, every {every:beat}."
    every: int = beats(50, "About once for each spike.", "tuned")
    gain: int = lives(1, "As a Heart does.")

    def fire(self, board: Board) -> None:
        board.most_lives += self.gain
        heal(board, self.gain, self)


@item("🍖", tags.TANK)
class Meat(EveryNthCapture):
    text = "Heal {gain:life} every {every:nth} capture, by you or by an effect."
    every: int = captures(50, "Late in a run, captures come by the dozen.", "tuned")
    gain: int = lives(1, "A meal, and no feast.", "designed")

    def on_capture(self, board: Board, capture: Capture) -> None:
        self.advance(board)

    def can_fire(self, board: Board) -> bool:
        return board.lives < board.most_lives

    def fire(self, board: Board) -> None:
        heal(board, self.gain, self)


class Ward(EveryNBeats):
    """It stores charges, to spend in place of lives."""

    holds = 1

    def on_beat(self, board: Board) -> None:
        if board.notes.get(self.id, 0) < self.holds:
            self.advance(board)

    def fire(self, board: Board) -> None:
        board.notes[self.id] = board.notes.get(self.id, 0) + 1

    def stock(self, board: Board) -> int | None:
        return board.notes.get(self.id, 0)

    def spend(self, board: Board) -> bool:
        has_charge = board.notes.get(self.id, 0) > 0
        board.notes[self.id] = board.notes.get(self.id, 0) - has_charge
        return has_charge


@item("🛡️", tags.TANK, weight=COMMON)
class Shield(Ward):
    text = "Absorb 1 lost life, then recharge for {every:beat}."
    every: int = beats(45, "About once for each spike.", "tuned")

    def on_gained(self, board: Board) -> None:
        self.fire(board)

    def absorbs(self, board: Board, cause: str) -> bool:
        return self.spend(board)


@item("⚱️", tags.TANK, tags.BEAT)
class Urn(Ward):
    text = "Gain a charge every {every:beat}, up to {holds}. Each absorbs an escape."
    every: int = beats(24, "The length of a spike.", "designed")
    holds: int = count(3, "Calm chunks must not bank a whole run.")

    def excuses(self, board: Board, cause: str) -> bool:
        return cause == ESCAPE and self.spend(board)


@item("⛑️", tags.TANK)
class Helmet(Chance):
    text = "Lose no life on 1 in {one_in} landings on a skull."
    one_in: int = odds(2, "A slip is a gamble, and no longer a sure loss.", "designed")
    power: int = extra(2, "×", "A careful player seldom lands on a skull.")
    also = ("power", "A pawn that marches into you takes {power:times} damage.")

    def on_beat(self, board: Board) -> None:
        pawn = board.pawn_above()
        if self.power and pawn and not board.is_away and will_march(pawn, board.beat, board.now):
            damage(board, pawn, AREA, self, self.power)

    def excuses(self, board: Board, cause: str) -> bool:
        return cause == SKULL_LANDING and self.is_lucky(board)


@item("👼", tags.TANK, tags.REVENGE, weight=RARE)
class GuardianAngel(Item):
    text = "Clear the board and revive with {gain:life} when you die, once."
    gain: int = lives(2, "A second chance must outlast the next slip.")

    def stock(self, board: Board) -> int | None:
        return int(self.id not in board.notes)

    def revives(self, board: Board) -> bool:
        if self.id in board.notes:
            return False
        board.notes[self.id] = 1
        heal(board, self.gain, self)
        for pawn in sweep(board, SQUARES, self):
            if pawn.kind == KING:
                capture_outright(board, pawn, self)
            elif board.has(pawn):
                take_off(board, pawn, self, 0)
        for skull in [piece for piece in board.pieces.values() if piece.kind == SKULL]:
            destroy(board, skull)
        return True


@item("🧹", tags.BOARD, tags.TANK, weight=RARE)
class Broom(Item):
    text = "Destroy the skulls within {reach:square} of where you land."
    reach: int = squares(1, "The 8 around.", "designed")
    gain: int = extra(2, "captures", "A skull is mostly harmless where it stands.")
    also = ("gain", "Each adds {gain} to the tray.")

    def on_move(self, board: Board) -> None:
        for skull in [piece for piece in board.pieces.values() if piece.kind == SKULL]:
            if grid.distance(skull.square, board.knight) <= self.reach:
                shoot(board, skull.square, self)
                destroy(board, skull)
                add_to_tray(board, self.gain)


@item("🌋", tags.REVENGE, tags.AREA)
class Volcano(Item):
    text = "Deal {power:times} damage to the whole column in which you lose a life."
    power: int = times(2, "The pawns behind a leak are the next to escape.", "designed")

    def on_hurt(self, board: Board, square: int) -> None:
        blast(board, grid.column(column_of(square)), self, self.power)


@item("🩸", tags.REVENGE, tags.AREA)
class BloodDrop(Item):
    text = "Damage the pawns around your next {lasts:capture} after you lose a life."
    lasts: int = captures(3, "Enough to fight back out of a bad spot.", "designed")
    reach: int = extra(2, "squares", "Lives are lost seldom, so it must be felt.")
    also = ("reach", "Each reaches {reach:square}.")

    def stock(self, board: Board) -> int | None:
        return board.notes.get(self.id, 0)

    def on_hurt(self, board: Board, square: int) -> None:
        board.notes[self.id] = self.lasts

    def on_capture(self, board: Board, capture: Capture) -> None:
        if capture.by_knight and board.notes.get(self.id):
            board.notes[self.id] -= 1
            blast(board, grid.near(capture.square, self.reach), self)


@item("👿", tags.REVENGE, tags.SUMMON)
class Imp(Item):
    text = "Burn a random pawn for {power:times} damage each beat while you have 1 life."
    power: int = times(1, "Tooth and Steam already swell it at the last life.", "tuned")

    def on_beat(self, board: Board) -> None:
        if board.lives == 1 and (pawns := [pawn for pawn in harmable(board) if pawn.colour != MOLE]):
            blast(board, [board.pick(self.id, pawns).square], self, self.power)
