"""Guild masters. They read only what the view shows."""

from dataclasses import dataclass

from tickwright.games.guild import actions
from tickwright.games.guild.rules import riddles, treasury
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.priorities import NOTCHES
from tickwright.games.guild.state import GuildState
from tickwright.kit import Action, Bot, Wait, dial

IDLE_WAIT = 1000
NEEDED = {"warden": "constitution", "mender": "spirit"}
"""What no band should lack, and what marks out the hero to learn it."""


class Master(Bot):
    def play_out(self, state: GuildState, luck: int) -> None:
        """It makes no move here. A run that takes this path has no onlooker, and so needs no events."""
        state.delve.is_watched = False


class Idle(Master):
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
    last_level: int = dial(9999, 1, 9999, unit="level", why="It retires after this, so that games compare.")
    second_class: int = dial(6, 1, 19, unit="notches", why="What it gives a class that a band lacks.")
    cursed: int = dial(1, 0, 11, unit="pieces", why="How many cursed pieces it lets one hero keep.")


class Purist(Master):
    about = "The steward, but it leaves each hero to one class."
    dials: Habits = Habits()

    def choose(self, state: GuildState, luck: int) -> Action | Wait:
        if state.delve.depth > self.dials.last_level:
            return {"type": "retire"}
        return self.order(state.delve) or Wait(state.time + self.dials.glance)

    def order(self, delve: Delve) -> Action | None:
        return self._answer(delve) or self._wear(delve) or self._provide(delve) or self._uncurse(delve)

    def _answer(self, delve: Delve) -> Action | None:
        for riddle in delve.riddles:
            possible = [riddle.answer] if riddle.is_known else riddles.still_possible(riddle)
            if len(possible) == 1:
                return {"type": "answer", "riddle": riddle.id, "choice": possible[0]}
        return None

    def _wear(self, delve: Delve) -> Action | None:
        if all(delve.relics.values()) or not treasury.has_free_slot(delve):
            return None
        return {"type": "wear", "relic": min(name for name, is_worn in delve.relics.items() if not is_worn)}

    def _provide(self, delve: Delve) -> Action | None:
        stores, low = delve.stores, self.dials.low_stores
        is_short = stores["food"] < low or stores["water"] < low
        if (size := "lean" if is_short else "fair") != delve.rations:
            return {"type": "rations", "size": size}
        is_due = is_short or stores["oil"] < low or len(delve.curios) >= self.dials.curios
        return actions.fullest_parcel(delve) if is_due else None

    def _uncurse(self, delve: Delve) -> Action | None:
        for hero in delve.heroes:
            if hero.sheet.cursed > self.dials.cursed:
                newest = max(item.id for item in hero.gear.values() if item.is_cursed)
                return {"type": "allot", "item": newest, "hero": None}
        return None


class Steward(Purist):
    about = (
        "Gives each band a guard and a healer, wears every relic, works ghosts and puzzles out from their "
        "clues, and keeps couriers running."
    )

    def order(self, delve: Delve) -> Action | None:
        return super().order(delve) or self._round_out(delve)

    def _round_out(self, delve: Delve) -> Action | None:
        learned = {(hero.band, name) for hero in delve.heroes for name in hero.bar}
        for band in range(len(delve.bands)):
            for name, attribute in NEEDED.items():
                if (band, name) in learned or name not in delve.classes:
                    continue
                members = [hero for hero in delve.heroes if hero.band == band]
                if free := [
                    hero for hero in members if len(hero.bar) == 1 and hero.bar.keys().isdisjoint(NEEDED)
                ]:
                    hero = max(free, key=lambda each: each.sheet.attributes[attribute])
                    share = self.dials.second_class
                    bar = {next(iter(hero.bar)): NOTCHES - share, name: share}
                    return {"type": "bar", "hero": hero.id, "bar": bar}
        return None


BOTS: dict[str, Bot] = {"idle": Idle(), "purist": Purist(), "steward": Steward()}
