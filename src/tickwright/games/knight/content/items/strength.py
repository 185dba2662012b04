"""Items that add to damage, or to what a strike does."""

from tickwright.games.knight.content.items import tags
from tickwright.games.knight.content.items.entry import RARE, beats, captures, count, health, item, ms, times
from tickwright.games.knight.rules.board import Board, Item
from tickwright.games.knight.rules.cascade import combo_now
from tickwright.games.knight.rules.damage import launch
from tickwright.games.knight.rules.hooks import STAGGER_BEATS, Perks
from tickwright.games.knight.rules.pieces import STRIKE, Piece


class Stronger(Item):
    more: int

    def applies(self, board: Board, pawn: Piece, how: str) -> int:
        """How many times over."""
        return 1

    def bonus(self, board: Board, pawn: Piece, how: str) -> int:
        return self.more * self.applies(board, pawn, how)


@item("⚔️", tags.DAMAGE, weight=RARE)
class Sword(Stronger):
    text = "Deal +{more} damage."
    more: int = health(1, "Doubles every effect at first, which is why it is rare.")


@item("🔨", tags.DAMAGE, tags.TANK, weight=RARE)
class Hammer(Stronger):
    text = "Deal +{more} damage to tanks."
    more: int = health(1, "The commonest tank falls to one blow.")

    def applies(self, board: Board, pawn: Piece, how: str) -> int:
        return pawn.is_tank


@item("🥊", tags.DAMAGE, tags.STRIKE, weight=RARE)
class Glove(Stronger):
    text = "Deal +{more} damage on a strike."
    more: int = health(2, "More than Sword, as effects get none of it.")

    def applies(self, board: Board, pawn: Piece, how: str) -> int:
        return how == STRIKE


@item("🦷", tags.DAMAGE, tags.REVENGE)
class Tooth(Stronger):
    text = "Deal +{more} damage while you have 1 life."
    more: int = health(2, "Cornered, one blow takes any pawn.")

    def applies(self, board: Board, pawn: Piece, how: str) -> int:
        return board.lives == 1


@item("😤", tags.DAMAGE, tags.REVENGE)
class Steam(Stronger):
    text = "Deal +{more} damage for each missing life."
    more: int = health(1, "Each loss is some comfort.")

    def applies(self, board: Board, pawn: Piece, how: str) -> int:
        return board.most_lives - board.lives


@item("🏓", tags.STRIKE, tags.TANK)
class Paddle(Stronger):
    text = "Deal +{more} damage for each earlier strike on the same pawn since you last moved."
    more: int = health(1, "A long rally ends faster and faster.", "designed")

    def applies(self, board: Board, pawn: Piece, how: str) -> int:
        return board.rally_hits if how == STRIKE and board.rallied == pawn.id else 0


@item("🎵", tags.DAMAGE, tags.COMBO)
class Note(Stronger):
    text = "Deal +{more} damage for every {per:capture} in the Combo, up to {most:time}."
    more: int = health(1, "A step that can be felt.", "designed")
    per: int = captures(4, "A short phrase.", "designed")
    most: int = count(2, "Late in a run, a Combo never ends.")

    def applies(self, board: Board, pawn: Piece, how: str) -> int:
        return min(combo_now(board) // self.per, self.most)


@item("🥋", tags.STRIKE, tags.DAMAGE)
class Gi(Item):
    text = "Deal {power:times} damage to staggered pawns."
    power: int = times(2, "The second blow finishes it.", "designed")

    def factor(self, board: Board, pawn: Piece, how: str) -> int:
        return self.power if pawn.staggered else 1


@item("🥁", tags.STRIKE, tags.BEAT)
class Drum(Item):
    text = "Deal {power:times} damage on a strike within {window:s} of the beat."
    power: int = times(2, "Good time is worth a whole blow.", "designed")
    window: int = ms(100, "As close as a listener can keep.", "designed")

    def factor(self, board: Board, pawn: Piece, how: str) -> int:
        off_beat = min(board.now - board.last_beat_at, abs(board.next_beat_at - board.now))
        return self.power if how == STRIKE and off_beat <= self.window else 1


@item("🕸️", tags.STRIKE, tags.TEMPO, weight=RARE)
class Web(Item):
    text = "Lengthen each stagger by {longer:beat}."
    longer: int = beats(1, "Time to leave a tank and come back.", "designed")

    def perks(self) -> Perks:
        return {STAGGER_BEATS: self.longer}


@item("🔔", tags.STRIKE, tags.BEAT, tags.TANK)
class Bell(Item):
    text = "Hit a pawn for {power:times} damage on the beat after it survives your strike."
    power: int = times(1, "An echo of the blow.", "designed")

    def on_strike(self, board: Board, pawn: Piece) -> None:
        if not pawn.is_doomed:
            launch(board, pawn, self, 1, self.power)
