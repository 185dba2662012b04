"""Small scenes for the guild's tests."""

from tickwright.core.rules import Rules
from tickwright.core.run import Run
from tickwright.games.guild.game import GAME
from tickwright.games.guild.rules import horde, sheets
from tickwright.games.guild.rules.delve import Room
from tickwright.games.guild.rules.dice import pick
from tickwright.games.guild.rules.fighting import battles

ALL_OPEN = {
    f"opens.{name}": 1 for name in ("dread", "hauntings", "relics", "needs", "couriers", "pride", "puzzles")
}
NO_DODGING = {"combat.dodge": 0.0, "combat.miss": 0.0, "combat.monster_miss": 0.0}


def started(seed=0, dials=None, setup=None, bot=None):
    return Run(Rules.choose(GAME, None, dials or {}), seed, setup or {}, bot)


def corridor(*packs, classes=("duellist",), dials=None, relics=(), explored=None, seed=0):
    """Rooms in a row, each with its monsters, after a camp in which the heroes stand."""
    changes = ALL_OPEN | {"party.first": len(classes), "party.most": len(classes)} | (dials or {})
    delve = started(seed, changes, {"classes": list(classes), "relics": list(relics)}).state.delve
    count = len(packs) + 1
    delve.rooms = [
        Room((room, 0), [other for other in (room - 1, room + 1) if 0 <= other < count])
        for room in range(count)
    ]
    for room, pack in zip(delve.rooms[1:], packs, strict=True):
        room.monsters = [horde.spawn(delve, kind) for kind in pack.split()]
    for room in delve.rooms[: count if explored is None else explored]:
        room.is_explored = True
    delve.rooms[0].is_camp = True
    delve.locks, delve.routes, delve.entrance, delve.exit = [], {}, 0, count - 1
    for hero in delve.heroes:
        hero.room = 0
        hero.nature, hero.pride, hero.confidence = (30.0, 70.0), 30.0, 70.0
    return delve


def fight(pack, *, health=1000, **options):
    """Everyone in one room, with monsters that last."""
    delve = corridor(pack, **options)
    for monster in delve.rooms[1].monsters:
        monster.health = monster.most_health = health
    for hero in delve.heroes:
        hero.room = 1
        battles.join(delve, hero, 0)
    return delve, delve.heroes, delve.rooms[1].monsters


def ranked(delve, hero, **ranks):
    hero.ranks, hero.level = ranks, sum(ranks.values())
    sheets.refresh(delve, hero)
    hero.health = hero.sheet.health
    return hero


def told(delve, kind):
    return [event for event in delve.events if event["type"] == kind]


def meddled(run, steps, dice):
    """Takes any order but `wait`, lets some ticks pass, and yields."""
    for _ in range(steps):
        if run.over:
            return
        kinds = {}
        for action in run.actions()[1:]:
            kinds.setdefault(action["type"], []).append(action)
        run.act(pick(pick(list(kinds.values()), dice.random()), dice.random()))
        run.advance(run.time + int(40 * dice.random()))
        yield
