"""The two tensions: Resolve against Dread, and Pride against Confidence."""

from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.people import FALLEN, FULL, PANICKED, WELL, Hero

BARGES, BLUSTERS, SCOUTS, REFUSES = "barges", "blusters", "scouts", "refuses"
MANNERS = {
    BARGES: "Proud and confident: barges in without waiting, and catches the monsters off guard.",
    BLUSTERS: "Proud but unsure: knocks loudly and waits for the others, so the monsters strike first.",
    SCOUTS: "Humble but confident: waits, listens, and leads everyone in by surprise.",
    REFUSES: "Neither proud nor confident: will not open an unknown door.",
}


def manner(delve: Delve, hero: Hero) -> str:
    high = delve.dials.moods.high_from
    if hero.confidence >= high:
        return BARGES if hero.pride >= high else SCOUTS
    return BLUSTERS if hero.pride >= high else REFUSES


def imagination(delve: Delve, hero: Hero) -> float:
    """What Dread multiplies magic by."""
    moods = delve.dials.moods
    nearness = min(hero.dread / moods.edge, (FULL - hero.dread) / (FULL - moods.edge))
    return moods.dullest + (moods.keenest - moods.dullest) * nearness


def frighten(delve: Delve, hero: Hero, dread: float) -> None:
    if delve.depth >= delve.dials.opens.dread:
        hero.dread = max(0.0, min(hero.dread + dread, FULL))


def esteem(delve: Delve, hero: Hero, pride: float, confidence: float) -> None:
    if delve.depth >= delve.dials.opens.pride:
        hero.pride = max(0.0, min(hero.pride + pride, FULL))
        hero.confidence = max(0.0, min(hero.confidence + confidence, FULL))


def dread_sources(delve: Delve, hero: Hero) -> tuple[float, float, float]:
    """Each tick, from darkness, from ghosts and from cursed gear."""
    dials, moods = delve.dials, delve.dials.moods
    gloom = moods.gloom * (1 + moods.gloom_rise * (delve.depth - 1)) * delve.modifiers["darkness"]
    if hero.lamp <= 0:
        gloom *= moods.unlit
    if hero.fed > dials.needs.set_point + dials.needs.comfort:
        gloom *= dials.needs.hearty_calm
    ghosts = len([riddle for riddle in delve.riddles if riddle.is_ghost])
    return (
        gloom,
        ghosts * moods.ghost * delve.modifiers["ghosts"],
        hero.sheet.cursed * dials.finds.cursed_dread,
    )


def feel(delve: Delve, ticks: int) -> None:
    moods, rooms = delve.dials.moods, delve.rooms
    settling = min(moods.settling * ticks, 1.0)
    for hero in delve.heroes:
        if hero.status == FALLEN:
            continue
        hero.pride += (hero.nature[0] - hero.pride) * settling
        hero.confidence += (hero.nature[1] - hero.confidence) * settling
        if rooms[hero.room].is_camp:
            _rest(delve, hero, ticks)
            continue
        darkness, ghosts, curses = dread_sources(delve, hero)
        frighten(delve, hero, (darkness + ghosts + curses) * ticks)
        if (past := hero.dread - moods.edge) > 0:
            lost = min(past * moods.drain * ticks * delve.modifiers["drain"], hero.resolve)
            hero.resolve -= lost
            delve.count("resolve_lost", round(lost))
        elif hero.resolve > 0:
            hero.resolve = min(hero.resolve + moods.recovery * ticks, FULL)
        if hero.resolve <= 0 and hero.status == WELL and not delve.modifiers["fury"]:
            _panic(delve, hero)


def encourage(delve: Delve, hero: Hero, points: float) -> None:
    """A caster is brought back to the edge, and no further."""
    moods = delve.dials.moods
    floor = min(hero.dread, moods.edge) if hero.sheet.attack == "cast" else 0.0
    hero.dread = max(hero.dread - points, floor)
    hero.resolve = min(hero.resolve + points, FULL)
    _calm(delve, hero)


def _rest(delve: Delve, hero: Hero, ticks: int) -> None:
    share = delve.dials.travel.rest_share * ticks * delve.modifiers["rest"]
    hero.dread = max(hero.dread - share * FULL, 0.0)
    hero.resolve = min(hero.resolve + share * FULL, FULL)
    if hero.fed > 0 and hero.watered > 0:
        hero.health = min(hero.health + max(round(share * hero.sheet.health), 1), hero.sheet.health)
    _calm(delve, hero)


def _calm(delve: Delve, hero: Hero) -> None:
    if hero.status == PANICKED and hero.resolve >= delve.dials.moods.calm_from:
        hero.status = WELL
        delve.explain(hero, "Has stopped shaking, now that Resolve is back.")
        delve.tell("calm", f"{hero.name} has stopped shaking.", hero=hero.id)


def _panic(delve: Delve, hero: Hero) -> None:
    moods = delve.dials.moods
    hero.status = PANICKED
    esteem(delve, hero, -moods.dent * moods.second_dent, -moods.dent)
    delve.bands[hero.band].plan, delve.bands[hero.band].has_rested = "", False
    delve.explain(hero, f"Panicked and ran for camp: at {hero.dread:.0f} Dread, Resolve ran out.")
    delve.record("panic", f"{hero.name} panics.", hero=hero.id)
    delve.count("panics")
