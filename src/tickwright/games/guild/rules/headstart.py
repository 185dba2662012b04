"""For a game that starts deep: about the ranks, gear, relics and boons that the way down would have given."""

from tickwright.games.guild.content.gear import SLOTS
from tickwright.games.guild.rules import discoveries, equipment, gear, priorities, sheets, treasury
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.dice import Luck, shuffled
from tickwright.kit import BadInput

GIFTS = 20_000
"""Keeps these pieces' dice apart from those of the level's own."""
MOST_COUNTED = 1_000_000
"""Levels that are counted one by one. It is a limit on time, and no part of the balance."""


def catch_up(delve: Delve) -> None:
    dials, earned, pieces = delve.dials, 0.0, 0
    for depth in range(1, delve.depth):
        rooms = dials.dungeon.rooms_at(depth)
        pack = dials.horde.smallest_pack + depth / dials.horde.levels_a_monster / 2
        earned += depth * rooms * dials.horde.infested_share * pack
        pieces += rooms // dials.finds.rooms_a_gear
    # They all start at one level.
    gained, left = _levels_for(delve, delve.heroes[0].level, earned)
    for hero in delve.heroes:
        hero.experience = left
        priorities.train_newcomer(delve, hero, gained)
        sheets.refresh(delve, hero)
    for piece in range(min(pieces, len(delve.heroes) * len(SLOTS))):
        equipment.offer(delve, gear.forged(delve, GIFTS + piece))
    if not delve.is_first_revision:
        _bring_treasures(delve)


def _bring_treasures(delve: Delve) -> None:
    """The relics are worn in the order of finding, as well as any that the setup names."""
    dials, journal, room = delve.dials, delve.journal.copy(), treasury.relic_slots(delve)
    named, curios = set(delve.relics), delve.curios
    for which in range(min(dials.finds.relics * (delve.depth - dials.opens.relics), len(dials.relics))):
        discoveries.grant(delve, "relic", GIFTS + which)
        if which < room:
            delve.relics = dict.fromkeys(delve.relics, True)
    for name in delve.relics.keys() - named:
        if delve.relics[name]:
            delve.count_pick(name)
    for ghost in shuffled(dials.hauntings, delve.seed, Luck.ORDER)[
        : max(delve.depth - dials.opens.hauntings, 0)
    ]:
        delve.boons[ghost] = min(dials.riddles.deduced_boons, dials.riddles.most_boons)
        delve.meet(ghost)
    delve.journal, delve.curios, delve.relic_finds = journal, curios, []
    sheets.reset_modifiers(delve)


def _levels_for(delve: Delve, level: int, experience: float) -> tuple[int, float]:
    """How many it buys, and what is left of it."""
    if delve.dials.party.lesson_growth == 0:
        count, left = divmod(experience, delve.dials.party.first_lesson)
        return int(count), left
    for gained in range(MOST_COUNTED):
        if experience < (needed := priorities.lesson(delve, level + gained)):
            return gained, experience
        experience -= needed
    raise BadInput(f"heroes would start above level {MOST_COUNTED:,}. Raise party.lesson_growth.")
