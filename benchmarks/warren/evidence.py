"""Counts of how often the screen's words come true. Tests take small samples, and a benchmark large ones."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import tickwright
from tickwright.games.warren.bots import BOTS
from tickwright.games.warren.rules import kernel
from tickwright.games.warren.rules.advice.survey import SAFER, Survey
from tickwright.games.warren.rules.base import names
from tickwright.games.warren.rules.base.grid import CELLS, STEPS, distance, x_of, y_of
from tickwright.games.warren.rules.land.ground import is_mainland
from tickwright.games.warren.rules.troop.travel import can_reach
from tickwright.games.warren.state import WarrenState
from tickwright.kit import Fields

FIGHTS = {"defence", "fall"}
NEAR = 6
"""Ticks."""


def started(seed: int, preset: str, dials: Fields | None = None) -> WarrenState:
    state = tickwright.start("warren", seed, dials, preset=preset).state
    assert isinstance(state, WarrenState)
    return state


def positions(seed: int, preset: str, bot: str = "hybrid") -> Iterator[tuple[WarrenState, str]]:
    """Each moment of a bot's nights, with the action that it is about to take."""
    state = started(seed, preset)
    while not state.over:
        action = str(BOTS[bot].choose(state, seed))
        if state.world.phase == names.NIGHT:
            yield state, action
        state.apply(action)


def caught_on(state: WarrenState, cell: int) -> int | None:
    """The tick of a journey on which the troop has to fight, or None."""
    run, action, ticks = state.copy(), f"go {x_of(cell)} {y_of(cell)}", 0
    while not ticks or (run.world.phase == names.NIGHT and run.world.troop.stance == names.MOVING):
        ticks += 1
        if FIGHTS & {event["type"] for event in run.apply(action)}:
            return ticks
        action = "continue"
    return None


def safer_runs(seeds: range, preset: str) -> Counter[str]:
    """With a fight near, it makes every run that is called safer for a warren, and one for another square."""
    counts: Counter[str] = Counter()
    for seed in seeds:
        for state, _ in positions(seed, preset):
            world = state.world
            if world.troop.stance == names.MOVING or (world.time + seed) % 4:
                continue
            kernel.take_survey(world, state.dials, survey := Survey())
            if survey.packs[world.troop.cell] > NEAR:
                continue
            safer = [cell for cell, verdict in enumerate(survey.verdicts) if verdict == SAFER]
            warrens = [cell for cell in safer if world.places[cell] >= names.FIRST_WARREN]
            counts.update(moments=1, with_warren=bool(warrens), with_square=bool(safer))
            for cell in {*warrens, *safer[world.time * 31 % max(len(safer), 1) :][:1]}:
                tick = caught_on(state, cell)
                counts.update(runs=1, caught=tick is not None, caught_at_once=tick == 1)
    return counts


class Forecasts:
    """What the view says of the next tick, beside what happens."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.chances: dict[str, list[tuple[float, bool]]] = defaultdict(list)

    def watch(self, seeds: range, preset: str, bot: str) -> None:
        for seed in seeds:
            for state, action in positions(seed, preset, bot):
                view, after = state.view(), state.copy()
                events = {event["type"] for event in after.apply(action)}
                if action.startswith("attack"):
                    odds = next(each["odds"] for each in view["hunters"] if each["attack"] == action)
                    self.chances["attack"].append((odds, "attack" in events))
                elif action == "stay":
                    self._note_stay(view, after, events)

    def outcomes(self, name: str) -> tuple[int, float, float, int]:
        """Of the chances short of certainty: their count, their sum, its error, and how many happened."""
        told = [(chance, happened) for chance, happened in self.chances[name] if 0 < chance < 1]
        error = sum(chance * (1 - chance) for chance, _ in told) ** 0.5
        return len(told), sum(chance for chance, _ in told), error, sum(happened for _, happened in told)

    def _note_stay(self, view: Fields, after: WarrenState, events: set[str]) -> None:
        told, counts, hunters = view["next"], self.counts, after.world.hunters
        fight, fought = told["fight"] or {"chance": "none"}, bool(FIGHTS & events)
        counts.update({fight["chance"]: 1, f"{fight['chance']}.fought": fought})
        if fight["chance"] == "expected" and fought:
            self.chances["defence"].append((fight["odds"], "defence" in events))
        if fought or "dawn" in events:
            return
        counts["wrong_gain"] += after.world.troop.size - view["troop"]["size"] != told["gain"]
        if not told["found"]:
            is_heard = any(hunters[each["number"]].sense for each in view["hunters"])
            self.chances["heard"].append((told["heard"], is_heard))
        for each in view["hunters"]:
            x, y = x_of(cell := hunters[each["number"]].cell), y_of(cell)
            if each["next"]:
                counts.update(moves=1, moves_right=each["next"] == {"x": x, "y": y})
            else:
                counts.update(searches=1, searches_within=y * view["land"]["width"] + x in each["reach"])


def outlasts_in_water(seed: int, preset: str, dials: Fields | None = None) -> bool:
    """Each dusk, run for the nearest cell that no hunter can stand beside, and hold."""
    state = started(seed, preset, dials)
    world = state.world
    offshore = [
        cell
        for cell in range(CELLS)
        if can_reach(world, cell) and not any(is_mainland(world, cell + step) for step in (0, *STEPS))
    ]
    while offshore and not state.over:
        if world.phase == names.NIGHT and world.tick == 0:
            refuge = min(offshore, key=lambda cell: distance(cell, world.troop.cell))
            state.apply(f"go {x_of(refuge)} {y_of(refuge)}")
        else:
            state.apply(BOTS["stay"].choose(state, 0))
    return world.phase == names.OUTLASTED
