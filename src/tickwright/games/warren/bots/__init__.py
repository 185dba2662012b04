"""The bots. The rule bots think in `rules/tactics.py`, so that their whole run stays compiled."""

from dataclasses import asdict, replace

from tickwright.games.warren.actions import action_for
from tickwright.games.warren.bots.expert import Expert
from tickwright.games.warren.dials.bots import (
    SKILLED,
    Attacker,
    Fleer,
    Grower,
    Hybrid,
    Mover,
    Rating,
    Whimsical,
)
from tickwright.games.warren.rules import kernel
from tickwright.games.warren.rules.base.world import MAX_ORDERS
from tickwright.games.warren.rules.tactics import Tactic
from tickwright.games.warren.state import WarrenState
from tickwright.kit import Action, Bot

BotDials = Rating | Attacker | Whimsical


class RuleBot(Bot):
    def __init__(self, about: str, dials: BotDials | None) -> None:
        self.about, self.dials = about, dials
        self.tactic = Tactic() if dials is None else Tactic(**asdict(dials))

    def with_dials(self, dials: BotDials) -> "RuleBot":
        return RuleBot(self.about, dials)

    def choose(self, state: WarrenState, luck: int) -> Action:
        return action_for(state.world, kernel.decide(state.world, state.dials, self.tactic, luck))

    def play_out(self, state: WarrenState, luck: int) -> None:
        kernel.play_on(state.world, state.dials, self.tactic, luck, MAX_ORDERS)


def hybrid(distance: int, margin: float) -> RuleBot:
    about = f"Attacks at {margin:g} to 1, and runs from a stronger pack within {distance} ticks."
    return RuleBot(about, Hybrid(move_within=distance, fear_margin=margin, attack_margin=margin))


HYBRIDS = {f"hybrid-{x}-{margin:.1f}": hybrid(x, margin) for x in (3, 5, 8) for margin in (1.0, 1.3, 1.8)}
HYBRIDS["hybrid-scout"] = RuleBot(
    "A hybrid that favours Scout warrens, and sits tight while the hunters believe it is elsewhere.",
    SKILLED,
)
# Under the classic rules, no other hybrid beats it by more than about 0.1 nights.
BEST = HYBRIDS["hybrid-scout"]

BOTS: dict[str, Bot] = {
    "hybrid": BEST,
    "expert": Expert(replace(BEST.tactic, digs=True)),
    "stay": RuleBot("Never leaves home.", None),
    "attack": RuleBot("Attacks whenever it can, and never moves.", Attacker()),
    "random": RuleBot("Runs to any warren, or attacks, on a whim.", Whimsical()),
    **{f"move-{n}": RuleBot(f"Moves every {n} ticks.", Mover(move_every=n)) for n in (6, 10, 16)},
    **{
        f"flee-{n}": RuleBot(f"Moves when a hunter is within {n} ticks.", Fleer(move_within=n))
        for n in (3, 5, 8)
    },
    **{f"grow-{n}": RuleBot(f"Grows to {n}, then moves.", Grower(move_at_size=n)) for n in (15, 30)},
    **HYBRIDS,
}
