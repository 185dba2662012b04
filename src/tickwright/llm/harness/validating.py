"""Turns any proposal at all into a ruling that the table allows."""

from dataclasses import replace

from pydantic import ValidationError

from tickwright.llm.harness.narrating import narration_of
from tickwright.llm.harness.pricing import Bill, Order, bill_for, ceiling
from tickwright.llm.harness.proposal import HARDEST, Prompt, Proposal, totals
from tickwright.llm.harness.ruling import Design, Ruling, Situation
from tickwright.llm.harness.table import Offer, Table
from tickwright.llm.harness.words import either, normalised

UNREADABLE = "The judge's answer made no sense. Try other words."
UNNAMED = "Contraption"
MAX_AMENDMENTS, MAX_PROMPTS = 4, 3


class _Refusal(Exception):
    pass


def parsed(proposed: object) -> Proposal | None:
    try:
        return Proposal.model_validate(proposed)
    except ValidationError:
        return None


def validate(table: Table, situation: Situation, proposal: Proposal | None) -> Ruling:
    if proposal is None:
        return Ruling("unclear", UNREADABLE)
    ruling = _ruled(table, situation, proposal)
    if not (proposal.later or proposal.instead):
        return ruling

    def can_be_put(prompt: Prompt) -> bool:
        return prompt.surface in table.surfaces and bool(prompt.text)

    later = proposal.later if proposal.later and can_be_put(proposal.later) else None
    return replace(ruling, later=later, instead=list(filter(can_be_put, proposal.instead))[:MAX_PROMPTS])


def _ruled(table: Table, situation: Situation, proposal: Proposal) -> Ruling:
    if proposal.verdict != "attempt":
        return Ruling(proposal.verdict, proposal.reason)
    try:
        return _Validator(table, situation, proposal).ruling()
    except _Refusal as refusal:
        return Ruling("refused", str(refusal))


class _Validator:
    def __init__(self, table: Table, situation: Situation, proposal: Proposal) -> None:
        self.table, self.situation, self.proposal = table, situation, proposal
        self.surface = table.surfaces[situation.surface]
        self.amendments: list[str] = []
        self.takes_apart = self._thing_taken_apart()
        self.scrap = {} if self.takes_apart is None else dict(situation.things[self.takes_apart].scrap)
        self.purse = {name: situation.stores[name] + self.scrap.get(name, 0) for name in table.goods}
        self.asked_gains = totals(proposal.gains)
        self.asked_effects = totals(proposal.makes.effects) if proposal.makes else {}
        self.named = self._named_costs()
        self.copies = 1

    def ruling(self) -> Ruling:
        asked = self._gains() + self._effects()
        order, bill = self._affordable(asked)
        if not order and self.takes_apart is None:
            is_idling = self.surface.can_idle and not (self.proposal.gains or self.proposal.makes)
            if not is_idling:
                raise _Refusal(self.amendments[0] if self.amendments else "Nothing would come of that.")
        if bill.costs != self.named:
            self.amendments.append("It takes more material than the judge said.")
        if repeats := self._repeats(order):
            dearer = repeats * self.table.terms.repeat_percent
            self.amendments.append(f"You have done this lately, so it is {dearer}% dearer.")
        hours = max(bill.hours, min(self.proposal.hours, self.table.terms.most_hours))
        if order and not any(offer.worth for _, offer, _ in order):
            hours = 0
        if hours > self.situation.hours_left:
            raise _Refusal("There is too little of the day left for that.")
        ruling = self._staked(order, bill.costs, hours)
        is_as_asked = {name for name, _, _ in order} == {*self.asked_gains, *self.asked_effects}
        ruling.narration.update(narration_of(self.table, self.proposal, ruling, is_as_asked))
        return ruling

    def _thing_taken_apart(self) -> int | None:
        if not (name := self.proposal.takes_apart):
            return None
        held = [normalised(thing.name) for thing in self.situation.things]
        if normalised(name) not in held:
            raise _Refusal(f"You have no {name}.")
        if not self.surface.can_salvage:
            raise _Refusal(f"Nothing can be taken apart at the {self.situation.surface}.")
        return held.index(normalised(name))

    def _named_costs(self) -> dict[str, int]:
        named = totals(self.proposal.costs)
        for name, amount in named.items():
            if name in self.table.entries and name not in self.purse:
                raise _Refusal(f"You cannot pay with {name}.")
            if amount > (held := self.purse.get(name, 0)):
                raise _Refusal(f"That takes {amount:,} {name}, and you have {held or 'none'}.")
        return named

    def _gains(self) -> Order:
        order = []
        for name, amount in self.asked_gains.items():
            if name not in self.surface.gains:
                self.amendments.append(f"The {self.situation.surface} cannot give {name}.")
            elif (room := self.table.entries[name].most - self.situation.stores[name]) <= 0:
                self.amendments.append(f"You have no need of more {name}.")
            else:
                order += self._allowed(name, self.surface.gains[name], min(amount, room))
        return order

    def _effects(self) -> Order:
        if self.proposal.makes is None:
            return []
        owned = len(self.situation.things) + self.situation.things_elsewhere
        if (room := self.table.terms.most_things - owned + (self.takes_apart is not None)) <= 0:
            raise _Refusal("You can look after no more things. Take something apart first.")
        self.copies = max(min(self.proposal.makes.copies, self.table.terms.most_copies, room), 1)
        if self.copies < self.proposal.makes.copies:
            self.amendments.append(f"You can make only {self.copies} at once.")
        order: Order = []
        for name, level in self.asked_effects.items():
            if name not in self.surface.effects:
                self.amendments.append(f"Nothing made at the {self.situation.surface} can have {name}.")
            elif clashes := [other for other, _, _ in order if not self.table.go_together(name, other)]:
                self.amendments.append(f"One thing cannot have both {clashes[0]} and {name}.")
            else:
                order += self._allowed(name, self.table.effects[name].offer, level)
        if len(order) > (most := self.table.terms.most_effects):
            self.amendments.append(f"One thing can do no more than {most} jobs.")
        return order[:most]

    def _allowed(self, name: str, offer: Offer, amount: int) -> Order:
        if offer.materials and self.named.keys().isdisjoint(offer.materials):
            self.amendments.append(f"For {name} you must use {either(offer.materials)}.")
            return []
        cap, why = min(
            (offer.cap, f"One attempt gives at most {offer.cap} {name}."),
            self.situation.limits.get(name, (offer.cap + 1, "")),
        )
        if amount > cap:
            self.amendments.append(why)
        return [(name, offer, min(amount, cap))] if cap > 0 else []

    def _affordable(self, asked: Order) -> tuple[Order, Bill]:
        """Gives up the dearest gain, a step at a time, until the stores and the day can pay."""
        order, hours = asked, min(self.situation.hours_left, self.table.terms.most_hours)
        while True:
            stand_alone = [
                self.table.effects[name].stands_alone for name, _, _ in order if self._is_effect(name)
            ]
            if stand_alone and not any(stand_alone):
                order = [line for line in order if not self._is_effect(line[0])]
            whole = [
                (name, offer, n * self.copies if self._is_effect(name) else n) for name, offer, n in order
            ]
            bill = bill_for(self.table, whole, self.named, self.purse, self._repeats(order))
            if bill is not None and (bill.hours <= hours or not order):
                return order, bill
            lack = "You have too little material" if bill is None else "There is too little time"
            if (note := f"{lack} for all of that.") not in self.amendments:
                self.amendments.insert(0, note)
            if self.copies > 1:
                self.copies -= 1
                continue
            # On a tie the last goes, since a judge names first what matters most.
            dearest = max(reversed(order), key=lambda line: (line[2] > 1, line[1].worth * (line[2] - 1)))
            lowered = [(name, offer, amount - (name == dearest[0])) for name, offer, amount in order]
            order = [line for line in lowered if line[2]]

    def _is_effect(self, name: str) -> bool:
        return name in self.table.effects

    def _trick(self, order: Order) -> list[str]:
        """Named by its results, so that neither new words nor a weightier companion make it new."""
        effects = self.table.effects
        return [name for name, _, _ in order if name not in effects or effects[name].stands_alone]

    def _repeats(self, order: Order) -> int:
        return max([self.situation.tricks.get(name, 0) for name in self._trick(order)] or [0])

    def _staked(self, order: Order, costs: dict[str, int], hours: int) -> Ruling:
        terms, proposal = self.table.terms, self.proposal
        thing_worth = sum(offer.worth * level for name, offer, level in order if self._is_effect(name))
        gain_worth = sum(offer.worth * amount for _, offer, amount in order) - thing_worth
        least = ceiling(thing_worth, terms.thing_worth_a_grade) + gain_worth // terms.gain_worth_a_grade
        difficulty = min(max(proposal.difficulty, least), HARDEST)
        misses = max(difficulty * terms.percent_a_grade - self.situation.edge, 0)
        partial = misses * terms.partial_percent // 100
        lost = {
            name: amount if proposal.failure_loses == "all" else ceiling(amount, 2)
            for name, amount in costs.items()
        }
        harm = max(proposal.failure_harm, int(difficulty >= terms.hurts_from))
        if harm := min(harm, terms.most_harm, self.situation.stores[self.table.body] - 1):
            lost[self.table.body] = harm
        return Ruling(
            verdict="attempt",
            reason=proposal.reason,
            costs=costs,
            gains={name: amount for name, _, amount in order if not self._is_effect(name)},
            makes=self._design(order, costs),
            takes_apart=self.takes_apart,
            scrap=self.scrap,
            hours=hours,
            difficulty=difficulty,
            odds={"success": 100 - misses, "partial": partial, "failure": misses - partial},
            failure_costs=lost,
            trick=self._trick(order),
            amendments=self.amendments[:MAX_AMENDMENTS],
            copies=self.copies if thing_worth else 1,
        )

    def _design(self, order: Order, costs: dict[str, int]) -> Design | None:
        effects = {name: level for name, _, level in order if self._is_effect(name)}
        if not effects or (makes := self.proposal.makes) is None:
            return None
        # What bought a gain is not in the thing as well, or salvage would give it back a second time.
        is_shared = any(offer.materials for name, offer, _ in order if name not in effects)
        share = 0 if is_shared else self.table.terms.scrap_percent
        scrap = {
            name: left for name, amount in costs.items() if (left := amount * share // (100 * self.copies))
        }
        return Design(makes.name or UNNAMED, makes.description, effects, scrap)
