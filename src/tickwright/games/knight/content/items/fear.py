"""Items that send pawns back up the board."""

from tickwright.games.knight.content.items import links, tags
from tickwright.games.knight.content.items.counters import Aimed, EveryNBeats, EveryNthCapture
from tickwright.games.knight.content.items.entry import beats, captures, extra, item, squares
from tickwright.games.knight.rules import grid
from tickwright.games.knight.rules.board import Board, Item
from tickwright.games.knight.rules.choosing import hittable, lowest, movable
from tickwright.games.knight.rules.control import all_flee, delay, flee
from tickwright.games.knight.rules.damage import damage, hit, shoot, sweep
from tickwright.games.knight.rules.grid import AROUND, SIDE, SQUARES
from tickwright.games.knight.rules.pieces import AREA, HIT, KING, Capture, Piece


@item("👻", tags.FEAR, tags.STRIKE)
class Ghost(Item):
    text = "Make a pawn that survives your strike Flee {rows:row}."
    rows: int = squares(2, "A tank can be left for later.", "designed")
    power: int = extra(2, "×", "To send a tank out of reach unhurt only makes work.")
    also = ("power", "Hit it, and then the lowest pawn, for {power:times} damage.")

    def on_strike(self, board: Board, pawn: Piece) -> None:
        if pawn.kind != KING:
            shoot(board, pawn.square, self)
            flee(board, pawn, self.rows)
            if self.power:
                damage(board, pawn, HIT, self, self.power)
                if haunted := lowest(hittable(board)):
                    hit(board, haunted, self, self.power, pawn.square)


@item("🎃", tags.FEAR, name="Jack-o'-lantern")
class JackOLantern(Item):
    text = "Make the pawns on the 8 squares around a captured tank Flee {rows:row}."
    rows: int = squares(1, "Tanks fall often, late in a run.", "designed")
    stays: int = extra(2, "beats", "One row alone is soon marched again.")
    also = ("stays", "They are staggered for {stays:beat}.")

    def on_capture(self, board: Board, capture: Capture) -> None:
        if capture.pawn.is_tank and board.foes_on(AROUND[capture.square]):
            pawns = sweep(board, AROUND[capture.square], self)
            all_flee(board, pawns, self.rows)
            for pawn in pawns:
                delay(pawn, self.stays)


@item("📢", tags.FEAR, tags.BEAT)
class Loudspeaker(EveryNBeats):
    text = "Make the pawns on the 8 squares around you Flee {rows:row}, every {every:beat}."
    every: int = beats(8, "Room to breathe, now and then.", "designed")
    rows: int = squares(1, "One beat won back.", "designed")
    power: int = extra(1, "×", "A pawn beside the knight is out of its reach either way.")
    also = ("power", "They take {power:times} damage.")

    def can_fire(self, board: Board) -> bool:
        return bool(board.foes_on(AROUND[board.knight]))

    def fire(self, board: Board) -> None:
        pawns = sweep(board, AROUND[board.knight], self)
        all_flee(board, pawns, self.rows)
        for pawn in pawns * bool(self.power):
            damage(board, pawn, AREA, self, self.power)


@item("🌊", tags.TEMPO, tags.FEAR, tags.BEAT)
class Wave(EveryNBeats):
    text = "Make every pawn Flee {rows:row}, every {every:beat}."
    every: int = beats(16, "About once a chunk.", "designed")
    rows: int = squares(1, "One beat won back from all of them.", "designed")
    drowns: int = extra(3, "rows", "One beat won in a chunk is hardly felt.")
    also = ("drowns", "Those in the lowest {drowns:row} are damaged first.")

    def fire(self, board: Board) -> None:
        pawns = sweep(board, SQUARES, self)
        for pawn in [each for each in pawns if grid.row_of(each.square) >= SIDE - self.drowns]:
            damage(board, pawn, AREA, self)
        all_flee(board, pawns, self.rows)


class Scare(Aimed):
    rows: int

    def target(self, board: Board) -> Piece | None:
        return lowest(
            pawn for pawn in movable(board) if pawn.square >= SIDE and board.is_free(pawn.square - SIDE)
        )

    def fire_at(self, board: Board, pawn: Piece) -> None:
        shoot(board, pawn.square, self)
        flee(board, pawn, self.rows)


@item("🐕", tags.FEAR, tags.SUMMON, tags.BEAT)
class Dog(Scare, EveryNBeats):
    text = "Make the lowest pawn Flee {rows:row}, every {every:beat}."
    every: int = beats(8, "It barks at the worst moment now and then.", "designed")
    rows: int = squares(1, "One beat won back.", "designed")
    power: int = extra(1, "×", "One row in eight beats is hardly felt.")
    also = ("power", "It bites for {power:times} damage.")

    def fire_at(self, board: Board, pawn: Piece) -> None:
        super().fire_at(board, pawn)
        if self.power:
            damage(board, pawn, AREA, self, self.power)


@item("🎈", tags.TEMPO, tags.FEAR)
class Balloon(Scare, EveryNthCapture):
    text = "Lift the lowest pawn {rows:row}, every {every:nth} capture."
    every: int = captures(3, "It only buys time, so it fires often.", "designed")
    rows: int = squares(3, "Out of danger, and still in sight.")


@item("🌪️", tags.COMBO, tags.SUMMON, tags.FEAR)
class Tornado(Item):
    makes = frozenset({links.COMBOS})
    text = (
        "Raise a tornado at Combo {combo} or more. It chases the lowest pawn for {lasts:beat}, and makes "
        "those around it Flee {rows:row}."
    )
    ground = "tornado"
    combo: int = captures(5, "A Combo that takes some planning.", "designed")
    lasts: int = beats(8, "Long enough to cross the board.", "designed")
    rows: int = squares(2, "Scattered, and not merely held.")

    def on_capture(self, board: Board, capture: Capture) -> None:
        if board.combo >= self.combo and not board.spots_of(self):
            board.lay(self, capture.square, self.lasts)
            board.sign(self, capture.square)

    def on_beat(self, board: Board) -> None:
        for spot in board.spots_of(self):
            prey = lowest(movable(board))
            to = spot.square if prey is None else grid.toward(spot.square, prey.square)
            board.lift(spot)
            board.lay(self, to, spot.last_beat - board.beat)
            all_flee(board, sweep(board, [to, *AROUND[to]], self), self.rows)
