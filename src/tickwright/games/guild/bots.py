"""Guild masters. They read only what the view shows."""

from dataclasses import dataclass

from tickwright.core.dials import dial
from tickwright.core.game import Action, Bot, Wait
from tickwright.games.guild import orders
from tickwright.games.guild.rules import riddles, treasury
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.state import GuildState

IDLE_WAIT = 1000


class Idle(Bot):
    about = "Watches, and decides nothing."

    def choose(self, state: GuildState, luck: int) -> Action | Wait:
        return Wait(state.time + IDLE_WAIT)


@dataclass(frozen=True)
class Habits:
    glance: int = dial(60, 1, 9999, unit="ticks", why="A player looks up about twice a minute.")
    curios: int = dial(2, 1, 99, unit="curios", why="How many make a parcel worth its fee.")
    low_stores: int = dial(
        8, 0, 999, unit="of a store", why="Below this it tightens belts, and sends anything."
    )
    cursed: int = dial(1, 0, 11, unit="pieces", why="How many cursed pieces it lets one hero keep.")


class Steward(Bot):
    about = "Wears every relic, works ghosts and puzzles out from their clues, and keeps couriers running."
    dials: Habits = Habits()

    def choose(self, state: GuildState, luck: int) -> Action | Wait:
        delve = state.delve
        order = self._answer(delve) or self._wear(delve) or self._provide(delve) or self._uncurse(delve)
        return order or Wait(state.time + self.dials.glance)

    def _answer(self, delve: Delve) -> Action | None:
        for riddle in delve.riddles:
            possible = [riddle.answer] if riddle.is_known else riddles.still_possible(riddle)
            if len(possible) == 1:
                return {"type": "answer", "riddle": riddle.id, "choice": possible[0]}
        return None

    def _wear(self, delve: Delve) -> Action | None:
        stowed = sorted(name for name, is_worn in delve.relics.items() if not is_worn)
        return {"type": "wear", "relic": stowed[0]} if stowed and treasury.has_free_slot(delve) else None

    def _provide(self, delve: Delve) -> Action | None:
        is_short = min(delve.stores["food"], delve.stores["water"]) < self.dials.low_stores
        if (size := "lean" if is_short else "fair") != delve.rations:
            return {"type": "rations", "size": size}
        is_due = (
            is_short or delve.stores["oil"] < self.dials.low_stores or len(delve.curios) >= self.dials.curios
        )
        return orders.fullest_parcel(delve) if is_due else None

    def _uncurse(self, delve: Delve) -> Action | None:
        for hero in delve.heroes:
            if hero.sheet.cursed > self.dials.cursed:
                newest = max(item.id for item in hero.gear.values() if item.is_cursed)
                return {"type": "allot", "item": newest, "hero": None}
        return None


BOTS: dict[str, Bot] = {"idle": Idle(), "steward": Steward()}
