"""The rules. A judge only proposes: the engine checks the proposal, shows the stakes and rolls the dice."""

from dataclasses import dataclass, field

from tickwright.kit import Action, DataState, Event, Fields, llm, roll

from .content import BEACH, PARTS, table_for
from .dials import Dials

FLOTSAM, ATTEMPT = range(2)  # What a roll is for. Each purpose has its own dice.


@dataclass
class Castaway(DataState):
    dials: Dials
    stores: dict[str, int]
    hours: int
    turn: int = 0
    risks: int = 0
    idea: str = ""
    ruling: llm.Ruling | None = None
    patches: dict[str, int] = field(default_factory=dict)
    judges: list[str] = field(default_factory=list)

    def apply(self, action: Action) -> list[Event]:
        if isinstance(action, dict) and action.keys() == {"say"}:
            self.idea, self.ruling = llm.checked_intent(action["say"]), None
            self.turn += 1
            return [self.event("say", f"“{self.idea}”")]
        self.require_legal(action)
        ruling, self.idea, self.ruling, self.turn = self.ruling, "", None, self.turn + 1
        if ruling and action == "commit":
            return [self.attempt(ruling)]
        self.hours = 0
        return [self.event("launch", "You push off.", mark=True)]

    def question(self) -> Fields | None:
        is_asking = self.idea and not self.ruling
        return {"stores": dict(self.stores), "text": self.idea} if is_asking else None

    def answer(self, reply: Fields) -> list[Event]:
        """The reply is recorded, so a replay never asks again. Nothing in it is trusted."""
        situation = llm.Situation(BEACH, self.stores, [], self.hours, self.patches)
        self.ruling = llm.validate(table_for(self.dials), situation, llm.parsed(reply.get("proposal")))
        self.judges = sorted({*self.judges, llm.one_line(str(reply.get("judge")), 80)})
        notices = [self.event("notice", llm.one_line(str(reply["notice"]), 300))] if "notice" in reply else []
        return [*notices, self.event("ruling", self.ruling.reason)]

    def attempt(self, ruling: llm.Ruling) -> Event:
        # Rolled by the count of risks taken, so that neither new words nor a sure chore gives new dice.
        result = llm.rolled(ruling, roll(self.seed, ATTEMPT, self.risks, 0, 0))
        outcome = llm.outcome_of(ruling, result)
        llm.apply(table_for(self.dials), self.stores, ruling, outcome)
        self.hours -= ruling.hours
        self.risks += ruling.odds["success"] < 100
        self.patches |= {part: self.patches.get(part, 0) + 1 for part in outcome.gains}
        return self.event("attempt", ruling.narration[result], result=result, mark=True)

    def weakest(self) -> str:
        return min(PARTS, key=self.stores.__getitem__)
