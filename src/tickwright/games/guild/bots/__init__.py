"""Guild masters. They read only what the view shows."""

from dataclasses import dataclass

from tickwright.games.guild import actions
from tickwright.games.guild.bots import relic_choice
from tickwright.games.guild.rules import riddles, sheets, stairs, treasury
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.priorities import NOTCHES
from tickwright.games.guild.state import GuildState
from tickwright.kit import Action, Bot, Wait, dial, switch

IDLE_WAIT = 1000
HEALER = "mender"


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
    second_class: int = dial(2, 1, 19, unit="notches", why="For a healer: one rank gives half of the art.")
    cursed: int = dial(1, 0, 11, unit="pieces", why="How many cursed pieces it lets one hero keep.")
    wears: bool = switch(True, why="Off, it leaves the relics as they are.")
    chooses: bool = switch(
        True, why="Off, it wears relics in the order of finding, until the slots are full."
    )
    deduces: bool = switch(True, why="Off, it honours a ghost only once the heroes have the answer.")
    detours: bool = switch(True, why="Off, it always goes straight down.")
    reserve: int = dial(15, 0, 999, unit="of each store", why="What it keeps back from a detour's toll.")
    spare_relics: int = dial(4, 0, 99, unit="relics", why="Unworn ones that it keeps, even when hungry.")


def _styles(delve: Delve) -> relic_choice.Styles:
    """By their main classes. How they really fight depends on the relics, so it could go round in circles."""
    styles = [sheets.build_of(delve, hero)[0].style for hero in delve.heroes]
    return tuple((name, styles.count(name) / len(styles)) for name in ("melee", "ranged", "caster"))


def _best_sets(delve: Delve) -> list[tuple[float, tuple[str, ...]]]:
    return relic_choice.best_sets(delve.dials, frozenset(delve.relics), _styles(delve))


class Purist(Master):
    about = "The steward, but it leaves each hero to one class."
    dials: Habits = Habits()

    def choose(self, state: GuildState, luck: int) -> Action | Wait:
        if state.delve.depth > self.dials.last_level:
            return {"type": "retire"}
        return self.order(state.delve) or Wait(state.time + self.dials.glance)

    def order(self, delve: Delve) -> Action | None:
        return (
            self._answer(delve)
            or self._wear(delve)
            or self._provide(delve)
            or self._uncurse(delve)
            or self._detour(delve)
        )

    def _answer(self, delve: Delve) -> Action | None:
        for riddle in delve.riddles:
            if riddle.is_known:
                return {"type": "answer", "riddle": riddle.id, "choice": riddle.answer}
            if self.dials.deduces or not riddle.is_ghost:
                possible = riddles.still_possible(riddle)
                if len(possible) == 1:
                    return {"type": "answer", "riddle": riddle.id, "choice": possible[0]}
        return None

    def _wear(self, delve: Delve) -> Action | None:
        if not self.dials.wears:
            return None
        if not self.dials.chooses:
            stowed = treasury.stowed(delve) if treasury.has_free_slot(delve) else ()
            return {"type": "wear", "relic": stowed[0]} if stowed else None
        _, wanted = max(_best_sets(delve)[: treasury.relic_slots(delve) + 1])
        missing = ""
        for name, is_worn in delve.relics.items():
            if is_worn and name not in wanted:
                return {"type": "stow", "relic": name}
            if not is_worn and name in wanted and (not missing or name < missing):
                missing = name
        return {"type": "wear", "relic": missing} if missing else None

    def _provide(self, delve: Delve) -> Action | None:
        stores, low = delve.stores, self.dials.low_stores
        is_short = stores["food"] < low or stores["water"] < low
        if (size := "lean" if is_short else "fair") != delve.rations:
            return {"type": "rations", "size": size}
        if treasury.why_no_courier(delve):
            return None
        if is_short and len(stowed := treasury.stowed(delve)) > self.dials.spare_relics:
            return {
                "type": "send",
                "relics": [relic_choice.least_useful(delve.dials, stowed, _styles(delve))],
            }
        is_due = is_short or stores["oil"] < low or len(delve.curios) >= self.dials.curios
        return actions.fullest_parcel(delve) if is_due else None

    def _detour(self, delve: Delve) -> Action | None:
        """Once the stairs are found, if it can spare the stores and has a use for the slot."""
        if not (self.dials.detours and delve.rooms[delve.exit].is_explored) or stairs.why_no_detour(delve):
            return None
        can_spare = min(delve.stores.values()) - stairs.toll(delve) >= self.dials.reserve
        has_use = len(delve.relics) > treasury.relic_slots(delve)
        return {"type": "detour"} if can_spare and has_use else None

    def _uncurse(self, delve: Delve) -> Action | None:
        for hero in delve.heroes:
            if hero.sheet.cursed > self.dials.cursed:
                newest = max(item.id for item in hero.gear.values() if item.is_cursed)
                return {"type": "allot", "item": newest, "hero": None}
        return None


class Steward(Purist):
    about = (
        "Gives each band a healer, chooses relics and detours, works ghosts and puzzles out "
        "from their clues, and keeps couriers running."
    )

    def order(self, delve: Delve) -> Action | None:
        return super().order(delve) or self._round_out(delve)

    def _round_out(self, delve: Delve) -> Action | None:
        """The most spirited hero of a band that has no healer learns a little of it."""
        if HEALER not in delve.classes:
            return None
        healed = {hero.band for hero in delve.heroes if HEALER in hero.bar}
        free = [hero for hero in delve.heroes if hero.band not in healed and len(hero.bar) == 1]
        if not free:
            return None
        hero, share = max(free, key=lambda each: each.sheet.attributes["spirit"]), self.dials.second_class
        return {"type": "bar", "hero": hero.id, "bar": {next(iter(hero.bar)): NOTCHES - share, HEALER: share}}


BOTS: dict[str, Bot] = {"idle": Idle(), "purist": Purist(), "steward": Steward()}
