"""What each hero does between battles, and why."""

from tickwright.games.guild.rules import discoveries, moods, needs, paths, plans, stairs, stories, wounds
from tickwright.games.guild.rules.delve import Band, Delve
from tickwright.games.guild.rules.fighting import battles
from tickwright.games.guild.rules.people import FALLEN, FULL, PANICKED, WELL, Hero

BOLDNESS = {moods.REFUSES: 0, moods.BLUSTERS: 1, moods.SCOUTS: 2, moods.BARGES: 3}


def roam(delve: Delve, ready: list[Hero], now: float) -> None:
    """Of the heroes who were `ready` as the tick began, those who have not fought or died since."""
    idle = []
    for hero in ready:
        if hero.ready <= now and hero in delve.heroes:
            idle.append(hero)
    for hero in idle:
        if delve.ending or hero.ready > now:
            continue
        if hero.status == FALLEN:
            if now >= wounds.holds_on_until(delve, hero):
                wounds.die(delve, hero)
        elif hero.status == PANICKED:
            _walk(delve, hero, paths.nearest_camp(delve, hero.room))
        elif not delve.rooms[hero.room].monsters:
            _act(delve, hero)
        elif not delve.has_battle(hero.room):
            battles.join(delve, hero, 0)


def _act(delve: Delve, hero: Hero) -> None:
    if delve.rooms[hero.room].is_camp:
        needs.refill_lamp(delve, hero)
    if _help(delve, hero):
        return
    band = delve.bands[hero.band]
    is_for_door = band.plan == plans.DOOR and band.beyond != band.room
    if not band.plan or (is_for_door and not plans.can_open(delve, band.room, band.beyond)):
        plans.make(delve, hero)
    delve.explain(hero, band.why)
    if hero.room != band.room:
        _walk(delve, hero, band.room)
    elif band.plan == plans.REST:
        _rest(delve, hero, band)
    elif band.plan == plans.STAIRS:
        # Or those who wait here in the dark would panic, and each band would wait for the other in turn.
        delve.rooms[delve.exit].is_camp = True
        hero.ready = float(delve.time + delve.dials.travel.walk)
        if not _is_anyone_missing(delve):
            stairs.reach(delve)
    elif band.beyond == band.room:
        discoveries.search(delve, band.room)
        band.plan = ""
    else:
        _face_door(delve, hero, band)


def _is_anyone_missing(delve: Delve) -> bool:
    """From the stairs."""
    for hero in delve.heroes:
        if hero.room != delve.exit or hero.status != WELL:
            return True
    return False


def _help(delve: Delve, hero: Hero) -> bool:
    """The fallen come first, and then a fight of its own band."""
    for friend in delve.heroes:
        if friend.status != FALLEN:
            continue
        if friend.room == hero.room:
            wounds.rescue(delve, friend, hero)
            hero.ready = float(delve.time + delve.dials.travel.search)
            delve.bands[friend.band].plan = ""
            return True
        if paths.distance(delve, hero.room, friend.room) <= delve.dials.travel.help_range:
            delve.explain(hero, f"Running to {friend.name}, who has fallen.")
            _walk(delve, hero, friend.room)
            return True
    for friend in delve.heroes if delve.battles else ():
        room = friend.room
        if room != hero.room and (friend.band == hero.band or room == delve.exit) and delve.has_battle(room):
            delve.explain(hero, f"Going to help {friend.name} in a fight.")
            _walk(delve, hero, room)
            return True
    return False


def _rest(delve: Delve, hero: Hero, band: Band) -> None:
    travel = delve.dials.travel
    hero.ready = float(delve.time + delve.dials.periods.moods)
    band.since = delve.time if band.since < 0 else band.since
    if delve.time - band.since >= travel.longest_rest or _is_rested(delve, hero.band, band.room):
        band.plan, band.has_rested = "", True


def _is_rested(delve: Delve, band: int, camp: int) -> bool:
    enough = delve.dials.travel.rested_from
    for hero in delve.heroes:
        if hero.band == band and (
            hero.room != camp or hero.health < enough * hero.sheet.health or hero.resolve < enough * FULL
        ):
            return False
    return True


def _face_door(delve: Delve, hero: Hero, band: Band) -> None:
    travel, is_boss = delve.dials.travel, plans.is_boss_door(delve, band.beyond)
    manner = moods.manner(delve, hero) if delve.depth >= delve.dials.opens.pride else ""
    is_barging = manner == moods.BARGES and not is_boss
    hero.ready, present = delve.time + 1.0, []
    for each in delve.heroes:
        if each.status == WELL and (is_boss or each.band == hero.band):
            if each.room == band.room:
                present.append(each)
            elif not is_barging:
                return  # It waits for the others.
    if manner and not is_barging:
        hero, manner = _boldest(delve, present)
    if manner:
        delve.explain(hero, moods.MANNERS[manner])
    if manner == moods.REFUSES:
        _dither(delve, present)
    elif manner == moods.SCOUTS and band.since < 0:
        band.since = delve.time
        stories.did(hero, "listens")
        for each in present:
            each.ready = float(delve.time + travel.listening)
    else:
        head_start = -travel.surprise if manner == moods.BLUSTERS else travel.surprise if manner else 0
        _open(delve, [hero] if is_barging else present, band, head_start)
        delve.count("barges", is_barging)
        if is_barging:
            stories.did(hero, "barges")


def _boldest(delve: Delve, heroes: list[Hero]) -> tuple[Hero, str]:
    """And its manner."""
    boldest, best = heroes[0], moods.REFUSES
    for hero in heroes:
        if BOLDNESS[manner := moods.manner(delve, hero)] > BOLDNESS[best]:
            boldest, best = hero, manner
    return boldest, best


def _dither(delve: Delve, present: list[Hero]) -> None:
    delve.count("refusals")
    delve.tell("refuse", "Nobody wants to open it. They talk each other round.", room=present[0].room)
    for each in present:
        delve.explain(each, moods.MANNERS[moods.REFUSES])
        moods.esteem(delve, each, 0.0, delve.dials.moods.steeling)
        each.ready = float(delve.time + max(delve.dials.travel.listening, 1))


def _open(delve: Delve, entering: list[Hero], band: Band, head_start: int) -> None:
    beyond = band.beyond
    if lock := paths.shut_lock(delve, band.room, beyond):
        lock.is_open = True
        delve.used["picklock"] = delve.used.get("picklock", 0) + (not lock.has_key)
        delve.count("unlocked")
        delve.count("picked", not lock.has_key)
        delve.tell("unlock", f"{entering[0].name} opens a lock.", lock=delve.locks.index(lock))
    delve.rooms[beyond].is_explored, delve.routes = True, {}
    band.plan, band.has_rested = "", False
    delve.progress()
    delve.count("rooms")
    delve.tell("explore", f"{entering[0].name} opens a door.", room=beyond, hero=entering[0].id)
    for hero in entering:
        _step(delve, hero, beyond, head_start)
    if not delve.rooms[beyond].monsters:
        for hero in entering:
            hero.ready += delve.dials.travel.search
        discoveries.search(delve, beyond)


def _walk(delve: Delve, hero: Hero, goal: int) -> None:
    if hero.room == goal:
        hero.ready = float(delve.time + delve.dials.periods.moods)
    elif goal in delve.rooms[hero.room].ways:
        _step(delve, hero, goal, 0)
    else:
        _step(delve, hero, paths.toward(delve, goal, hero.room)[hero.room][0], 0)


def _step(delve: Delve, hero: Hero, room: int, head_start: int) -> None:
    hero.room, hero.ready = room, float(delve.time + delve.dials.travel.walk)
    if hero.status == WELL and delve.rooms[room].monsters:
        battles.join(delve, hero, head_start)
