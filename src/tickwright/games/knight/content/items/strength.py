"""Items that add to damage, or to what a strike does."""

from tickwright.games.knight.content.items import links, tags
from tickwright.games.knight.content.items.entry import (
    RARE,
    beats,
    captures,
    count,
    extra,
    health,
    item,
    ms,
    times,
)
from tickwright.games.knight.dials.waves import DUELLIST
from tickwright.games.knight.rules.board import Board, Item
from tickwright.games.knight.rules.cascade import combo_now
from tickwright.games.knight.rules.control import delay, stagger
from tickwright.games.knight.rules.damage import blast, launch, sweep
from tickwright.games.knight.rules.grid import within
from tickwright.games.knight.rules.hooks import REBOUNDS, STAGGER_BEATS, Perks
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
    makes = frozenset({links.OVERKILL})
    text = "Deal +{more} damage."
    more: int = health(1, "Doubles every effect at first, which is why it is rare.")


@item("🔨", tags.DAMAGE, weight=RARE)
class Hammer(Stronger):
    makes = frozenset({links.OVERKILL})
    text = "Deal +{more} damage to tanks."
    more: int = health(1, "The commonest tank falls to one blow.")

    def applies(self, board: Board, pawn: Piece, how: str) -> int:
        return pawn.is_tank


@item("🥊", tags.STRIKE, tags.DAMAGE, weight=RARE)
class Glove(Stronger):
    makes = frozenset({links.OVERKILL})
    text = "Deal +{more} damage on a strike."
    more: int = health(2, "More than Sword, as effects get none of it.")

    def applies(self, board: Board, pawn: Piece, how: str) -> int:
        return how == STRIKE


@item("🦷", tags.REVENGE, tags.DAMAGE)
class Tooth(Stronger):
    makes = frozenset({links.OVERKILL})
    text = "Deal +{more} damage while you have 1 life."
    more: int = health(2, "Cornered, one blow takes any pawn.")

    def applies(self, board: Board, pawn: Piece, how: str) -> int:
        return board.lives == 1


@item("😤", tags.REVENGE, tags.DAMAGE)
class Steam(Stronger):
    makes = frozenset({links.OVERKILL})
    text = "Deal +{more} damage for each missing life."
    more: int = health(1, "Each loss is some comfort.")

    def applies(self, board: Board, pawn: Piece, how: str) -> int:
        return board.most_lives - board.lives


@item("🏓", tags.STRIKE)
class Paddle(Stronger):
    text = "Deal +{more} damage for each earlier strike in the same bounce."
    more: int = health(1, "A long bounce ends faster and faster.", "designed")
    rebounds: int = extra(1, "strikes", "So that it works with no pawn to block.")
    also = ("rebounds", "With no pawn behind you, it bats you back at the tank {rebounds:time}.")

    def perks(self) -> Perks:
        return {REBOUNDS: self.rebounds}

    def applies(self, board: Board, pawn: Piece, how: str) -> int:
        return board.hits if how == STRIKE else 0


@item("🎵", tags.COMBO, tags.DAMAGE)
class Note(Stronger):
    makes = frozenset({links.OVERKILL, links.COMBOS})
    text = "Deal +{more} damage for every {per:capture} in the Combo, up to {most:time}."
    more: int = health(1, "A step that can be felt.", "designed")
    per: int = captures(4, "A short phrase.", "designed")
    most: int = count(2, "Late in a run, a Combo never ends.")

    def applies(self, board: Board, pawn: Piece, how: str) -> int:
        return min(combo_now(board) // self.per, self.most)


@item("🥋", tags.STRIKE, tags.DAMAGE)
class Gi(Item):
    makes = frozenset({links.OVERKILL})
    text = "Deal {power:times} damage to staggered pawns."
    power: int = times(2, "The second blow finishes it.", "designed")
    stays: int = extra(3, "beats", "Few tanks outlast a second blow anyway.")
    also = ("stays", "Tanks enter staggered for {stays:beat}.")

    def on_spawn(self, board: Board, pawn: Piece) -> None:
        if self.stays and pawn.is_tank:
            board.sign(self, pawn.square)
            delay(pawn, self.stays)

    def factor(self, board: Board, pawn: Piece, how: str) -> int:
        return self.power if pawn.staggered else 1


@item("🥁", tags.STRIKE, tags.BEAT)
class Drum(Item):
    makes = frozenset({links.OVERKILL})
    text = "Deal {power:times} damage on a strike that you launch within {window:s} of the beat."
    power: int = times(2, "Good time is worth a whole blow.", "designed")
    window: int = ms(100, "As close as a listener can keep.", "designed")

    def factor(self, board: Board, pawn: Piece, how: str) -> int:
        # The press is what a player times, and not the blow.
        pressed = board.leg_began if board.is_away else board.now
        off_beat = min(abs(pressed - board.last_beat_at), abs(board.next_beat_at - pressed))
        return self.power if how == STRIKE and off_beat <= self.window else 1


@item("🕸️", tags.STRIKE, tags.TEMPO, weight=RARE)
class Web(Item):
    text = "Lengthen each stagger by {longer:beat}."
    longer: int = beats(1, "Time to leave a tank and come back.", "designed")
    reach: int = extra(2, "squares", "One tank held for longer saves little.")
    also = ("reach", "A strike also staggers each pawn within {reach:square} of its target.")

    def on_strike(self, board: Board, pawn: Piece) -> None:
        for other in sweep(board, within(pawn.square, self.reach), self) if self.reach else ():
            if other.colour != DUELLIST:
                stagger(board, other)

    def perks(self) -> Perks:
        return {STAGGER_BEATS: self.longer}


@item("🔔", tags.STRIKE, tags.BEAT)
class Bell(Item):
    makes = frozenset({links.HITS})
    text = "Hit a pawn for {power:times} damage on the beat after it survives your strike."
    power: int = times(2, "The echo finishes most tanks.", "tuned")
    reach: int = extra(2, "squares", "One more blow on one tank saves a move at most.")
    also = ("reach", "The strike also damages the other pawns within {reach:square}.")

    def on_strike(self, board: Board, pawn: Piece) -> None:
        if not pawn.is_doomed:
            launch(board, pawn, self, 1, self.power)
        if self.reach:
            blast(board, [each for each in within(pawn.square, self.reach) if each != pawn.square], self)
