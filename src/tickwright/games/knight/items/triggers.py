"""Items that make other items fire more often."""

from tickwright.games.knight.items import tags
from tickwright.games.knight.items.entry import (
    DESIGNED,
    RARE,
    beats,
    captures,
    count,
    item,
    odds,
)
from tickwright.games.knight.rules.item import (
    BEATS_OFF,
    CAPTURES_OFF,
    EFFECTS_COUNT,
    JACKPOT_ONE_IN,
    LUCK,
    Item,
    Perks,
)


@item("🍀", tags.TRIGGERS, text="Gain +{luck} Luck.", weight=RARE)
class Clover(Item):
    luck: int = count(1, "It counts most where the odds are already short.", DESIGNED)

    def perks(self) -> Perks:
        return {LUCK: self.luck}


@item("🕰️", tags.TRIGGERS, tags.BEAT, text="Shorten every Beat counter by {shorter}.")
class OldClock(Item):
    shorter: int = beats(2, "A quarter off the usual wait.", DESIGNED)

    def perks(self) -> Perks:
        return {BEATS_OFF: self.shorter}


@item("🧮", tags.TRIGGERS, text="Shorten every Capture counter by {shorter}.")
class Abacus(Item):
    shorter: int = captures(1, "A third off the usual wait.", DESIGNED)

    def perks(self) -> Perks:
        return {CAPTURES_OFF: self.shorter}


@item("🎰", tags.TRIGGERS, text="Fire a counter without resetting it, 1 time in {one_in}.")
class SlotMachine(Item):
    one_in: int = odds(6, "It pays most on the slowest counters.", DESIGNED)

    def perks(self) -> Perks:
        return {JACKPOT_ONE_IN: self.one_in}


@item("📯", tags.TRIGGERS, tags.AUTO, text="Advance counters with Captures by effects too.", weight=RARE)
class Horn(Item):
    def perks(self) -> Perks:
        return {EFFECTS_COUNT: 1}
