"""Items that make other items fire more often."""

from tickwright.games.knight.content.items import tags
from tickwright.games.knight.content.items.entry import RARE, beats, captures, count, item, odds
from tickwright.games.knight.rules.board import Item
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
    text = "Gain +{luck} Luck."
    luck: int = count(1, "It counts most where the odds are already short.", "designed")

    def perks(self) -> Perks:
        return {LUCK: self.luck}


@item("🕰️", tags.TRIGGERS, tags.BEAT)
class OldClock(Item):
    text = "Shorten every beat counter by {shorter:beat}, to no less than 1."
    shorter: int = beats(2, "A quarter off the usual wait.", "designed")

    def perks(self) -> Perks:
        return {BEATS_OFF: self.shorter}


@item("🧮", tags.TRIGGERS)
class Abacus(Item):
    text = "Shorten every capture counter by {shorter:capture}, to no less than 1."
    shorter: int = captures(1, "A third off the usual wait.", "designed")

    def perks(self) -> Perks:
        return {CAPTURES_OFF: self.shorter}


@item("🎰", tags.TRIGGERS)
class SlotMachine(Item):
    text = "Keep a counter full 1 in {one_in} times that it fires."
    one_in: int = odds(6, "It pays most on the slowest counters.", "designed")

    def perks(self) -> Perks:
        return {JACKPOT_ONE_IN: self.one_in}


@item("📯", tags.TRIGGERS, tags.AUTO, weight=RARE)
class Horn(Item):
    text = "Advance capture counters with captures by effects, as well as your own."

    def perks(self) -> Perks:
        return {EFFECTS_COUNT: 1}
