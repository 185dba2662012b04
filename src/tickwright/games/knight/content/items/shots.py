"""Items that hit from afar."""

from tickwright.games.knight.content.items import links, tags
from tickwright.games.knight.content.items.counters import Aimed, EveryNBeats, EveryNthCapture
from tickwright.games.knight.content.items.entry import COMMON, beats, captures, extra, item, times
from tickwright.games.knight.rules import grid
from tickwright.games.knight.rules.board import Board, Item
from tickwright.games.knight.rules.choosing import (
    closest,
    healthiest,
    highest,
    hittable,
    lowest,
    movable,
    until_a_skull,
)
from tickwright.games.knight.rules.damage import blast, capture_outright, damage_to, hit, launch, shoot, sweep
from tickwright.games.knight.rules.grid import LAST, SIDE, column_of, row_of
from tickwright.games.knight.rules.pieces import HIT, KING, Piece
from tickwright.kit import dial


class Shot(Aimed):
    makes = frozenset({links.HITS})
    power: int

    def fire_at(self, board: Board, pawn: Piece) -> None:
        hit(board, pawn, self, self.power)


class Pull(Aimed):
    def fire_at(self, board: Board, pawn: Piece) -> None:
        shoot(board, board.knight, self, pawn.square)
        capture_outright(board, pawn, self)


@item("🗡️", tags.PROJECTILE, tags.RANGED, weight=COMMON, is_showy=True)
class Dagger(Shot, EveryNthCapture):
    text = "Hit the closest pawn for {power:times} damage every {every:nth} capture."
    every: int = captures(3, "The commonest shot. At 2, Horn and Abacus make it clear the board.", "tuned")
    power: int = times(1, "As much as a landing.")

    def target(self, board: Board) -> Piece | None:
        return closest(hittable(board), board.knight)


@item("⚡", tags.RANGED, is_showy=True)
class Lightning(Shot, EveryNthCapture):
    makes = frozenset({links.OVERKILL})
    text = "Hit the lowest pawn for {power:times} damage every {every:nth} capture."
    every: int = captures(4, "Rarer than Dagger: it takes the pawn that matters most.", "tuned")
    power: int = times(2, "A bolt should finish a light tank.")

    def target(self, board: Board) -> Piece | None:
        return lowest(hittable(board))


@item("🏹", tags.RANGED, tags.PROJECTILE)
class Bow(Shot, EveryNthCapture):
    makes = frozenset({links.OVERKILL})
    text = "Hit the highest pawn for {power:times} damage every {every:nth} capture."
    every: int = captures(4, "It thins what has not yet arrived.", "designed")
    power: int = times(2, "Makes up for taking the least urgent pawn.")

    def target(self, board: Board) -> Piece | None:
        return highest(hittable(board))


@item("☁️", tags.SUMMON, tags.RANGED, tags.BEAT, weight=COMMON, is_showy=True)
class Cloud(Shot, EveryNBeats):
    makes = frozenset({links.OVERKILL})
    text = "Follow a pawn, and hit it for {power:times} damage every {every:beat}."
    every: int = beats(5, "Slow enough to watch it gather.", "designed")
    power: int = times(2, "A bolt should finish a light tank.")

    def watching(self, board: Board) -> Piece | None:
        return board.pieces.get(board.notes.get(self.id, 0))

    def target(self, board: Board) -> Piece | None:
        pawn = self.watching(board)
        if pawn is None or pawn.is_doomed:
            pawn = highest(hittable(board))
            board.notes[self.id] = pawn.id if pawn else 0
        return pawn

    def on_beat(self, board: Board) -> None:
        self.target(board)
        self.advance(board)


@item("☄️", tags.RANGED, tags.PROJECTILE, tags.BEAT, is_showy=True)
class Comet(Aimed, EveryNBeats):
    makes = frozenset({links.OVERKILL, links.HITS})
    text = (
        "Mark the healthiest pawn every {every:beat}, and hit it for {power:times} damage {falls:beat} later."
    )
    every: int = beats(8, "An event, and no drizzle.", "designed")
    power: int = times(3, "It takes any pawn on the menu.")
    falls: int = beats(1, "Time to see the mark and go elsewhere.")

    def target(self, board: Board) -> Piece | None:
        return healthiest(pawn for pawn in hittable(board) if row_of(pawn.square) + self.falls <= SIDE - 1)

    def fire_at(self, board: Board, pawn: Piece) -> None:
        launch(board, pawn, self, self.falls, self.power)


@item("🧲", tags.AUTO, tags.RANGED, tags.FEAR, weight=COMMON, is_showy=True)
class Magnet(Pull, EveryNthCapture):
    text = "Pull in and capture the lowest pawn that one hit would take, every {every:nth} capture."
    every: int = captures(4, "It never wastes its charge on a tank.", "tuned")

    def target(self, board: Board) -> Piece | None:
        return lowest(pawn for pawn in movable(board) if damage_to(board, pawn, HIT) >= pawn.health)


@item("🎣", tags.AUTO, tags.RANGED)
class FishingPole(Pull, EveryNthCapture):
    text = "Reel in and capture the lowest pawn, whatever its health, every {every:nth} capture."
    every: int = captures(6, "Rarer than Magnet: no health is too much for it.", "designed")

    def target(self, board: Board) -> Piece | None:
        return lowest(movable(board))


@item("🪃", tags.PROJECTILE, tags.RANGED, tags.AREA, is_showy=True)
class Boomerang(EveryNthCapture):
    makes = frozenset({links.HITS})
    text = "Hit each pawn on the fuller side of your row twice, out and back, every {every:nth} capture."
    every: int = captures(5, "A whole row is a large prize.", "designed")

    def fire(self, board: Board) -> None:
        lanes = [until_a_skull(board, grid.ray(board.knight, across, 0)) for across in (-1, 1)]
        out = max(lanes, key=lambda lane: (len(board.foes_on(lane)), len(lane)))
        for lane in (out, out[::-1]):
            blast(board, lane, self, how=HIT)


@item("🦅", tags.SUMMON, tags.AREA)
class Eagle(EveryNthCapture):
    text = "Capture every pawn in the fullest column, every {every:nth} capture."
    every: int = captures(24, "It clears up to a whole column.", "designed")
    reach: int = extra(1, "columns", "One column seldom holds more than two.")
    also = ("reach", "It sweeps {reach:column} on each side too.")

    def can_fire(self, board: Board) -> bool:
        return bool(movable(board))

    def fire(self, board: Board) -> None:
        columns = [column_of(pawn.square) for pawn in movable(board)]
        fullest = max(range(SIDE), key=columns.count)
        swept = [square for square in grid.SQUARES if abs(column_of(square) - fullest) <= self.reach]
        for pawn in sweep(board, swept, self):
            capture_outright(board, pawn, self)


@item("🐈", tags.SUMMON, tags.BEAT)
class Cat(Aimed, EveryNBeats):
    text = "Capture the pawn nearest a side, whatever its health, every {every:beat}."
    every: int = beats(12, "The sides are where a knight is weakest.", "designed")

    def target(self, board: Board) -> Piece | None:
        pawns = sorted(movable(board), key=lambda pawn: -pawn.square)
        return min(pawns, key=lambda p: min(column_of(p.square), LAST - column_of(p.square)), default=None)

    def fire_at(self, board: Board, pawn: Piece) -> None:
        shoot(board, pawn.square, self, pawn.square)
        capture_outright(board, pawn, self)


@item("🪦", tags.FEAR, tags.RANGED)
class Headstone(Item):
    uses = frozenset({links.HITS})
    text = "Capture a tank that a hit leaves below {percent}% of its health."
    percent: int = dial(50, 1, 100, unit="%", why="Saves the last blow.")
    buries: int = extra(1, "pawns", "Few tanks outlast a hit and are left so low.")
    also = ("buries", "Each beat it also captures up to {buries:wounded tank}.")

    def on_beat(self, board: Board) -> None:
        for _ in range(self.buries):
            if pawn := lowest(each for each in movable(board) if each.health < each.full):
                shoot(board, pawn.square, self, pawn.square)
                capture_outright(board, pawn, self)

    def on_damage(self, board: Board, pawn: Piece, amount: int, how: str, source: Item | None) -> None:
        if how == HIT and pawn.kind != KING and 100 * pawn.health < self.percent * pawn.full:
            capture_outright(board, pawn, self)
