"""The bots. The rule bots think in `rules/tactics.py`, so that a whole run of theirs stays compiled."""

from dataclasses import replace

from tickwright.core.game import Action, Bot
from tickwright.games.warren import kernel
from tickwright.games.warren.actions import action_for
from tickwright.games.warren.expert import Expert
from tickwright.games.warren.rules.tactics import Tactic
from tickwright.games.warren.rules.world import MAX_ORDERS
from tickwright.games.warren.state import WarrenState


class RuleBot(Bot):
    def __init__(self, about: str, tactic: Tactic) -> None:
        self.about, self.tactic = about, tactic

    def choose(self, state: WarrenState, luck: int) -> Action:
        return action_for(state.world, kernel.decide(state.world, state.dials, self.tactic, luck))

    def play_out(self, state: WarrenState, luck: int) -> None:
        kernel.play_on(state.world, state.dials, self.tactic, luck, MAX_ORDERS)


def hybrid(distance: int, margin: float) -> RuleBot:
    about = f"Attacks at {margin:g} to 1, and runs from a stronger pack within {distance} ticks."
    return RuleBot(about, Tactic(move_within=distance, fear_margin=margin, attack_margin=margin))


HYBRIDS = {f"hybrid-{x}-{margin:.1f}": hybrid(x, margin) for x in (3, 5, 8) for margin in (1.0, 1.3, 1.8)}
HYBRIDS["hybrid-scout"] = RuleBot(
    "A hybrid that favours Scout warrens, and sits tight while the hunters believe it is elsewhere.",
    replace(HYBRIDS["hybrid-5-1.3"].tactic, calm_belief=0.1, belief_penalty=10.0, scout_bonus=2.0),
)
# The most nights under the classic rules, on seeds 0 to 3,999.
BEST = HYBRIDS["hybrid-scout"]

BOTS: dict[str, Bot] = {
    "hybrid": BEST,
    "expert": Expert(BEST.tactic),
    "stay": RuleBot("Never leaves home.", Tactic()),
    "attack": RuleBot("Attacks whenever it can, and never moves.", Tactic(attack_margin=0.0)),
    "random": RuleBot("Runs to any warren, or attacks, on a whim.", Tactic(whim=0.1)),
    **{f"move-{n}": RuleBot(f"Moves every {n} ticks.", Tactic(move_every=n)) for n in (6, 10, 16)},
    **{
        f"flee-{n}": RuleBot(f"Moves when a hunter is within {n} ticks.", Tactic(move_within=n))
        for n in (3, 5, 8)
    },
    **{f"grow-{n}": RuleBot(f"Grows to {n}, then moves.", Tactic(move_at_size=n)) for n in (15, 30)},
    **HYBRIDS,
}
