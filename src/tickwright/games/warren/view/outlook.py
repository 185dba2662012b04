"""The next tick: what staying gains and risks, and what each hunter is about to do."""

import numpy as np

from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules import kernel
from tickwright.games.warren.rules.advice.arrivals import points_next_turn
from tickwright.games.warren.rules.advice.forecast import (
    INTENTS,
    SEARCHES,
    THREATS,
    Forecast,
)
from tickwright.games.warren.rules.base import names
from tickwright.games.warren.rules.base.world import World
from tickwright.games.warren.rules.land.paths import HUNTERS, field_from
from tickwright.games.warren.view.odds import chance_to_win
from tickwright.games.warren.view.squares import Squares, at
from tickwright.kit import Fields


class Outlook:
    def __init__(self, world: World, dials: Dials) -> None:
        self._world, self._dials, self._forecast = world, dials, Forecast()
        self._is_night = world.phase == names.NIGHT
        if self._is_night:
            kernel.foresee(world.copy(), dials, self._forecast)

    def for_troop(self, lead: int) -> Fields | None:
        """`lead` is the ticks before hunters could fight here."""
        if not self._is_night:
            return None
        forecast = self._forecast
        odds = chance_to_win(forecast.defence, forecast.pack, self._dials.fight.luck)
        return {
            "gain": forecast.gain,
            "heard": round(forecast.heard, 2),
            "found": forecast.is_found,
            "fight": THREATS[forecast.threat]
            and {"chance": THREATS[forecast.threat], "pack": round(forecast.pack, 1), "odds": odds},
            "is_quiet": self._is_quiet(lead),
        }

    def for_hunter(self, number: int, squares: Squares) -> Fields:
        """One that searches goes by the belief, so all that can be told is which squares it could reach."""
        intent, hunter = self._forecast.intents[number], self._world.hunters[number]
        if not self._is_night:
            return {"intent": None, "next": None, "reach": []}
        if intent != SEARCHES:
            return {"intent": INTENTS[intent], "next": at(self._forecast.ends[number]), "reach": []}
        costs = squares.of(field_from(self._world, HUNTERS, hunter.cell).costs)
        reach = np.flatnonzero(costs <= points_next_turn(self._world, self._dials, hunter, 0.0)).tolist()
        return {"intent": INTENTS[intent], "next": None, "reach": reach}

    def _is_quiet(self, lead: int) -> bool:
        """Whether no fight is near, so that a screen may let ticks pass until something changes."""
        world, dials, forecast = self._world, self._dials, self._forecast
        if world.tick >= dials.night.ticks - dials.night.truce:
            return True
        return not (lead <= dials.advice.near or forecast.threat or world.troop.cover == 1)
