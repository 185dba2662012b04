"""The player's actions. None steers a hero, and none takes time."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, RootModel

from tickwright.games.guild.rules import (
    equipment,
    ghosts,
    needs,
    priorities,
    stairs,
    starts,
    systems,
    treasury,
)
from tickwright.games.guild.rules.delve import Delve, Riddle
from tickwright.games.guild.rules.people import Hero
from tickwright.kit import Action, BadInput, IllegalAction
from tickwright.kit.validation import validated

RETIRED = "the party was called home"


class Order(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class Prioritise(Order):
    type: Literal["bar"]
    hero: int
    bar: dict[str, Any]

    def obey(self, delve: Delve) -> None:
        hero = _hero(delve, self.hero)
        priorities.set_bar(delve, hero, priorities.checked_bar(delve, self.bar))
        delve.tell("bar", f"{hero.name} has new priorities.", hero=hero.id)
        equipment.reconsider(delve)


class Allot(Order):
    type: Literal["allot"]
    item: int
    hero: int | None

    def obey(self, delve: Delve) -> None:
        equipment.allot(delve, self.item, None if self.hero is None else _hero(delve, self.hero))


class Release(Order):
    type: Literal["release"]
    hero: int

    def obey(self, delve: Delve) -> None:
        equipment.release(delve, _hero(delve, self.hero))


class Unpin(Order):
    type: Literal["unpin"]
    item: int

    def obey(self, delve: Delve) -> None:
        equipment.unpin(delve, self.item)


class Detour(Order):
    type: Literal["detour", "onward"]

    def obey(self, delve: Delve) -> None:
        (stairs.order_detour if self.type == "detour" else stairs.go_onward)(delve)


class Begin(Order):
    type: Literal["begin"]
    calling: str | None = None
    relic: str | None = None
    house: str | None = None

    def obey(self, delve: Delve) -> None:
        starts.begin(delve, self.calling, self.relic, self.house)


class Wear(Order):
    type: Literal["wear", "stow"]
    relic: str

    def obey(self, delve: Delve) -> None:
        treasury.wear(delve, self.relic, is_worn=self.type == "wear")


class Answer(Order):
    """Honours a ghost, or tries an order on a puzzle."""

    type: Literal["answer"]
    riddle: int
    choice: str

    def obey(self, delve: Delve) -> None:
        ghosts.answer(delve, _riddle(delve, self.riddle), self.choice)


class Banish(Order):
    type: Literal["banish"]
    riddle: int

    def obey(self, delve: Delve) -> None:
        ghosts.banish(delve, _riddle(delve, self.riddle))


class Send(Order):
    type: Literal["send"]
    gear: list[int] = []
    curios: list[str] = []
    relics: list[str] = []

    def obey(self, delve: Delve) -> None:
        treasury.send(delve, self.gear, self.curios, self.relics)


class Ration(Order):
    type: Literal["rations"]
    size: Literal["lean", "fair", "hearty"]

    def obey(self, delve: Delve) -> None:
        delve.rations = self.size
        delve.tell("rations", f"Rations are {self.size}.")


class Wait(Order):
    """For scripts that only act: it is the same as letting this many ticks pass."""

    type: Literal["wait"]
    ticks: int = Field(ge=1, le=1000)

    def obey(self, delve: Delve) -> None:
        systems.run_until(delve, delve.time + self.ticks)


class Retire(Order):
    type: Literal["retire"]

    def obey(self, delve: Delve) -> None:
        delve.ending = RETIRED
        delve.record("retired", "You ring the bell, and they come home for tea.", mark=True)
        treasury.settle(delve)


AnyOrder = RootModel[
    Annotated[
        Prioritise
        | Allot
        | Release
        | Unpin
        | Detour
        | Begin
        | Wear
        | Answer
        | Banish
        | Send
        | Ration
        | Wait
        | Retire,
        Field(discriminator="type"),
    ]
]
USUAL_WAIT = 100


def obey(delve: Delve, action: Action) -> None:
    try:
        order = validated(AnyOrder, action).root
    except BadInput as error:
        raise IllegalAction(str(error)) from None
    order.obey(delve)


def usual(delve: Delve) -> list[Action]:
    """Bars, parcels and starts are too many to list, so these are some of them."""
    orders: list[Action] = [{"type": "wait", "ticks": USUAL_WAIT}]
    for hero in delve.heroes:
        orders += [
            {"type": "bar", "hero": hero.id, "bar": {name: priorities.NOTCHES}} for name in delve.classes
        ]
        orders += [{"type": "allot", "item": item.id, "hero": hero.id} for item in delve.spare]
    for name, is_worn in sorted(delve.relics.items()):
        if is_worn or treasury.has_free_slot(delve):
            orders.append({"type": "stow" if is_worn else "wear", "relic": name})
    for riddle in delve.riddles:
        orders += [{"type": "answer", "riddle": riddle.id, "choice": each} for each in sorted(riddle.untried)]
        orders += [{"type": "banish", "riddle": riddle.id}] * riddle.is_ghost
    orders += [{"type": "detour"}] * (not stairs.why_no_detour(delve))
    orders += [{"type": "onward"}] * stairs.can_go_onward(delve)
    if parcel := fullest_parcel(delve):
        orders.append(parcel)
    return orders + [{"type": "rations", "size": size} for size in needs.RATIONS if size != delve.rations]


def fullest_parcel(delve: Delve) -> Action | None:
    """Curios first, and then spare gear."""
    if treasury.why_no_courier(delve):
        return None
    most = delve.dials.couriers.most_parcel
    curios = delve.curios[:most]
    gear = [item.id for item in delve.spare if not item.is_allotted][: most - len(curios)]
    return {"type": "send", "gear": gear, "curios": curios} if curios or gear else None


def _hero(delve: Delve, number: int) -> Hero:
    if hero := next((each for each in delve.heroes if each.id == number), None):
        return hero
    raise IllegalAction("that hero is not in the party.")


def _riddle(delve: Delve, number: int) -> Riddle:
    if riddle := next((each for each in delve.riddles if each.id == number), None):
        return riddle
    raise IllegalAction("that ghost or puzzle is no longer with the party.")
