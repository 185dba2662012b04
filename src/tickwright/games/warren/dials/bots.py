"""The bots' own dials. They are no part of the rules, and an exploit search turns them."""

from dataclasses import dataclass

from tickwright.kit import dial, switch


@dataclass(frozen=True)
class Rating:
    """How a bot scores a destination, in ticks of lead on the hunters."""

    lead_cap: int = dial(30, 3, 60, unit="ticks", why="A longer lead is worth no more.")
    travel_weight: float = dial(1.3, 0.0, 4.0, unit="×", why="A tick on the road is a tick exposed.")
    deep_bonus: float = dial(2.0, 0.0, 12.0, unit="ticks", why="A deep warren stays unheard for longer.")
    shallow_penalty: float = dial(1.5, 0.0, 12.0, unit="ticks", why="A shallow one is soon heard.")
    worth_running: float = dial(-2.0, -12.0, 12.0, unit="ticks", why="Below this it is better to stand.")


@dataclass(frozen=True)
class Mover(Rating):
    move_every: int = dial(10, 1, 54, unit="ticks", why="How long it stays in each warren.")


@dataclass(frozen=True)
class Grower(Rating):
    move_at_size: int = dial(15, 2, 150, unit="people", why="The size from which it keeps moving.")


@dataclass(frozen=True)
class Fleer(Rating):
    move_within: int = dial(5, 0, 15, unit="ticks", why="How near it lets a hunter come.")


@dataclass(frozen=True)
class Attacker:
    attack_margin: float = dial(0.0, 0.0, 3.0, unit="×", why="The odds that it wants before it attacks.")


@dataclass(frozen=True)
class Whimsical:
    whim: float = dial(0.1, 0.01, 0.5, unit="chance a tick", why="How often it runs, and how often attacks.")


@dataclass(frozen=True)
class Hybrid(Attacker, Fleer):
    fear_margin: float = dial(1.3, 0.0, 3.0, unit="×", why="How much it overrates the pack nearby.")
    fear_beyond: int = dial(2, 0, 8, unit="cells", why="Those just behind the first hunter count too.")
    calm_belief: float = dial(0.0, 0.0, 1.0, unit="probability", why="It sits tight if suspected less.")
    belief_penalty: float = dial(0.0, 0.0, 40.0, unit="ticks", why="It shuns warrens that are suspected.")
    scout_bonus: float = dial(0.0, 0.0, 12.0, unit="ticks", why="A Scout warren shows the belief.")
    hides: bool = switch(False, why="On, it runs for forest as well as for warrens.")
    hide_bonus: float = dial(0.0, -12.0, 12.0, unit="ticks", why="How much it prefers forest to a warren.")
    lie_within: int = dial(8, 0, 48, unit="cells", why="It keeps to cover while a hunter is this near.")
    digs: bool = switch(False, why="On, it digs when it can hide no longer.")
    decoys: bool = switch(False, why="On, it sends a decoy from the reserve when it is seen running.")


@dataclass(frozen=True)
class ExpertDials:
    lookahead: int = dial(14, 1, 54, unit="ticks", why="A journey, and what meets it at the end.")
    rollouts: int = dial(2, 1, 16, unit="rollouts", why="One lucky roll is not a plan.")
    destinations: int = dial(3, 0, 8, unit="warrens", why="The rest are seldom better.")
    hideouts: int = dial(2, 0, 2, unit="squares", why="The best patches of forest nearby.")
    rethink_every: int = dial(6, 1, 54, unit="ticks", why="While its habit lives, it seldom looks further.")
    death: float = dial(200.0, 0.0, 1000.0, unit="people", why="No growth is worth a fall.")
    tick_survived: float = dial(5.0, 0.0, 20.0, unit="people", why="A later fall leaves time for a way out.")
    reserve_worth: float = dial(0.1, 0.0, 1.0, unit="people", why="The reserve only pays for spends.")


SKILLED = Hybrid(
    move_within=5, fear_margin=1.3, attack_margin=1.3, calm_belief=0.1, belief_penalty=10.0, scout_bonus=2.0
)
"""The bot `hybrid`, which also plays on for a twin."""
