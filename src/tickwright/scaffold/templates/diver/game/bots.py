"""Players for the lab. They read only the view, as a person would."""

from dataclasses import dataclass

from tickwright.kit import Action, Bot, State, dial


@dataclass(frozen=True)
class Habits:
    least_chance: float = dial(0.0, 0.0, 1.0, unit="chance", why="It goes for no oyster at worse odds.")
    least_pearls: int = dial(3, 1, 20, unit="pearls", why="On the way down, fewer are not worth a breath.")


class Gambler(Bot):
    dials: Habits

    def __init__(self, about: str, habits: Habits) -> None:
        self.about, self.dials = about, habits

    def choose(self, state: State, luck: int) -> Action:
        view = state.view()
        bag, here = view["bag"], view["oysters"][0]
        tempting = [
            oyster
            for oyster in view["oysters"]
            if oyster["pearls"]
            and oyster["chance"] >= self.dials.least_chance
            and (bag + oyster["pearls"]) * oyster["chance"] > bag * view["chance"]
        ]
        if not tempting:
            return view["actions"][-1]
        is_worth_it = here["pearls"] >= self.dials.least_pearls or tempting == [here]
        return "open" if here in tempting and is_worth_it else "down"


BOTS = {
    "bold": Gambler("Takes any risk that pays on average.", Habits()),
    "careful": Gambler("Never risks its bag.", Habits(least_chance=1.0)),
}
