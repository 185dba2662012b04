"""The run in words: the log's lines and the ending sentence."""

from tickwright.games.warren.content.entry import counted
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base import journal, names
from tickwright.games.warren.rules.base.grid import x_of, y_of
from tickwright.games.warren.rules.base.world import JOURNAL_LENGTH, Note, World
from tickwright.games.warren.rules.land.ground import warren_at
from tickwright.kit import Event, Fields

ORDINALS = [
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
    "twelfth",
]
OUTDOORS = {names.FOREST: "in the forest", names.ROAD: "on the road", names.LAKE: "in the lake"}
MARKED = {journal.DUSK, journal.ATTACK_WON, journal.DEFENCE_WON, journal.FALL, journal.LAST_DAWN}


def warren_name(world: World, number: int) -> str:
    return f"{names.WARREN_KINDS[world.warrens[number].kind].title()} warren {number + 1}"


def place(world: World, cell: int) -> str:
    if (number := warren_at(world, cell)) == names.NOBODY:
        return OUTDOORS.get(world.ground[cell], "in the open")
    return f"at {warren_name(world, number)}"


def _goal(world: World, cell: int) -> str:
    where = place(world, cell)
    return where.removeprefix("at ") if where.startswith("at ") else f"a spot {where}"


def events_since(world: World, first: int) -> list[Event]:
    """The journal from one note on, as far back as it is kept."""
    events = []
    for index in range(max(first, world.note_count - JOURNAL_LENGTH, 0), world.note_count):
        note = world.journal[index % JOURNAL_LENGTH]
        kind, cell = note.kind, note.cell
        event = {"t": note.time, "type": journal.NOTES[kind], "text": _line(world, note)}
        event |= {"number": index + 1, "x": x_of(cell), "y": y_of(cell)}
        events.append(event | {"mark": True} if kind in MARKED else event)
    return events


def _line(world: World, note: Note) -> str:
    match note.kind:
        case journal.DUSK:
            return f"Night {note.subject} falls, with {counted(note.count, 'hunter')} out."
        case journal.ARRIVAL:
            return f"{_a_hunter(note).capitalize()} joins the hunt."
        case journal.RETURN:
            return f"{_a_hunter(note).capitalize()} replaces the fallen."
        case journal.DEPARTURE:
            return f"We run for {_goal(world, note.cell)}: {counted(note.count, 'tick')}."
        case journal.DETOUR:
            return f"A pack bars the way, and we turn aside: {counted(note.count, 'tick')} more."
        case journal.SHELTER:
            return f"We go to ground {place(world, note.cell)}."
        case journal.HALT:
            return f"We hold {OUTDOORS.get(world.ground[note.cell], 'in the open')}."
        case journal.GROWTH:
            return f"Settled in: we now grow by {note.count} a tick."
        case journal.ATTACK_WON:
            return f"We kill {_a_hunter(note)}, {_rolls(note)}. {_dead(note)}"
        case journal.DEFENCE_WON:
            return f"We beat off {counted(note.subject, 'hunter')}, {_rolls(note)}. {_dead(note)}"
        case journal.DECOY_SENT:
            return f"A decoy of {note.count} runs for {place(world, note.cell).removeprefix('at ')}."
        case journal.REARGUARD_LEFT:
            return f"A rearguard of {note.count} stays to hold the way."
        case journal.REARGUARD_FIGHT:
            deed = "kills" if note.ours >= note.theirs else "falls delaying"
            return f"The rearguard {deed} {_a_hunter(note)}, {_rolls(note)}."
        case journal.SCOUT_SENT:
            return f"A scout party of {note.count} shows us what they believe."
        case journal.DUG:
            kind = names.WARREN_KINDS[world.warrens[warren_at(world, note.cell)].kind].title()
            return f"We spend {note.count} to dig a {names.DEPTHS[note.subject]} {kind} warren."
        case journal.DAYBREAK:
            return f"Dawn. {note.subject} wake, and {note.count} join the reserve."
        case journal.BOON_TAKEN:
            return f"We take {names.HEIRLOOMS[note.subject].title()}."
        case journal.INHERITED:
            return f"We inherit {names.HEIRLOOMS[note.subject].title()}."
        case journal.FALL if note.count:
            return f"Our attack fails, {_rolls(note)}."
        case journal.FALL:
            return f"We are overrun by {counted(note.subject, 'hunter')}, {_rolls(note)}."
    return {
        journal.LOCATED: "They know where we are.",
        journal.LOST: "They have lost us.",
        journal.SIEGE: "Under siege.",
        journal.SIEGE_LIFTED: "The siege lifts.",
        journal.DECOY_GONE: "The decoy falls silent.",
        journal.DECOY_CAUGHT: "They catch the decoy.",
        journal.WADING: "Too long in the water: they can now strike from the bank.",
        journal.SCRAMBLE: "Dawn finds us in the open, so we make for the nearest warren.",
        journal.TRAIL: "A tracker finds our trail.",
        journal.TRUCE: "The sky pales. The hunters turn for home.",
        journal.LAST_DAWN: "The last dawn. The hunt is over.",
    }[note.kind]


def _a_hunter(note: Note) -> str:
    kind = names.HUNTER_KINDS[note.subject]
    return f"{'an' if kind[0] in 'aeiou' else 'a'} {kind}"


def _rolls(note: Note) -> str:
    return f"{note.ours:.1f} against {note.theirs:.1f}"


def _dead(note: Note) -> str:
    return f"We lose {note.count}." if note.count else "We lose nobody."


def ending(world: World, dials: Dials, leader: str) -> str:
    """One sentence: how the troop lived, and how it ended."""
    opening = f"{leader}’s troop {_life(world)}"
    if world.phase == names.OUTLASTED:
        return f"{opening}, and {world.troop.size} walked out into the {ORDINALS[world.night - 1]} dawn."
    short = dials.night.ticks - world.tick
    when = f"on the {ORDINALS[world.night - 1]} night"
    if 0 < short <= dials.night.ticks // 5:
        when = f"just {counted(short, 'tick')} short of the {ORDINALS[world.night - 1]} dawn"
    return f"{opening}, and {_death(world)} {when}."


def last_move(world: World, dials: Dials) -> Fields:
    """In words, and as the number of actions that came before it."""
    tally = world.tally
    night = (
        world.night
        - (world.time - world.tick - tally.last_move_time + tally.last_move_tick) // dials.night.ticks
    )
    when = f"tick {tally.last_move_tick + 1}" + f" of night {night}" * (night != world.night)
    goal = _goal(world, world.orders[tally.last_move] - names.GO)
    return {"words": f"The last move was the run for {goal}, on {when}.", "after": tally.last_move}


def twin_fate(twin: World | None, fallen: World, dials: Dials) -> Fields:
    if twin is None:
        return {"lived": None, "got_further": False, "words": "was before dusk"}
    later, lived = twin.time - fallen.time, twin.phase != names.FALLEN
    gap = (
        f"{counted(abs(later), 'tick')} {'later' if later > 0 else 'sooner'}" if later else "on the same tick"
    )
    words = "lasted the night" if lived else f"fell {gap}"
    return {"lived": lived, "got_further": lived or later > dials.twin.grace, "words": words}


def _life(world: World) -> str:
    tally = world.tally
    deeds = [f"grew to {tally.peak}" if tally.born else f"numbered {tally.peak}"]
    if tally.moves == 0:
        deeds.append("never left home")
    elif tally.kills < tally.moves:
        deeds.append({1: "ran once", 2: "ran twice"}.get(tally.moves, f"ran {tally.moves} times"))
    if tally.spends > tally.kills:
        deeds.append(f"gave {tally.spent} to save the rest")
    elif tally.kills:
        deeds.append(f"killed {counted(tally.kills, 'hunter')}")
    return ", ".join(deeds)


def _death(world: World) -> str:
    fall, troop = journal.last_note(world), world.troop
    pack = "a lone hunter" if fall.subject == 1 else f"{fall.subject} hunters"
    outdoors = OUTDOORS.get(world.ground[troop.cell], "in the open")
    if fall.count:
        return "fell in an attack that failed"
    if troop.stance == names.MOVING:
        return f"was run down {outdoors} by {pack}"
    if troop.stance == names.HOLDING:
        return f"was found hiding {outdoors} by {pack}"
    warren = world.warrens[warren_at(world, troop.cell)]
    kind = names.WARREN_KINDS[warren.kind].title()
    return f"was dug out of a {names.DEPTHS[warren.depth]} {kind} warren by {pack}"
