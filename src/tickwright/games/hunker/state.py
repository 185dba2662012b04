"""Hunker behind the game protocol: its questions, metrics and saving."""

from copy import copy
from typing import Self

from tickwright.games.hunker import actions
from tickwright.games.hunker.dials import Dials
from tickwright.games.hunker.rules import attempts, director, gear, land, night
from tickwright.games.hunker.rules.winter import Winter
from tickwright.games.hunker.setup import Setup
from tickwright.games.hunker.view import story, view_of
from tickwright.kit import Action, Event, Fields, IllegalAction, Metrics, Saver, State, fold
from tickwright.kit.llm import BUILT_IN, Design, one_line

SAVER = Saver(
    Winter, unsaved=("dials", "events", "last_routes", "last_outlook"), ordered=("sites", "precedents")
)
TALLIED = ("attempts", "inventions", "placed", "harvests", "kills", "sieges")
MAX_NAME, MAX_NOTICE, MAX_JUDGES = 120, 300, 16


class HunkerState(State):
    def __init__(self, seed: int, dials: Dials, setup: Setup) -> None:
        self._setup = setup
        stores = {name: min(line.start, line.most) for name, line in dials.ledger.items()} | setup.stores
        self.winter = Winter(dials, seed, stores | {"health": max(stores["health"], 1)}, day=setup.day)
        for name, effects in setup.things.items():
            gear.make(self.winter, Design(one_line(name, MAX_NAME), "", dict(effects), {}), is_flawed=False)
        land.lay_out(self.winter)
        director.begin(self.winter)
        self._told()

    @property
    def time(self) -> int:
        return self.winter.time

    @property
    def over(self) -> bool:
        return bool(self.winter.ending)

    def actions(self) -> list[Action]:
        return actions.legal(self.winter, self._setup)

    def apply(self, action: Action) -> list[Event]:
        actions.obey(self.winter, self._setup, action)
        return self._told()

    def question(self) -> Fields | None:
        if not self.winter.asking:
            return None
        asks = director.question if self.winter.asking == night.DIRECTOR else attempts.question
        return asks(self.winter)

    def answer(self, reply: Fields) -> list[Event]:
        winter = self.winter
        if not winter.asking:
            raise IllegalAction("the game has asked nothing.")
        actions.check_recordable(reply)
        asked, winter.asking = winter.asking, ""
        judge, notice = (reply.get(name) for name in ("judge", "notice"))
        judge = one_line(judge, MAX_NAME) if isinstance(judge, str) else "unknown"
        winter.judges = [*(each for each in winter.judges[-MAX_JUDGES:] if each != judge), judge]
        if isinstance(notice, str):
            winter.tell("notice", one_line(notice, MAX_NOTICE))
        if asked == night.DIRECTOR:
            director.answer(winter, reply.get("proposal"))
        else:
            attempts.answer(winter, reply.get("proposal"), binds=notice is None)
        return self._told()

    def _told(self) -> list[Event]:
        events, self.winter.events = self.winter.events, []
        return events

    def view(self, *, reveal: bool = False) -> Fields:
        facts = {
            "teaches": self._setup.winters == 0,
            "may_go_endless": actions.may_go_endless(self.winter, self._setup),
        }
        return view_of(self.winter, reveal=reveal) | facts

    def metrics(self) -> Metrics:
        winter = self.winter
        return {
            "days": winter.tally.get("nights", 0),
            "thaw": int(winter.ending == night.THAW),
            "health": winter.stores["health"],
            "turns": winter.time,
            **{name: winter.tally.get(name, 0) for name in TALLIED},
            **{f"died_of_{cause.split()[-1]}": int(winter.ending == cause) for cause in story.DEATHS},
        }

    def picks(self) -> dict[str, tuple[int, int]]:
        return dict(self.winter.picks)

    def outcome(self) -> str:
        return self.winter.ending or "unfinished"

    def summary(self) -> Fields:
        winter = self.winter
        made = [deed["name"] for deed in winter.deeds if deed["kind"] == "made"]
        models = sorted(judge for judge in winter.judges if judge != BUILT_IN)
        return {
            "title": story.title(winter),
            "line": f"Made {', '.join(made[-3:])}." if made else "Nothing made.",
            "board": " · ".join([", ".join(models) or BUILT_IN, *["endless"] * winter.is_endless]),
        }

    def sequel(self) -> Fields | None:
        has_thawed = self._setup.has_thawed or self.winter.ending == night.THAW
        return {"winters": self._setup.winters + 1, "has_thawed": has_thawed}

    def copy(self) -> Self:
        twin = copy(self)
        twin.winter = self.winter.copy()
        return twin

    def salt(self, salt: int) -> None:
        self.winter.seed = fold(self.winter.seed, salt)

    def save(self) -> Fields:
        return SAVER.save(self.winter)

    def load(self, fields: Fields) -> None:
        self.winter = winter = SAVER.load(fields, dials=self.winter.dials)
        winter.stores = {name: winter.stores[name] for name in winter.dials.table.entries}
