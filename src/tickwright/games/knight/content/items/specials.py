"""Items that mark some pawns as they enter. A pawn bears one mark at most."""

from tickwright.games.knight.content.items import links, tags
from tickwright.games.knight.content.items.entry import COMMON, RARE, beats, captures, extra, item, odds
from tickwright.games.knight.dials.waves import DUELLIST
from tickwright.games.knight.rules.board import Board, Item
from tickwright.games.knight.rules.control import delay
from tickwright.games.knight.rules.damage import damage, sweep
from tickwright.games.knight.rules.drops import add_to_tray, send_carrier
from tickwright.games.knight.rules.grid import AROUND, within
from tickwright.games.knight.rules.hooks import SPECIALS_PERCENT, Perks
from tickwright.games.knight.rules.pieces import AREA, KING, Capture, Piece
from tickwright.kit import dial


class Marking(Item):
    makes = frozenset({links.SPECIALS, links.ODDS})
    one_in: int

    def on_spawn(self, board: Board, pawn: Piece) -> None:
        more = board.hand.perks[SPECIALS_PERCENT]
        rarity = max(self.one_in * 100 / (100 + more), 1) if more else self.one_in
        if not pawn.special and board.one_in(self.id, rarity):
            pawn.special = self.id
            board.sign(self, pawn.square)
            board.credit(SPECIALS_PERCENT)
            self.on_marked(pawn)

    def on_capture(self, board: Board, capture: Capture) -> None:
        if capture.pawn.special == self.id:
            self.on_harvest(board, capture.square)

    def on_marked(self, pawn: Piece) -> None: ...

    def on_harvest(self, board: Board, square: int) -> None: ...


@item("🌱", tags.HARVEST, tags.ECONOMY, weight=COMMON)
class Seedling(Marking):
    text = "Make 1 in {one_in} pawns a golden Special, which counts {worth} toward the tray."
    one_in: int = odds(15, "A find, and no routine.", "designed")
    worth: int = captures(5, "Most of an early tray.", "designed")

    def on_harvest(self, board: Board, square: int) -> None:
        board.sign(self, square)
        add_to_tray(board, self.worth - 1)


@item("🐌", tags.HARVEST, tags.TEMPO, weight=RARE)
class Snail(Marking):
    text = "Make 1 in {one_in} pawns a slimy Special, which marches every other beat."
    one_in: int = odds(8, "One or two on a full board.", "designed")

    def on_marked(self, pawn: Piece) -> None:
        pawn.is_slimy = True


@item("🦓", tags.PARITY, tags.HARVEST)
class Zebra(Marking):
    uses = frozenset({links.SQUARE_COLOUR})
    text = (
        "Make 1 in {one_in} pawns a striped Special. Capture it, and every square counts as both light and "
        "dark for {lasts:beat}."
    )
    one_in: int = odds(8, "Late in a run, the stripes seldom fade.", "designed")
    lasts: int = beats(8, "One turn of the Chequered Flag.", "designed")
    more: int = extra(1, "health", "So that it works before its partners come.")
    also = ("more", "Deal +{more} damage meanwhile.")

    def bonus(self, board: Board, pawn: Piece, how: str) -> int:
        return self.more * board.has_both_colours

    def on_harvest(self, board: Board, square: int) -> None:
        board.sign(self, square)
        board.both_colours_until = board.beat + self.lasts


@item("🍯", tags.HARVEST, tags.TEMPO)
class Honey(Marking):
    text = "Make 1 in {one_in} pawns a honeyed Special. The pawns around it march every other beat."
    one_in: int = odds(5, "Each slows a whole crowd.", "tuned")
    reach: int = dial(2, 1, 8, unit="squares", why="Where it splashes.", source="tuned", absent=1)
    stays: int = extra(4, "beats", "A slowed crowd is still a crowd.")
    also = ("stays", "Capture it to stagger those within {reach:square} for {stays:beat}.")

    def on_harvest(self, board: Board, square: int) -> None:
        for pawn in sweep(board, within(square, self.reach), self) if self.stays else ():
            delay(pawn, self.stays)

    def on_beat(self, board: Board) -> None:
        for honeyed in [pawn for pawn in board.foes() if pawn.special == self.id and board.beat % 2 == 1]:
            for pawn in board.foes_on(AROUND[honeyed.square]):
                pawn.skips_a_step |= pawn.kind != KING and pawn.colour != DUELLIST
                board.sign(self, honeyed.square)


@item("🎁", tags.HARVEST, tags.ECONOMY)
class Gift(Marking):
    text = "Make 1 in {one_in} pawns a wrapped Special. Capture it to send a carrier."
    one_in: int = odds(30, "A whole item is worth more than a late tray.", "tuned")

    def on_harvest(self, board: Board, square: int) -> None:
        board.sign(self, square)
        send_carrier(board)


@item("🍄", tags.HARVEST, tags.AREA, tags.BOARD)
class Mushroom(Marking):
    text = (
        "Make 1 in {one_in} pawns a mouldy Special. Capture it, and spores damage the 8 squares around each "
        "beat for {lasts:beat}."
    )
    ground = "spores"
    one_in: int = odds(10, "A patch is up most of the time in a spike.", "designed")
    lasts: int = beats(2, "Two rows march through it.", "designed")

    def on_harvest(self, board: Board, square: int) -> None:
        board.sign(self, square)
        for near in AROUND[square]:
            board.lay(self, near, self.lasts)

    def on_beat(self, board: Board) -> None:
        for pawn in board.foes_on([spot.square for spot in board.spots_of(self)]):
            damage(board, pawn, AREA, self)


@item("🐝", tags.HARVEST)
class Bee(Item):
    uses = frozenset({links.SPECIALS})
    text = "Make each Special come {percent}% more often."
    percent: int = dial(100, 1, 900, unit="%", why="It does nothing alone.", source="guessed")

    def perks(self) -> Perks:
        return {SPECIALS_PERCENT: self.percent}
