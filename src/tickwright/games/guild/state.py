"""Lantern Guild behind the game protocol."""

from copy import copy
from typing import Self

from tickwright.games.guild import actions
from tickwright.games.guild.content import CONTENT, NOTES, TALLIES
from tickwright.games.guild.content.modifiers import NEUTRAL
from tickwright.games.guild.dials import Dials
from tickwright.games.guild.rules import copying, floors, gear, headstart, sheets, systems, treasury
from tickwright.games.guild.rules.delve import STORES, Delve
from tickwright.games.guild.setup import Setup
from tickwright.games.guild.view import manual, party, view_of, waiting
from tickwright.kit import (
    Action,
    BadInput,
    Event,
    Fields,
    IllegalAction,
    Metrics,
    Saver,
    State,
    fold,
    unknown,
)

SAVER = Saver(Delve, unsaved=("dials", "events", "routes", "builds", "gear_stats", "is_watched"))
ALWAYS_SAVED = frozenset(CONTENT.original["modifiers"])
LATER_FIELDS: Fields = {
    "is_detour": False, "wants_detour": False, "leaves_at": -1, "boldness": 0.0, "house": "", "founding": "",
    "departed": [], "notes": {}, "falls": {}, "falls_without": {},
    "tally_above": {}, "lost_camps": [], "relic_finds": [],
}  # fmt: skip
"""What an older snapshot lacks."""
FIRST_CALLINGS = ("warden", "mender", "mage", "duellist", "bard", "archer")
"""Bands take heroes in turn, so this order gives each a front line and a helper."""


class GuildState(State):
    def __init__(self, seed: int, dials: Dials, setup: Setup) -> None:
        self._setup, self._sheets = setup, party.Sheets()
        opened = [name for name, own in dials.classes.items() if own.opens_at <= len(setup.collection)]
        classes = [
            name for name in dials.classes if name in opened + setup.classes and name not in setup.without
        ]
        _require_content(dials, setup, classes)
        callings = [name for name in setup.classes or FIRST_CALLINGS if name in classes] or classes
        stores = {name: min(getattr(dials.needs, name), dials.needs.most) for name in STORES}
        self.delve = delve = Delve(
            dials, seed, classes, callings, stores, [*setup.collection], [*setup.badges]
        )
        delve.relics, delve.met = dict.fromkeys(setup.relics, True), dict.fromkeys(setup.relics, 1)
        delve.tally["collected"] = len(setup.collection)
        sheets.reset_modifiers(delve)
        floors.enter(delve, setup.depth)
        headstart.catch_up(delve)
        self._told()

    @property
    def time(self) -> int:
        return self.delve.time

    @property
    def over(self) -> bool:
        return bool(self.delve.ending)

    def actions(self) -> list[Action]:
        return [] if self.over else actions.usual(self.delve)

    def apply(self, action: Action) -> list[Event]:
        if self.over:
            raise IllegalAction("the game is over.")
        actions.obey(self.delve, action)
        return self._told()

    def advance(self, to: int) -> list[Event]:
        systems.run_until(self.delve, to)
        return self._told()

    def next_change(self) -> int | None:
        return None if self.over else self.time + 1

    def decisions(self) -> list[str]:
        return [each["key"] for each in waiting.decisions(self.delve)]

    def _told(self) -> list[Event]:
        events, self.delve.events = self.delve.events, []
        return events

    def view(self, *, reveal: bool = False) -> Fields:
        view = view_of(self.delve, manual.manual(self.delve.dials), self._sheets, reveal=reveal)
        return view | {"teaches": self._setup.games == 0}

    def metrics(self) -> Metrics:
        delve = self.delve
        return {
            **{name: delve.tally.get(name, 0) for name in TALLIES},
            **{name: delve.notes.get(name, 0) for name in NOTES},
            **delve.stores,
            "gear_power": sum(
                gear.stats(delve, item).power for hero in delve.heroes for item in hero.gear.values()
            ),
            "spare_relics": len(delve.relics) - treasury.relic_slots(delve),
            "ticks": delve.time,
            "won": int(delve.ending == floors.WON),
            "longest_stall": max(delve.longest_stall, delve.time - delve.progress_at),
            **{
                f"{kind}_met": len(delve.met.keys() & getattr(delve.dials, kind))
                for kind in ("classes", "relics", "hauntings")
            },
        }

    def picks(self) -> dict[str, tuple[int, int]]:
        return {name: (offers, self.delve.taken.get(name, 0)) for name, offers in self.delve.offered.items()}

    def outcome(self) -> str:
        return self.delve.ending or "unfinished"

    def summary(self) -> Fields:
        delve = self.delve
        title = f"Level {delve.depth}: {delve.ending}" if delve.ending else f"Level {delve.depth}"
        return {"title": title, "line": ", ".join(hero.name for hero in delve.heroes)}

    def sequel(self) -> Fields | None:
        delve = self.delve
        return {"games": self._setup.games + 1, "collection": [*delve.collection], "badges": [*delve.badges]}

    def earned(self) -> Fields | None:
        delve, setup = self.delve, self._setup
        return self.sequel() if (delve.collection, delve.badges) != (setup.collection, setup.badges) else None

    def copy(self) -> Self:
        twin = copy(self)
        twin.delve, twin._sheets = copying.copy_of(self.delve), copy(self._sheets)
        return twin

    def salt(self, salt: int) -> None:
        self.delve.seed, self.delve.key = fold(self.delve.seed, salt), fold(self.delve.key, salt)

    def save(self) -> Fields:
        """A newer modifier is left out until something moves it, so that it changes no old hash."""
        fields = SAVER.save(self.delve)
        moved = fields.pop("modifiers").items()
        return fields | {
            "levers": {name: n for name, n in moved if name in ALWAYS_SAVED or n != NEUTRAL[name]}
        }

    def load(self, fields: Fields) -> None:
        fields = LATER_FIELDS | fields | {"modifiers": NEUTRAL | fields["levers"]}
        self.delve, self._sheets = SAVER.load(fields, dials=self.delve.dials), party.Sheets()


def _require_content(dials: Dials, setup: Setup, classes: list[str]) -> None:
    """A replay names its own content, and one that was edited by hand may name too little."""
    ranks = {CONTENT.monsters[name].is_boss for name in dials.monsters}
    if not (classes and dials.hauntings and ranks == {True, False}):
        raise BadInput("a game needs a class to take, a haunting, a monster and a boss.")
    if not (dials.revision < 2 or (dials.gear.things and dials.gear.gems)):
        raise BadInput("a game needs a thing to wear, and a gem.")
    if newer := [name for name in setup.relics if name not in dials.relics]:
        raise unknown("relic", newer[0], dials.relics)
