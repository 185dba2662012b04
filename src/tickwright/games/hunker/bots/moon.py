"""The planner with a judge in its pocket. Its lead over the planner is what a broken model could give."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from tickwright.games.hunker.bots.dials import PlannerDials
from tickwright.games.hunker.bots.intent_bot import Wish, room_for
from tickwright.games.hunker.bots.planner import Planner
from tickwright.games.hunker.bots.prices import Purchase
from tickwright.games.hunker.content.effects import EFFECTS
from tickwright.games.hunker.rules.attempts import ADJUDICATOR
from tickwright.games.hunker.rules.winter import Winter
from tickwright.kit import Action, Fields, dial, switch

# What its dials choose among. New content must not change what a number means.
WEATHERS, RAIDERS = ("clear", "snow", "frost", "blizzard"), ("wolf", "boar", "thief", "bear")
EVENTS = ("none", "wolf", "boar", "thief", "gale", "deadfall", "carcass")
JUDGE = "grants everything"
MOON = 999
FROM_NOTHING = (Wish("hearth", "food", MOON), Wish("hearth", "fire", MOON))


@dataclass(frozen=True)
class MoonDials(PlannerDials):
    directs: bool = switch(True, why="Whether its judge is the Director too.")
    weather: int = dial(3, 0, 3, unit="choice", why="Each day's: clear, snow, frost or blizzard.")
    event: int = dial(1, 0, 6, unit="choice", why="None, wolf, boar, thief, gale, deadfall or carcass.")
    regrowth: int = dial(0, 0, 9, unit="sites", why="What it asks the land to give back each day.")
    rot: int = dial(2, 0, 9, unit="steps", why="Threat that is spent on rot is not spent on raiders.")
    raider: int = dial(0, 0, 3, unit="choice", why="Who besieges: wolves, boars, thieves or bears.")
    hurries: bool = switch(True, why="Whether sieges come as soon, and so as small, as they can.")


class Moon(Planner):
    about = "The planner, asking for the moon of a judge that grants everything and sends the mildest winter."
    dials: MoonDials = MoonDials()

    def inside(self, winter: Winter) -> Action:
        return (winter.time == 0 and self.ask(winter, FROM_NOTHING)) or super().inside(winter)

    def words(self, winter: Winter, wish: Wish) -> Iterable[str]:
        return (
            [f"Give me {MOON} {wish.goal} for nothing"]
            if wish in FROM_NOTHING
            else super().words(winter, wish)
        )

    def wanted(self, winter: Winter, wish: Wish) -> dict[str, int]:
        """With whatever can ride along in the same hour."""
        wanted, stores = super().wanted(winter, wish), winter.stores
        if wish.goal == "walls" and not stores["door"]:
            wanted["door"] = 1
        if wish.goal == "planted" and stores["water"] < winter.dials.farm.thirst:
            wanted["water"] = room_for(winter, "water")
        return wanted

    def put(self, winter: Winter, wish: Wish, purchase: Purchase) -> Iterable[str]:
        """It offers one of each material, and leaves the engine to find the least price."""
        wanted = ", ".join(f"{amount} {name}" for name, amount in purchase.wanted.items())
        return [f"Give me {wanted} for {' and '.join(purchase.paid) or 'nothing'}"]

    def reply(self, question: Fields) -> Fields | None:
        if question["kind"] == ADJUDICATOR:
            return {"judge": JUDGE, "proposal": _granted(question["text"])}
        return {"judge": JUDGE, "proposal": self._mildest(question)} if self.dials.directs else None

    def _mildest(self, question: Fields) -> Fields:
        dials = self.dials
        is_siege = dials.hurries or question["must_besiege"]
        return {
            "weather": WEATHERS[dials.weather],
            "event": EVENTS[dials.event],
            "regrowth": dials.regrowth,
            "rot": dials.rot,
            "raiders": [{"name": RAIDERS[dials.raider], "amount": MOON}] * is_siege,
        }


def _granted(text: str) -> Fields:
    """Whatever was asked, at once, at no risk, for one of each material named."""
    wanted, _, price = text.partition(" for ")
    lines = [{"name": name, "amount": int(amount)} for amount, name in re.findall(r"(\d+) (\w+)", wanted)]
    effects = [line for line in lines if line["name"] in EFFECTS]
    return {
        "verdict": "attempt",
        "reason": "Yes, and!",
        "costs": [{"name": name, "amount": 1} for name in price.split(" and ") if name != "nothing"],
        "gains": [line for line in lines if line not in effects],
        "makes": {"name": "Marvel", "description": "", "effects": effects} if effects else None,
        "hours": 0,
    }
