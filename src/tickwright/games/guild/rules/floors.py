"""Going down a level: a new map, new recruits, and whatever opens there."""

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.rules import (
    discoveries,
    equipment,
    gear,
    ghosts,
    horde,
    priorities,
    sheets,
    stories,
    treasury,
)
from tickwright.games.guild.rules.delve import Band, Delve, Lock, Room
from tickwright.games.guild.rules.dice import Luck, die, shuffled
from tickwright.games.guild.rules.dungeon.builder import build
from tickwright.games.guild.rules.dungeon.doors import ways_of
from tickwright.games.guild.rules.people import Hero, Story
from tickwright.kit import fold

WON = "the last lamp was lit"
DETOURS = 7
"""Keeps a detour's dice apart from those of the level above it."""
OPENINGS = {
    "dread": "It is darker here. Dread feeds magic up to the knife edge, and past it drains Resolve.",
    "hauntings": "Some things here are haunted. Read the journal, and work out what each ghost wants.",
    "relics": "Each relic changes a rule, at a price. You choose which are worn.",
    "needs": "The packed lunches are gone. Heroes now eat, drink and burn oil from the stores.",
    "couriers": "Couriers will carry finds to the surface, and bring supplies back.",
    "pride": "They have stories to tell now. Pride and Confidence decide how each meets a door.",
    "puzzles": "There are puzzles here. You may solve one long before the heroes do.",
    "bands": "The party is big enough to explore in separate bands.",
}


def descend(delve: Delve) -> None:
    delve.count("detours" if delve.is_detour else "levels")
    if delve.house and not delve.is_detour:
        delve.count("hard_levels")
    treasury.award_badges(delve)
    stories.reflect(delve)
    if delve.depth >= delve.dials.dungeon.levels:
        delve.progress()
        delve.ending = WON
        delve.record("won", "They light the last lamp, and the whole house breathes out.", mark=True)
        return
    equipment.grow_attached(delve)
    delve.is_detour, delve.wants_detour = delve.wants_detour, False
    enter(delve, delve.depth if delve.is_detour else delve.depth + 1)


def detour_depth(delve: Delve) -> int:
    """The level whose size a detour's map has."""
    return max(round(delve.depth * delve.dials.detours.size), 1)


def enter(delve: Delve, depth: int) -> None:
    delve.depth, delve.key = depth, fold(delve.seed, depth)
    if delve.is_detour:
        delve.key = fold(delve.key, DETOURS)
        plan = build(delve.key, detour_depth(delve), delve.dials.dungeon)
    else:
        plan = build(delve.seed, depth, delve.dials.dungeon)
    ways = ways_of(len(plan.cells), plan.doors)
    delve.rooms = [Room(cell, doors) for cell, doors in zip(plan.cells, ways, strict=True)]
    delve.locks = [Lock(door, room) for door, room in plan.keys.items()]
    delve.entrance, delve.exit = plan.entrance, plan.exit
    delve.rooms[plan.entrance].is_explored = delve.rooms[plan.entrance].is_camp = True
    delve.routes, delve.battles, delve.used, delve.spreading, delve.spreads = {}, [], {}, 0.0, 0
    delve.leaves_at, delve.boldness, delve.lost_camps = -1, 0.0, []
    delve.falls, delve.falls_without, delve.tally_above = {}, {}, delve.tally.copy()
    gear.forget_unheld(delve)
    delve.progress()
    if delve.is_detour:
        delve.record("level", f"A detour, by the back stairs of level {depth}.", depth=depth, mark=True)
    else:
        delve.record("level", f"Level {depth}.", depth=depth, mark=True)
        for system, text in OPENINGS.items():
            if getattr(delve.dials.opens, system) == depth:
                delve.record("opens", text, system=system, asks=True)
    ghosts.follow_down(delve)
    _muster(delve)
    horde.populate(delve)
    discoveries.hide(delve)


def _muster(delve: Delve) -> None:
    party = delve.dials.party
    wanted = min(party.first + (delve.depth - 1) // party.levels_a_recruit, party.most)
    best = max((hero.level for hero in delve.heroes), default=0)
    is_short = len(delve.heroes) < wanted
    while len(delve.heroes) < wanted:
        _recruit(delve, max(round(best * party.recruit_share), 1))
    delve.bands = [Band() for _ in range(min(party.bands, wanted) if delve.has_opened("bands") else 1)]
    for place, hero in enumerate(delve.heroes):
        hero.band = place % len(delve.bands)
        hero.room = delve.entrance
        hero.ready = float(delve.time + delve.dials.travel.search)
    if is_short:
        equipment.reconsider(delve)


def _recruit(delve: Delve, level: int) -> None:
    """Into the first calling that the party lacks."""
    names, number = shuffled(delve.dials.hero_names, delve.seed, Luck.NAME), delve.recruited
    living = [hero.name for hero in delve.heroes]
    name = next(each for at in range(len(names)) if (each := names[(number + at) % len(names)]) not in living)
    calling = min(delve.callings, key=lambda each: sum(hero.bar.get(each, 0) for hero in delve.heroes))
    low, high = delve.dials.moods.lowest_nature, delve.dials.moods.highest_nature
    pride, confidence = (low + (high - low) * die(delve.seed, Luck.NAME, number, side) for side in (1, 2))
    fed = delve.dials.needs.set_point
    hero = Hero(
        delve.new_id(), name, {calling: priorities.NOTCHES}, (pride, confidence), pride, confidence, fed, fed
    )
    if not delve.is_first_revision:
        hero.story = Story()
        how = "answered the guild's call for help" if delve.time else "was there when the first lamp was lit"
        stories.remember(delve, hero, f"{name} {how}.")
    priorities.train_newcomer(delve, hero, level)
    sheets.refresh(delve, hero)
    hero.health = hero.sheet.health
    delve.heroes.append(hero)
    delve.recruited += 1
    for other in delve.classes:
        if other != calling:
            delve.count_offer(other)
    text = f"{name} joins the party, as an apprentice {CONTENT.classes[calling].name}."
    delve.record("recruit", text, hero=hero.id, asks=delve.time > 0)
