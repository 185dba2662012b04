"""What happens to a hero stays with it: traits, friendships, scars, mourning and a nickname."""

from itertools import combinations

from tickwright.games.guild.content import CONTENT, MONSTER_NAMES
from tickwright.games.guild.rules import sheets
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.people import Departed, Hero, Story, on_gauge

KINDS = {name: kind for kind, name in MONSTER_NAMES.items()}
MOST_LINES = 24


def did(hero: Hero, deed: str, to: Hero | None = None, kindnesses: int = 1) -> None:
    if story := hero.story:
        story.deeds[deed] = story.deeds.get(deed, 0) + 1
        if to and to is not hero:
            story.kindnesses[to.name] = story.kindnesses.get(to.name, 0) + kindnesses


def remember(delve: Delve, hero: Hero, line: str) -> None:
    """The first line, of how it joined, is always kept."""
    if story := hero.story:
        story.history.append((delve.depth, line))
        if len(story.history) > MOST_LINES:
            del story.history[1]


def are_friends(hero: Hero, other: Hero) -> bool:
    return hero.story is not None and other.name in hero.story.friends


def spoken(cause: str) -> str:
    """What felled a hero, within a sentence."""
    return f"the {cause.removeprefix('The ')}" if cause in KINDS else "hunger and thirst"


def fall(hero: Hero, cause: str) -> None:
    did(hero, "falls")
    if hero.story:
        hero.story.felled_by = cause


def scar(delve: Delve, hero: Hero) -> None:
    """On being helped up."""
    story = hero.story
    if story is None or len(story.scars) >= delve.dials.stories.most_scars:
        return
    if (kind := KINDS.get(story.felled_by)) and kind not in story.scars:
        story.scars.append(kind)
        _tell(delve, hero, "scar", f"will always carry the mark of {spoken(story.felled_by)}.")


def mourn(delve: Delve, dead: Hero) -> None:
    """It has left the party."""
    if dead.story is None:
        return
    dials = delve.dials.stories
    remember(delve, dead, f"{dead.name} fell to {spoken(dead.story.felled_by)}, and stayed in the house.")
    delve.departed.append(Departed(dead.name, dead.ranks, dead.story))
    delve.boldness += dials.boldness
    for hero in delve.heroes:
        assert hero.story
        is_friend = are_friends(hero, dead)
        hero.confidence = on_gauge(hero.confidence - dials.grief * (1 + is_friend))
        hero.nature = hero.nature[0], on_gauge(hero.nature[1] - dials.mourning * (1 + is_friend))
        hero.story.kindnesses.pop(dead.name, None)
        hero.story.mourned.append(dead.name)
        if is_friend:
            hero.story.friends.remove(dead.name)
            remember(delve, hero, f"{hero.name} lost a dear friend in {dead.name}.")
        elif len(hero.story.mourned) == 1 and hero.band == dead.band:
            remember(delve, hero, f"{hero.name} was never quite so sure, after losing {dead.name}.")


def reflect(delve: Delve) -> None:
    """At the end of a level. It brings at most one trait and one friendship, so that each is noticed."""
    living = [(hero, hero.story) for hero in delve.heroes if hero.story]
    _gain_trait(delve, living)
    _befriend(delve, living)


def _gain_trait(delve: Delve, living: list[tuple[Hero, Story]]) -> None:
    """Whoever is furthest past a trait's mark. Each holder raises the mark, so that heroes differ."""
    dials, best, chosen = delve.dials, 1.0, None
    held = [name for _, story in living for name in story.traits]
    for name, own in dials.traits.items():
        deed, mark = CONTENT.traits[name].deed, own.at_least * (1 + held.count(name)) ** 2
        for hero, story in living:
            past = story.deeds.get(deed, 0) / mark
            if past >= best and name not in story.traits and len(story.traits) < dials.stories.most_traits:
                best, chosen = past, (hero, story, name)
    if chosen is None:
        return
    hero, story, name = chosen
    story.traits.append(name)
    sheets.refresh(delve, hero)
    _tell(delve, hero, "trait", CONTENT.traits[name].story, trait=name)
    taken = [other.nickname for _, other in living]
    free = [each for trait in story.traits if (each := CONTENT.traits[trait].nickname) not in taken]
    if free and not story.nickname and len(story.traits) >= dials.stories.nickname_from:
        story.nickname = free[0]
        _tell(delve, hero, "nickname", f"became known as “{free[0]}”.")


def _befriend(delve: Delve, living: list[tuple[Hero, Story]]) -> None:
    dials = delve.dials.stories
    free = [each for each in living if len(each[1].friends) < dials.most_friends]
    best, chosen = dials.friends_from, None
    for (hero, story), (other, others) in combinations(free, 2):
        bond = story.kindnesses.get(other.name, 0) + others.kindnesses.get(hero.name, 0)
        if bond >= best and other.name not in story.friends:
            best, chosen = bond, (hero, story, other, others)
    if chosen:
        hero, story, other, others = chosen
        story.friends.append(other.name)
        others.friends.append(hero.name)
        _tell(delve, hero, "friends", f"and {other.name} became fast friends.", other=other.id)
        remember(delve, other, f"{other.name} and {hero.name} became fast friends.")


def _tell(delve: Delve, hero: Hero, kind: str, predicate: str, **facts: object) -> None:
    line = f"{hero.name} {predicate}"
    remember(delve, hero, line)
    delve.record(kind, line, hero=hero.id, **facts)
