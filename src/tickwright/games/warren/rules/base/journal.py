"""What happened, as numbers in a ring. `view/story.py` puts it into words."""

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.rules.base.world import JOURNAL_LENGTH, Note, World

NOTES: list[str] = []


def _kind(name: str) -> int:
    NOTES.append(name)
    return len(NOTES) - 1


DUSK = _kind("dusk")  # subject: the night; count: hunters
ARRIVAL = _kind("arrival")  # subject: the hunter's kind
RETURN = _kind("return")  # subject: the hunter's kind
DEPARTURE = _kind("departure")  # cell: the goal; count: ticks it should take
SHELTER = _kind("shelter")
HALT = _kind("hold")
GROWTH = _kind("growth")  # count: people a tick from now on
LOCATED = _kind("located")
LOST = _kind("lost")
SIEGE = _kind("siege")
SIEGE_LIFTED = _kind("siege_lifted")
ATTACK_WON = _kind("attack")  # subject: the hunter's kind; count: our dead; ours and theirs: as rolled
DEFENCE_WON = _kind("defence")  # subject: how many hunters; the rest as for an attack
DECOY_SENT = _kind("decoy")  # cell: its goal; count: the cost
DECOY_GONE = _kind("decoy_gone")
REARGUARD_LEFT = _kind("rearguard")  # count: the cost
REARGUARD_FIGHT = _kind("rearguard_fight")  # subject: the hunter's kind; ours and theirs: as rolled
SCOUT_SENT = _kind("scout")  # count: the cost
DUG = _kind("dig")  # subject: the warren's depth; count: the cost
TRAIL = _kind("trail")
TRUCE = _kind("truce")
DAYBREAK = _kind("dawn")  # subject: how many wake; count: how many join the reserve
BOON_TAKEN = _kind("boon")  # subject: the boon
INHERITED = _kind("heirloom")  # subject: the heirloom
FALL = _kind("fall")  # subject: how many hunters; ours and theirs: as rolled; count: 1 if we attacked
LAST_DAWN = _kind("outlasted")
DECOY_CAUGHT = _kind("decoy_caught")
WADING = _kind("wading")
DETOUR = _kind("detour")  # count: ticks that are left
SCRAMBLE = _kind("scramble")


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
