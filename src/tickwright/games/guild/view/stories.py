"""A hero in words: what it is, what it is doing, and its story so far."""

from tickwright.games.guild.content import CONTENT, MONSTER_NAMES
from tickwright.games.guild.content.modifiers import cards
from tickwright.games.guild.rules import paths, plans, stories
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.people import FALLEN, PANICKED, Departed, Hero, Story
from tickwright.kit import Fields


def title(ranks: dict[str, int]) -> str:
    order = sorted(ranks, key=lambda name: (-ranks[name], name))
    return ", ".join(f"{CONTENT.classes[name].name} {ranks[name]}" for name in order)


def doing(delve: Delve, hero: Hero) -> str:
    """It is read from how things stand, in the order in which a hero weighs them."""
    if delve.ending:
        return "Fallen" if hero.status == FALLEN else "Going home"
    if hero.status == FALLEN:
        return "Fallen, and needs a friend"
    if hero.status == PANICKED:
        return "Shaking in camp" if delve.rooms[hero.room].is_camp else "Running for camp"
    if monsters := delve.rooms[hero.room].monsters:
        if hero.stunned_until > delve.time:
            return "Stunned"
        target = next((each for each in monsters if each.id == hero.target), None)
        return f"Fighting {stories.spoken(MONSTER_NAMES[target.kind])}" if target else "In a fight"
    for friend in delve.heroes:
        if (
            friend.status == FALLEN
            and paths.distance(delve, hero.room, friend.room) <= delve.dials.travel.help_range
        ):
            return f"Going to help {friend.name} up"
    for friend in delve.heroes:
        if (friend.band == hero.band or friend.room == delve.exit) and delve.has_battle(friend.room):
            return "Running to a fight"
    band = delve.bands[hero.band]
    going, there = {
        plans.REST: ("Going to camp", "Resting"),
        plans.STAIRS: ("Making for the stairs", "Waiting at the stairs"),
        plans.DOOR: ("Making for a new door", "At a new door"),
    }.get(band.plan, ("Looking around",) * 2)
    return there if hero.room == band.room else going


def story(delve: Delve, told: Story | None) -> Fields:
    told, dials = told or Story(), delve.dials
    scarred = f"Takes {1 - dials.stories.scar:.0%} less from its kind."
    return {
        "nickname": told.nickname,
        "traits": [
            {"name": CONTENT.traits[name].name, "effect": " ".join(cards(vars(dials.traits[name].changes)))}
            for name in told.traits
        ],
        "scars": [{"kind": kind, "name": MONSTER_NAMES[kind], "effect": scarred} for kind in told.scars],
        "friends": list(told.friends),
        "mourned": list(told.mourned),
        "history": [{"depth": depth, "text": text} for depth, text in told.history],
    }


def departed(delve: Delve, hero: Departed) -> Fields:
    return {
        "name": hero.name,
        "ranks": dict(hero.ranks),
        "title": title(hero.ranks),
        "story": story(delve, hero.story),
    }
