"""What the lab measures of a run. `game.toml` says what each name means."""

from tickwright.games.warren.rules.base.journal import last_note
from tickwright.games.warren.rules.base.names import FALLEN, HOLDING, MOVING, NIGHT, OUTLASTED, SHELTERED
from tickwright.games.warren.rules.base.world import World
from tickwright.games.warren.setup.family import ticks_by_kind
from tickwright.kit import Metrics

MEASURED_KINDS = ("combat", "defense", "scout", "nursery")
CAUGHT = {SHELTERED: "stormed in a warren", MOVING: "caught in transit", HOLDING: "caught holding"}


def metrics(world: World) -> Metrics:
    tally, phase, by_kind = world.tally, world.phase, ticks_by_kind(world)
    return {
        "nights": tally.dawns,
        "nights_begun": tally.dawns + (phase in (NIGHT, FALLEN)),
        "ticks": world.time,
        "outlasted": int(phase == OUTLASTED),
        "fell_moving": int(phase == FALLEN and world.troop.stance == MOVING),
        "peak_size": tally.peak,
        "moves": tally.moves,
        "attacks": tally.attacks,
        "kills": tally.kills,
        "spends": tally.spends,
        "digs": tally.digs,
        "stay_ticks": tally.stays,
        "holding_ticks": tally.holding_ticks,
        "hiding_ticks": tally.holding_ticks + tally.digs,
        "warren_ticks": sum(by_kind.values()),
        **{f"{kind}_ticks": by_kind[kind] for kind in MEASURED_KINDS},
    }


def outcome(world: World) -> str:
    if world.phase != FALLEN:
        return "outlasted the hunt" if world.phase == OUTLASTED else "still alive"
    return "lost an attack" if last_note(world).count else CAUGHT[world.troop.stance]
