"""The priority bar: what it makes of a hero at each level-up, and how it colours the hero's name."""

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.dials import Dials
from tickwright.games.guild.rules import sheets
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.dice import Luck, shuffled
from tickwright.games.guild.rules.people import FALLEN, Hero
from tickwright.kit import BadInput, IllegalAction, quoted, unknown

NOTCHES = 20
MOST_LEVELS_A_LESSON = 1000


def checked_bar(delve: Delve, bar: object) -> dict[str, int]:
    if not isinstance(bar, dict) or not all(type(each) is int and each >= 0 for each in bar.values()):
        raise IllegalAction(f"a bar gives each class a whole number of notches, not {quoted(bar)}.")
    for name in bar:
        if name not in delve.classes:
            raise IllegalAction(str(unknown("class", name, delve.classes)))
    if sum(bar.values()) != NOTCHES:
        raise IllegalAction(f"a bar has {NOTCHES} notches, and this one has {quoted(sum(bar.values()))}.")
    return {name: bar[name] for name in delve.classes if bar.get(name)}


def set_bar(delve: Delve, hero: Hero, bar: dict[str, int]) -> None:
    """A class is picked when it joins a bar, and is on offer again when it leaves one."""
    for name in delve.classes:
        if name in bar and name not in hero.bar:
            delve.count_pick(name)
        elif name in hero.bar and name not in bar:
            delve.count_offer(name)
    hero.bar = bar


def in_own_order(delve: Delve, hero: Hero) -> list[str]:
    """The classes on its bar, in a shuffle that is fixed for this hero. It breaks every tie."""
    return [
        name for name in shuffled(delve.dials.classes, delve.seed, Luck.ORDER, hero.id) if name in hero.bar
    ]


def next_class(delve: Delve, hero: Hero) -> str:
    """The one whose ranks lag furthest behind its share of the bar."""
    if len(hero.bar) == 1:
        return next(iter(hero.bar))
    return max(
        in_own_order(delve, hero),
        key=lambda name: hero.bar[name] * (hero.level + 1) - NOTCHES * hero.ranks.get(name, 0),
    )


def lesson(delve: Delve, level: int) -> float:
    party = delve.dials.party
    return party.first_lesson + party.lesson_growth * level * level


def train(delve: Delve, hero: Hero) -> str:
    name = next_class(delve, hero)
    hero.ranks[name] = hero.ranks.get(name, 0) + 1
    hero.level += 1
    delve.meet(name)
    return name


def train_newcomer(delve: Delve, hero: Hero, levels: int) -> None:
    """As `train`, that many times. Its bar holds one class, so there is nothing to choose."""
    (name,) = hero.bar
    if levels:
        hero.ranks[name] = hero.ranks.get(name, 0) + levels
        hero.level += levels
        delve.met[name] = delve.met.get(name, 0) + levels


def check_lessons(dials: Dials, depth: int) -> None:
    """Each level-up is worked out and told, so thousands in one tick would stall the game."""
    party, most = dials.party, MOST_LEVELS_A_LESSON
    lessons = max(dials.horde.boss_lessons, dials.riddles.banish_lessons, 1)
    if lessons * depth > most * party.first_lesson + party.lesson_growth * most**3 / 3:
        raise BadInput(
            f"with these dials one lesson could be worth over {most:,} levels. "
            "Raise party.first_lesson or party.lesson_growth."
        )


def experience(delve: Delve, lessons: int) -> float:
    return lessons * delve.depth * delve.modifiers["learning"]


def learn(delve: Delve, lessons: int, room: int | None = None) -> None:
    earned = experience(delve, lessons)
    heard = earned if room is None else earned * delve.dials.party.absent_share
    for hero in delve.heroes:
        hero.experience += earned if hero.room == room and hero.status != FALLEN else heard
        while hero.experience >= (needed := lesson(delve, hero.level)):
            hero.experience -= needed
            _level_up(delve, hero)


def name_bands(delve: Delve, hero: Hero) -> list[tuple[str, int]]:
    """Each class with its letters, by largest remainder, the biggest share first."""
    order = sorted(in_own_order(delve, hero), key=lambda name: -hero.bar[name])
    shares = {name: divmod(hero.bar[name] * len(hero.name), NOTCHES) for name in order}
    left = len(hero.name) - sum(whole for whole, _ in shares.values())
    rounded_up = sorted(order, key=lambda name: -shares[name][1])[:left]
    return [(name, letters) for name in order if (letters := shares[name][0] + (name in rounded_up))]


def is_rainbow(hero: Hero) -> bool:
    return len(hero.bar) > 1 and max(hero.bar.values()) - min(hero.bar.values()) <= 1


def _level_up(delve: Delve, hero: Hero) -> None:
    name = train(delve, hero)
    sheets.retrain(delve, hero)
    title, share = CONTENT.classes[name].name, 100 * hero.bar[name] // NOTCHES
    delve.explain(hero, f"Took a rank of {title}, which lagged furthest behind its {share}% of the bar.")
    delve.record("level_up", f"{hero.name} reaches level {hero.level}: {title}.", hero=hero.id, rank=name)
    delve.count("level_ups")
    delve.count("rainbows", is_rainbow(hero))
