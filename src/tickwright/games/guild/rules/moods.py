"""The two tensions: Resolve against Dread, and Pride against Confidence."""

from tickwright.games.guild.rules import stories
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.people import FALLEN, FULL, PANICKED, WELL, Hero, on_gauge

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
    rising, falling = hero.dread / moods.edge, (FULL - hero.dread) / (FULL - moods.edge)
    nearness = rising if rising < falling else falling
    return moods.dullest + (moods.keenest - moods.dullest) * nearness


def frighten(delve: Delve, hero: Hero, dread: float) -> None:
    if delve.depth >= delve.dials.opens.dread:
        hero.dread = on_gauge(hero.dread + dread)


def esteem(delve: Delve, hero: Hero, pride: float, confidence: float) -> None:
    if delve.depth >= delve.dials.opens.pride:
        hero.pride = on_gauge(hero.pride + pride)
        hero.confidence = on_gauge(hero.confidence + confidence)


def dread_sources(delve: Delve) -> list[tuple[Hero, float, float, float]]:
    """Each hero, with its Dread a tick from darkness, from ghosts and from cursed gear."""
    dials, moods, ghosts, found = delve.dials, delve.dials.moods, 0, []
    for riddle in delve.riddles:
        ghosts += riddle.is_ghost
    gloom = moods.gloom * (1 + moods.gloom_rise * (delve.depth - 1)) * delve.modifiers["darkness"]
    haunting = ghosts * moods.ghost * delve.modifiers["ghosts"]
    stuffed, curse = dials.needs.set_point + dials.needs.comfort, dials.finds.cursed_dread
    for hero in delve.heroes:
        darkness = gloom if hero.lamp > 0.0 else gloom * moods.unlit
        if hero.fed > stuffed:
            darkness *= dials.needs.hearty_calm
        found.append((hero, darkness, haunting, hero.sheet.cursed * curse))
    return found


def feel(delve: Delve, ticks: int) -> None:
    moods, rooms, has_dread = delve.dials.moods, delve.rooms, delve.depth >= delve.dials.opens.dread
    span = float(ticks)
    settling, recovery = min(moods.settling * span, 1.0), moods.recovery * span
    for hero, darkness, ghosts, curses in dread_sources(delve):
        if hero.status == FALLEN:
            continue
        pride, confidence = hero.nature
        hero.pride += (pride - hero.pride) * settling
        hero.confidence += (confidence - hero.confidence) * settling
        if rooms[hero.room].is_camp:
            _rest(delve, hero, span)
            continue
        if has_dread:
            dread = hero.dread + (darkness + ghosts + curses) * span
            hero.dread = dread if dread < FULL else FULL
        if hero.dread > moods.edge:
            lost = (hero.dread - moods.edge) * moods.drain * span * delve.modifiers["drain"]
            lost = lost if lost < hero.resolve else hero.resolve
            hero.resolve -= lost
            delve.count("resolve_lost", round(lost))
        elif 0.0 < hero.resolve < FULL:
            hero.resolve = on_gauge(hero.resolve + recovery)
        if hero.resolve <= 0.0 and hero.status == WELL and not delve.modifiers["fury"]:
            _panic(delve, hero)


def encourage(delve: Delve, hero: Hero, points: float) -> None:
    """A caster is brought back to the edge, and no further."""
    moods = delve.dials.moods
    floor = min(hero.dread, moods.edge) if hero.sheet.attack == "cast" else 0.0
    hero.dread = max(hero.dread - points, floor)
    hero.resolve = on_gauge(hero.resolve + points)
    if hero.status == PANICKED:
        _calm(delve, hero)


def _rest(delve: Delve, hero: Hero, ticks: float) -> None:
    share = delve.dials.travel.rest_share * ticks * delve.modifiers["rest"]
    hero.dread = on_gauge(hero.dread - share * FULL)
    hero.resolve = on_gauge(hero.resolve + share * FULL)
    if hero.health < hero.sheet.health and hero.fed > 0.0 and hero.watered > 0.0:
        health = hero.health + (round(share * hero.sheet.health) or 1)
        hero.health = health if health < hero.sheet.health else hero.sheet.health
    if hero.status == PANICKED:
        _calm(delve, hero)


def _calm(delve: Delve, hero: Hero) -> None:
    if hero.resolve >= delve.dials.moods.calm_from:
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
    stories.did(hero, "panics")
