"""What happened, as numbers in a ring. `view/story.py` puts it into words."""

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.rules.base.world import JOURNAL_LENGTH, Note, World

NOTES = (
    "dusk",  # subject: the night; count: hunters
    "arrival",  # subject: the hunter's kind
    "return",  # subject: the hunter's kind
    "departure",  # cell: the goal; count: ticks it should take
    "shelter",
    "hold",
    "growth",  # count: people a tick from now on
    "located",
    "lost",
    "siege",
    "siege_lifted",
    "attack",  # subject: the hunter's kind; count: our dead; ours and theirs: as rolled
    "defence",  # subject: how many hunters; the rest as for an attack
    "decoy",  # cell: its goal; count: the cost
    "decoy_gone",
    "rearguard",  # count: the cost
    "rearguard_fight",  # subject: the hunter's kind; ours and theirs: as rolled
    "scout",  # count: the cost
    "dig",  # subject: the warren's depth; count: the cost
    "trail",
    "truce",
    "dawn",  # subject: how many wake; count: how many join the reserve
    "boon",  # subject: the boon
    "heirloom",  # subject: the heirloom
    "fall",  # subject: how many hunters; ours and theirs: as rolled; count: 1 if we attacked
    "outlasted",
)
(
    DUSK,
    ARRIVAL,
    RETURN,
    DEPARTURE,
    SHELTER,
    HALT,
    GROWTH,
    LOCATED,
    LOST,
    SIEGE,
    SIEGE_LIFTED,
    ATTACK_WON,
    DEFENCE_WON,
    DECOY_SENT,
    DECOY_GONE,
    REARGUARD_LEFT,
    REARGUARD_FIGHT,
    SCOUT_SENT,
    DUG,
    TRAIL,
    TRUCE,
    DAYBREAK,
    BOON_TAKEN,
    INHERITED,
    FALL,
    LAST_DAWN,
) = range(len(NOTES))


@rule
def note(world: World, kind: int, cell: int, subject: int, count: int) -> None:
    entry = world.journal[world.note_count % JOURNAL_LENGTH]
    entry.kind = kind
    entry.time = world.time
    entry.cell = cell
    entry.subject = subject
    entry.count = count
    entry.ours = 0.0
    entry.theirs = 0.0
    world.note_count += 1


@rule
def last_note(world: World) -> Note:
    return world.journal[(world.note_count - 1) % JOURNAL_LENGTH]


@rule
def note_rolls(world: World, ours: float, theirs: float) -> None:
    """Add a fight's two totals to the note just made."""
    entry = last_note(world)
    entry.ours = ours
    entry.theirs = theirs
