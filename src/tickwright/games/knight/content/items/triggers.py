"""Items that make other items fire more often."""

from tickwright.games.knight.content.items import links, tags
from tickwright.games.knight.content.items.entry import RARE, beats, captures, count, extra, item, odds
from tickwright.games.knight.rules.board import NEVER, Board, Item
from tickwright.games.knight.rules.choosing import hittable
from tickwright.games.knight.rules.damage import hit
from tickwright.games.knight.rules.hooks import (
    BEATS_OFF,
    CAPTURES_OFF,
    EFFECTS_COUNT,
    JACKPOT_ONE_IN,
    LUCK,
    Perks,
)


@item("🍀", tags.TRIGGERS, weight=RARE)
class Clover(Item):
    uses = frozenset({links.ODDS})
    text = "Gain +{luck} Luck."
    luck: int = count(1, "It counts most where the odds are already short.", "designed")
    one_in: int = extra(5, "1 in", "So that it works before any other odds come.")
    also = ("one_in", "Hit a random pawn on 1 in {one_in} beats.")

    def on_beat(self, board: Board) -> None:
        if self.one_in and (pawns := hittable(board)) and board.one_in(self.id, self.one_in):
            hit(board, board.pick("lucky pawn", pawns), self)

    def perks(self) -> Perks:
        return {LUCK: self.luck}


@item("🕰️", tags.TRIGGERS, tags.BEAT)
class OldClock(Item):
    uses = frozenset({links.BEAT_COUNTERS})
    text = "Shorten every beat counter by {shorter:beat}, to no less than 1."
    shorter: int = beats(2, "A quarter off the usual wait.", "designed")

    def perks(self) -> Perks:
        return {BEATS_OFF: self.shorter}


@item("🧮", tags.TRIGGERS)
class Abacus(Item):
    uses = frozenset({links.CAPTURE_COUNTERS})
    text = "Shorten every capture counter by {shorter:capture}, to no less than 1."
    shorter: int = captures(1, "A third off the usual wait.", "designed")

    def perks(self) -> Perks:
        return {CAPTURES_OFF: self.shorter}


@item("🎰", tags.TRIGGERS)
class SlotMachine(Item):
    uses = frozenset({links.CAPTURE_COUNTERS, links.BEAT_COUNTERS})
    text = "Keep an item fully charged on 1 in {one_in} of the times that it fires."
    one_in: int = odds(6, "It pays most on the slowest counters.", "designed")

    def perks(self) -> Perks:
        return {JACKPOT_ONE_IN: self.one_in}


@item("📯", tags.TRIGGERS, weight=RARE)
class Horn(Item):
    uses = frozenset({links.CAPTURE_COUNTERS})
    text = "Advance capture counters with captures by effects, as well as your own."
    most: int = extra(2, "captures", "Or shots set each other off until the board is bare.")
    also = ("most", "Up to {most} count each beat.")

    def perks(self) -> Perks:
        return {EFFECTS_COUNT: self.most or NEVER}
