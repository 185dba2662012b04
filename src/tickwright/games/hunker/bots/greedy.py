"""The bots that plan nothing."""

from collections.abc import Iterator
from dataclasses import dataclass

from tickwright.games.hunker.actions import OUT, SLEEP, WAIT
from tickwright.games.hunker.bots import tactics
from tickwright.games.hunker.bots.intent_bot import IntentBot, Wish, room_for
from tickwright.games.hunker.rules import gear, hours, larder, night, routes, walking
from tickwright.games.hunker.rules.grid import DOOR, NEXT
from tickwright.games.hunker.rules.suggestions import SUGGESTIONS, suggested
from tickwright.games.hunker.rules.winter import Winter
from tickwright.games.hunker.state import HunkerState
from tickwright.kit import Action, Bot, dial


def suggestions_for(winter: Winter, wish: Wish) -> list[str]:
    fitting = [each.text for each in SUGGESTIONS[wish.surface] if each.gives == wish.goal]
    return [text for text in suggested(winter, wish.surface) if text in fitting] if fitting else []


class Idle(Bot):
    about = "Stays in bed."

    def choose(self, state: HunkerState, luck: int) -> Action:
        return WAIT if state.winter.siege_turns else SLEEP


class Newcomer(IntentBot):
    about = "Feeds the fire until tonight is covered, sleeps, and sits every siege out."

    def words(self, winter: Winter, wish: Wish) -> list[str]:
        return suggestions_for(winter, wish)

    def inside(self, winter: Winter) -> Action:
        return self.ask(winter, [Wish("hearth", "fire")] if night.fuel_short(winter) else []) or SLEEP

    def outside(self, winter: Winter) -> Action:
        return tactics.go(winter, DOOR)

    def besieged(self, winter: Winter) -> Action:
        return WAIT if winter.is_inside else tactics.go(winter, DOOR)


@dataclass(frozen=True)
class Needs:
    chilled_at: int = dial(2, 0, 99, unit="warmth", why="It turns for home when it feels the cold.")
    warm_at: int = dial(7, 0, 99, unit="warmth", why="It will not go out with less.")
    hurt_at: int = dial(8, 0, 99, unit="health", why="It rests when it has no more.")


class Greedy(IntentBot):
    about = "Meets the need of the moment from the suggestions, and plans nothing."
    dials: Needs = Needs()

    def words(self, winter: Winter, wish: Wish) -> list[str]:
        return suggestions_for(winter, wish)

    def inside(self, winter: Winter) -> Action:
        if night.fuel_short(winter) and (action := self.ask(winter, [Wish("hearth", "fire")])):
            return action
        if self._errand(winter) is not None:
            if winter.stores["warmth"] >= self.dials.warm_at:
                return OUT
            if action := self.ask(winter, [Wish("bed", "warmth")]):
                return action
        return self.ask(winter, self._comforts(winter)) or SLEEP

    def outside(self, winter: Winter) -> Action:
        """It takes whatever is at its elbow, too."""
        beside = (tile for tile in NEXT[winter.tile].values() if tile in winter.sites)
        beside = (tile for tile in beside if not walking.why_not_gather(winter, tile))
        errand = None if hours.is_dark(winter) else next(beside, self._errand(winter))
        if errand is None or winter.stores["warmth"] <= self.dials.chilled_at:
            return tactics.go(winter, DOOR)
        foes = routes.threats(winter)
        return tactics.attack(winter, foes, self._stood) if foes else tactics.go(winter, errand)

    def besieged(self, winter: Winter) -> Action:
        if winter.stores["warmth"] or not (winter.stores["walls"] and winter.stores["door"]):
            return tactics.attack(winter, winter.foes, self._stood)
        return WAIT if winter.is_inside else tactics.go(winter, DOOR)

    def _errand(self, winter: Winter) -> int | None:
        """The nearest site of what tonight lacks, or else game."""
        kinds = ["bush"] * bool(larder.food_short(winter)) + ["tree"] * (
            night.fuel_short(winter) > winter.stores["wood"]
        )
        if not kinds or hours.is_dark(winter):
            return None
        ways = routes.starting_at(winter, winter.tile)
        sites = [tile for tile, site in winter.sites.items() if site.kind in kinds]
        game = [foe.tile for foe in hours.seen_foes(winter) if foe.kind not in winter.dials.raiders]
        nearest, most = None, routes.NEVER
        for tile in sites or game * ("bush" in kinds):
            if (turns := ways.turns_to(tile, most)) is not None:
                nearest, most = tile, turns - 1
        return nearest

    def _comforts(self, winter: Winter) -> Iterator[Wish]:
        stores = winter.stores
        if stores["crop"]:
            yield Wish("plot", "food")
        if larder.food_short(winter):
            yield Wish("storage", "thrift")
        if stores["health"] <= self.dials.hurt_at:
            yield from (Wish("hearth", "health"), Wish("bed", "health"))
        if winter.plan.raiders or stores["walls"] < winter.dials.body.sound_walls:
            yield Wish("forge", "walls")
        yield from (
            Wish("forge", goal) for goal in ("insulation", "damage", "yield") if not gear.best(winter, goal)
        )
        if winter.plan.raiders and stores["warmth"] < self.dials.warm_at:
            yield Wish("bed", "warmth")
        if stores["seed"] and room_for(winter, "planted"):
            yield Wish("plot", "planted")
        if stores["planted"] and not stores["water"]:
            yield Wish("plot", "water")
        if stores["planted"] and stores["vigour"] < winter.dials.farm.healthy_from:
            yield Wish("plot", "vigour")
