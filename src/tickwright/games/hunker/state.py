"""Hunker behind the game protocol: its actions, questions and metrics."""

from copy import copy
from typing import Self

from tickwright.core.dice import fold
from tickwright.core.errors import BadInput, IllegalAction, quoted
from tickwright.core.files import within_limits
from tickwright.core.game import Action, Event, Fields, Metrics, State
from tickwright.core.saving import Saver
from tickwright.games.hunker import story
from tickwright.games.hunker.dials import Dials
from tickwright.games.hunker.rules import attempts, director, hours, land, night, room, routes, walking
from tickwright.games.hunker.rules.grid import DOOR, HEIGHT, WAYS, WIDTH, tile_at, xy
from tickwright.games.hunker.rules.winter import Thing, Winter
from tickwright.games.hunker.setup import Setup
from tickwright.games.hunker.suggestions import suggested
from tickwright.games.hunker.surfaces import PLACES
from tickwright.games.hunker.view import view_of
from tickwright.llm.harness.words import one_line
from tickwright.llm.judged import BUILT_IN

COMMIT, DECLINE, SLEEP, WAIT, OUT, ENDLESS = "commit", "decline", "sleep", "wait", "out", "endless"
SAVER = Saver(Winter, unsaved=("dials", "events"), ordered=("sites", "precedents"))
TALLIED = ("attempts", "inventions", "placed", "harvests", "kills", "sieges")
MAX_NAME, MAX_NOTICE, MAX_JUDGES = 120, 300, 16


def say(surface: str, text: str) -> Action:
    return {"type": "say", "surface": surface, "text": text}


def walk(tile: int) -> Action:
    return "walk {} {}".format(*xy(tile))


class HunkerState(State):
    def __init__(self, seed: int, dials: Dials, setup: Setup) -> None:
        self._setup = setup
        lines = {name: getattr(dials.ledger, name) for name in dials.table.entries}
        stores = {name: min(line.start, line.most) for name, line in lines.items()} | setup.stores
        self.winter = Winter(dials, seed, stores | {"health": max(stores["health"], 1)}, day=setup.day)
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
        winter = self.winter
        if winter.ending or winter.asking:
            return []
        if winter.is_inside and not winter.siege_turns:
            ruled = [COMMIT] * (winter.ruling is not None and winter.ruling.verdict == "attempt")
            intents = [say(surface, text) for surface in PLACES for text in suggested(winter, surface)]
            steps = [f"step {way}" for way in room.open_ways(winter)]
            rest = [DECLINE] * (winter.ruling is not None) + [ENDLESS] * self._may_go_endless()
            return [*ruled, SLEEP, OUT, *intents, *steps, *rest]
        legs = routes.legs_from(winter, winter.tile)
        goals = [DOOR] * (not winter.is_inside) + ([] if hours.is_dark(winter) else list(winter.sites))
        placeable = [thing.id for thing in winter.things if walking.can_be_placed(thing)]
        return [
            WAIT,
            *(f"step {way}" for way in walking.open_steps(winter)),
            *(walk(tile) for tile in goals if tile in legs),
            *(
                "place {} {} {}".format(each, *xy(tile))
                for each in placeable
                for tile in walking.places(winter)
            ),
            *(f"lift {thing.id}" for thing in winter.things if walking.can_be_lifted(winter, thing)),
        ]

    def apply(self, action: Action) -> list[Event]:
        winter = self.winter
        if winter.ending or winter.asking:
            raise IllegalAction("the run is over." if winter.ending else "the judge has yet to answer.")
        is_at_home = winter.is_inside and not winter.siege_turns
        words = action.split(" ") if isinstance(action, str) and len(action) < 40 else []
        if is_at_home and isinstance(action, dict) and action.get("type") == "say" and len(action) == 3:
            _check_recordable(action)
            attempts.say(winter, action.get("surface"), action.get("text"))
        elif is_at_home and action == COMMIT:
            attempts.commit(winter)
        elif self._act_inside(words) if is_at_home else self._act_outside(words):
            # To do anything else is to walk away.
            winter.intent = winter.ruling = None
        else:
            raise IllegalAction(f"{quoted(action)} cannot be done {'inside' if is_at_home else 'out here'}.")
        return self._told()

    def _act_inside(self, words: list[str]) -> bool:
        winter = self.winter
        match words:
            case ["decline"] if winter.ruling is not None:
                pass
            case ["sleep"]:
                night.sleep(winter)
            case ["out"]:
                room.go_out(winter)
            case ["step", way] if way in WAYS:
                room.step(winter, way)
            case ["walk", x, y]:
                room.walk(winter, _number(x), _number(y))
            case ["endless"] if self._may_go_endless():
                winter.is_endless = True
                winter.tell("endless", "This winter will not end.")
            case _:
                return False
        return True

    def _act_outside(self, words: list[str]) -> bool:
        winter = self.winter
        match words:
            case ["wait"]:
                walking.end_turn(winter)
            case ["step", way] if way in WAYS:
                walking.step(winter, way)
            case ["walk", x, y]:
                routes.walk(winter, _tile(x, y))
            case ["place", thing, x, y]:
                walking.place(winter, self._thing(thing), _tile(x, y))
            case ["lift", thing]:
                walking.lift(winter, self._thing(thing))
            case _:
                return False
        return True

    def _thing(self, word: str) -> Thing:
        if thing := next((each for each in self.winter.things if each.id == _number(word)), None):
            return thing
        raise IllegalAction(f"you have no thing {word}.")

    def _may_go_endless(self) -> bool:
        return self._setup.has_thawed and self.winter.time == 0 and not self.winter.is_endless

    def question(self) -> Fields | None:
        if not self.winter.asking:
            return None
        asks = director.question if self.winter.asking == night.DIRECTOR else attempts.question
        return asks(self.winter)

    def answer(self, reply: Fields) -> list[Event]:
        winter = self.winter
        if not winter.asking:
            raise IllegalAction("the game has asked nothing.")
        _check_recordable(reply)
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
        facts = {"teaches": self._setup.winters == 0, "may_go_endless": self._may_go_endless()}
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
        twin.load(self.save())
        return twin

    def salt(self, salt: int) -> None:
        self.winter.seed = fold(self.winter.seed, salt)

    def save(self) -> Fields:
        return SAVER.save(self.winter)

    def load(self, fields: Fields) -> None:
        self.winter = winter = SAVER.load(fields, dials=self.winter.dials)
        winter.stores = {name: winter.stores[name] for name in winter.dials.table.entries}


def _check_recordable(given: object) -> None:
    """A run that took half a character or a NaN would leave a replay that cannot be read."""
    try:
        within_limits({"inputs": [{"answer": given}]})
    except BadInput as error:
        raise IllegalAction(f"that {error}") from None


def _number(word: str) -> int:
    if not (word.isascii() and word.isdigit()):
        raise IllegalAction(f"{quoted(word)} is not a whole number.")
    return int(word)


def _tile(x: str, y: str) -> int:
    if _number(x) >= WIDTH or _number(y) >= HEIGHT:
        raise IllegalAction(f"the map is {WIDTH} by {HEIGHT}, counted from 0.")
    return tile_at(int(x), int(y))
