"""The bot that plays as a thoughtful person would."""

from collections.abc import Iterable, Iterator

from tickwright.games.hunker.actions import OUT, SLEEP, WAIT
from tickwright.games.hunker.bots import prices, projects, tactics, trips
from tickwright.games.hunker.bots.dials import PlannerDials
from tickwright.games.hunker.bots.greedy import suggestions_for
from tickwright.games.hunker.bots.intent_bot import SALVAGE, IntentBot, Wish, room_for
from tickwright.games.hunker.bots.wording import phrase
from tickwright.games.hunker.content.effects import CONSUMED, EFFECTS
from tickwright.games.hunker.rules import body, gear, hours, larder, night, routes, walking
from tickwright.games.hunker.rules.grid import DOOR, steps, xy
from tickwright.games.hunker.rules.winter import Winter
from tickwright.games.hunker.state import HunkerState
from tickwright.kit import Action
from tickwright.kit.llm import Ruling

POUNCE_STEPS, LAST_TRIP_HOURS = 4, 4


class Planner(IntentBot):
    about = "Plans trips against daylight and warmth, invents in its own words, and prepares for sieges."
    dials: PlannerDials = PlannerDials()

    _homeward: routes.Routes | None = None
    """The ways from the door, as it last saw them from there."""
    _fuel_short: int
    _hours_left: int

    def choose(self, state: HunkerState, luck: int) -> Action:
        if (winter := state.winter).is_inside and not winter.siege_turns:
            # Every wish is weighed against these.
            self._fuel_short, self._hours_left = night.fuel_short(winter), hours.hours_left(winter)
        return super().choose(state, luck)

    def words(self, winter: Winter, wish: Wish) -> Iterable[str]:
        if wish.goal == SALVAGE:
            can_salvage = self.dials.invents and self.dials.preserves and self._free_hours(winter, wish) > 0
            return [f"Unpick my {each.design.name}" for each in projects.junk(winter) if can_salvage]
        # A run may be older than the effect.
        if wish.goal in EFFECTS and wish.goal not in winter.dials.effects:
            return []
        is_laden = wish.goal in EFFECTS and len(winter.things) >= winter.dials.terms.most_things
        is_shunned = not {"bed": self.dials.rests, "storage": self.dials.preserves}.get(wish.surface, True)
        is_shunned = is_shunned or (wish.goal == "nutrition" and not self.dials.cooks)
        if is_laden or is_shunned or _least_hours(winter, wish) > self._free_hours(winter, wish):
            return []
        purchase = prices.purchase(winter, wish.surface, self.wanted(winter, wish), self._spare(winter, wish))
        return (
            self.put(winter, wish, purchase)
            if purchase.wanted.get(wish.goal, 0) > _to_beat(winter, wish)
            else []
        )

    def wanted(self, winter: Winter, wish: Wish) -> dict[str, int]:
        if wish.goal not in EFFECTS:
            return {wish.goal: wish.amount}
        wanted = {wish.goal: min(wish.amount, projects.best_level(winter), self.dials.level)}
        if wish.goal == "damage":
            toughest = max(winter.beast(kind).health for kind in winter.plan.raiders)
            wanted = {
                "damage": max(min(wanted["damage"], toughest - winter.dials.outdoors.damage), 1),
                "reach": 1,
            }
        if wish.goal == "trap":
            wanted["lure"] = 1
        is_lasting = wish.goal not in CONSUMED and (
            wish.goal != "insulation" or trips.nights_after(winter) >= winter.dials.gear.uses
        )
        return wanted | {"durability": self.dials.durability * is_lasting}

    def put(self, winter: Winter, wish: Wish, purchase: prices.Purchase) -> Iterable[str]:
        """The words for a wish that it can pay for."""
        if not self.dials.invents:
            return suggestions_for(winter, wish)
        idling = purchase.wanted[wish.goal] * _least_hours(winter, wish)
        return [phrase(wish.surface, wish.goal, purchase, min(idling, self._free_hours(winter, wish)))]

    def accepts(self, winter: Winter, wish: Wish, ruling: Ruling) -> bool:
        if ruling.takes_apart is not None:
            return wish.goal == SALVAGE and gear.pack(winter)[ruling.takes_apart] in projects.junk(winter)
        spare = self._spare(winter, wish)
        return (
            (ruling.makes is None or ruling.makes.effects[wish.goal] > _to_beat(winter, wish))
            and ruling.hours <= self._free_hours(winter, wish)
            and all(amount <= spare[name] for name, amount in ruling.costs.items())
        )

    def inside(self, winter: Winter) -> Action:
        if action := self.ask(winter, projects.before_a_trip(winter, self.dials)):
            return action
        stores, sets_out_at = winter.stores, self.dials.sets_out_at
        is_late = self._hours_left <= winter.dials.season.evening + LAST_TRIP_HOURS
        is_lacking = self._fuel_short > stores["wood"] or larder.food_short(winter) > 0
        # A siege is fought on what warmth is left, so that afternoon is spent at home.
        is_ready = stores["warmth"] >= sets_out_at and not (is_late and winter.plan.raiders)
        if (is_ready or (is_lacking and is_late)) and self._has_errand(winter):
            return OUT
        return self.ask(winter, self._at_home(winter, is_late=is_late)) or SLEEP

    def _at_home(self, winter: Winter, *, is_late: bool) -> Iterator[Wish]:
        if not winter.stores["fire"]:
            yield from (each for each in projects.at_bedtime(winter) if each.goal == "fire")
        yield from projects.by_day(winter, self.dials)
        if winter.stores["warmth"] < self.dials.sets_out_at and (winter.plan.raiders or not is_late):
            yield Wish("bed", "warmth", room_for(winter, "warmth"))
        yield from projects.at_bedtime(winter)

    def _has_errand(self, winter: Winter) -> bool:
        if hours.is_dark(winter):
            return False
        self._homeward = routes.starting_at(winter, DOOR)
        return next(trips.better_errands(winter, self.dials, self._homeward), None) is not None

    def outside(self, winter: Winter) -> Action:
        foes = routes.threats(winter)
        if foes and winter.stores["warmth"] > steps(winter.tile, DOOR) // 2:
            return tactics.attack(winter, foes, self._stood)
        if not foes and (action := self._set_something(winter)):
            return action
        # It has none if another player brought it out.
        homeward = self._homeward or routes.starting_at(winter, DOOR)
        goal = None if foes else trips.errand(winter, self.dials, homeward)
        if goal is not None and (hare := winter.foe_at(goal)) and steps(goal, winter.tile) <= POUNCE_STEPS:
            return tactics.attack(winter, [hare], self._stood)
        return tactics.go(winter, DOOR if goal is None else goal)

    def besieged(self, winter: Winter) -> Action:
        stores = winter.stores
        if not any(winter.tile in foe.marks for foe in winter.foes) and (
            action := self._set_something(winter)
        ):
            return action
        is_spent = stores["health"] <= self.dials.timid_at or not stores["warmth"] + body.spare_warmth(winter)
        # With the walls down the siege waits for it, and the cold does not.
        margin = 0 if is_spent else stores["health"] if stores["walls"] else stores["health"] // 2
        if _harm_indoors(winter) + margin < stores["health"]:
            return WAIT if winter.is_inside else tactics.go(winter, DOOR)
        return tactics.attack(winter, winter.foes, self._stood)

    def _set_something(self, winter: Winter) -> Action | None:
        """A ward goes by the door when raiders come, and a trap wherever it has no rival."""
        if not (placeable := list(filter(walking.can_be_placed, winter.things))):
            return None
        spacing = winter.dials.gear.trap_spacing
        traps = [
            each.tile for each in winter.things if each.tile is not None and "trap" in each.design.effects
        ]
        for thing in placeable:
            effects, tiles = thing.design.effects, walking.places(winter)
            if "ward" in effects and winter.siege_turns:
                tiles.sort(key=lambda tile: steps(tile, DOOR))
            elif "trap" in effects and not winter.siege_turns:
                tiles = [tile for tile in tiles if all(steps(tile, other) > spacing for other in traps)]
            else:
                continue
            if tiles:
                return "place {} {} {}".format(thing.id, *xy(tiles[0]))
        return None

    def _free_hours(self, winter: Winter, wish: Wish) -> int:
        """The last hour is the fire's."""
        is_kept = wish.goal != "fire" and winter.stores["wood"] > 0 and self._fuel_short > 0
        return self._hours_left - is_kept

    def _spare(self, winter: Winter, wish: Wish) -> dict[str, int]:
        """The stores, less what tonight needs."""
        spare = dict(winter.stores)
        if wish.goal != "fire":
            spare["wood"] = max(spare["wood"] - self._fuel_short, 0)
        if wish.goal != "nutrition":
            spare["food"] = max(min(spare["food"], larder.held(winter) - larder.supper(winter)), 0)
        return spare


def _harm_indoors(winter: Winter) -> float:
    """Roughly what the rest of the siege would take from one who sat it out."""
    battering = sum(winter.raider(foe.kind).battering for foe in winter.foes)
    rounds = (winter.siege_turns + 1) // 2 - winter.stores["walls"] / max(battering, 1)
    return max(rounds, 0) * len(winter.foes) * winter.dials.siege.breach_harm


def _to_beat(winter: Winter, wish: Wish) -> int:
    """A second coat is of use only if it is warmer."""
    coat = gear.best(winter, "insulation") if wish.goal == "insulation" else None
    return coat.design.effects["insulation"] if coat else 0


def _least_hours(winter: Winter, wish: Wish) -> int:
    table = winter.dials.table
    offer = table.surfaces[wish.surface].gains.get(wish.goal)
    return (
        1 if offer is None or offer.materials else max(-(-offer.worth // table.terms.idle_worth_an_hour), 1)
    )
