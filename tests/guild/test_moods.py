"""The two tensions, hunger and thirst, and what heroes do between fights."""

import pytest

from tests.guild.scenes import corridor, started, told
from tickwright.games.guild import actions
from tickwright.games.guild.rules import horde, moods, needs, riddles, sheets, systems, wounds
from tickwright.games.guild.rules.delve import Lock
from tickwright.games.guild.rules.people import PANICKED, WELL


def in_the_dark(**options):
    delve = corridor("", "", **options)
    delve.heroes[0].room = 2
    return delve, delve.heroes[0]


def test_darkness_ghosts_and_wounds_each_raise_dread():
    delve, hero = in_the_dark()

    def rise():
        hero.dread = 0
        moods.feel(delve, 10)
        return hero.dread

    lit = rise()
    riddles.pose(delve, 1, is_ghost=True)
    haunted = rise()
    hero.lamp = 0
    assert 0 < lit < haunted < rise()
    hero.dread = 0
    wounds.hurt(delve, hero, hero.sheet.health // 2, "a test")
    assert hero.dread == pytest.approx(delve.dials.moods.shock / 2, abs=1)


@pytest.mark.parametrize(("dread", "change"), [(40, 1), (70, -1)])
def test_resolve_drains_only_past_the_edge(dread, change):
    delve, hero = in_the_dark()
    hero.dread, hero.resolve = dread, 50
    moods.feel(delve, 5)
    assert (hero.resolve - 50) * change > 0


def test_at_no_resolve_a_hero_panics_runs_to_camp_and_comes_back_with_dented_confidence():
    delve, hero = in_the_dark()
    hero.dread, hero.resolve = 95, 1
    systems.run_until(delve, delve.dials.periods.moods)
    assert (hero.status, hero.confidence) == (PANICKED, 70 - delve.dials.moods.dent)
    assert "Resolve ran out" in hero.reasons[-1][1]
    while hero.status == PANICKED:
        systems.run_until(delve, delve.time + 1)
    assert (hero.room, hero.status) == (0, WELL)


def test_a_win_raises_pride_and_confidence_and_a_rescue_dents_them():
    delve = corridor(
        "belfry_bat", "", classes=("duellist", "archer"), dials={"moods.settling": 0.0}, explored=1
    )
    while not told(delve, "win"):
        systems.run_until(delve, delve.time + 1)
    hero, friend = delve.heroes
    assert (hero.pride, hero.confidence) == (32, 72)
    wounds.hurt(delve, hero, 999, "a test")
    wounds.rescue(delve, hero, friend)
    assert hero.pride < 30
    assert hero.confidence < 70


def at_a_door(pride, confidence):
    """The first hero is at the door, and a timid friend two rooms behind."""
    delve = corridor("", "", "pincushion", "", classes=("duellist", "mage"), explored=3)
    hero, friend = delve.heroes
    hero.room, hero.pride, hero.confidence, hero.nature = 2, pride, confidence, (pride, confidence)
    friend.pride, friend.confidence, friend.nature = 10, 10, (10, 10)
    while not delve.battles:
        systems.run_until(delve, delve.time + 1)
    return delve, friend.room == 3, delve.rooms[3].monsters[0].ready - hero.ready


def test_the_four_ways_of_meeting_a_door():
    barge, is_together, lead = at_a_door(80, 80)
    assert (is_together, lead > 0) == (False, True)
    bluster, is_together, lead = at_a_door(80, 20)
    assert (is_together, lead < 0) == (True, True)
    scout, is_together, lead = at_a_door(20, 80)
    assert (is_together, lead > 0) == (True, True)
    refusal, _, _ = at_a_door(20, 20)
    assert barge.time < bluster.time < scout.time < refusal.time
    assert [bool(told(each, "refuse")) for each in (barge, bluster, scout, refusal)] == [False] * 3 + [True]


def test_heroes_feed_themselves_and_stay_near_the_set_point():
    delve, hero = in_the_dark()
    seen, food = [], delve.stores["food"]
    for _ in range(100):
        needs.consume(delve, 20)
        seen.append(hero.fed)
    assert 25 < min(seen) < 50 < max(seen) < 75
    assert delve.stores["food"] < food


def test_lean_rations_save_stores_and_weaken_while_hearty_ones_cost_more_and_slow():
    eaten, states = {}, {}
    for size in needs.RATIONS:
        delve, hero = in_the_dark()
        actions.obey(delve, {"type": "rations", "size": size})
        states[size] = set()
        for _ in range(200):
            needs.consume(delve, 20)
            states[size] |= {name for name, _ in sheets.wants(delve, hero) + sheets.surfeits(delve, hero)}
        eaten[size] = delve.tally["meals"]
    assert eaten["lean"] < eaten["fair"] < eaten["hearty"]
    assert states == {"lean": {"Hungry", "Thirsty"}, "fair": set(), "hearty": {"Stuffed", "Waterlogged"}}


def test_empty_stores_end_a_game():
    delve = corridor("", classes=("duellist", "mender"), dials={"needs.food": 0})
    for _ in range(500):
        needs.consume(delve, 20)
    assert (delve.ending, delve.heroes) == (wounds.LOST, [])


def test_the_hurt_make_a_camp_when_none_is_near_and_rest_and_fill_their_lamps():
    delve = corridor(*[""] * 8, explored=7)
    hero, oil = delve.heroes[0], delve.stores["oil"]
    hero.room, hero.health, hero.lamp = 6, 3, 30
    while not told(delve, "explore"):
        systems.run_until(delve, delve.time + 1)
    assert (delve.rooms[6].is_camp, delve.stores["oil"]) == (True, oil - 2)
    assert hero.health >= 0.9 * hero.sheet.health
    assert hero.lamp > 80
    assert f"Resting, since {hero.name} is badly hurt." in [why for _, why in hero.reasons]


def test_bands_that_are_far_apart_in_a_deep_gloom_still_meet_at_the_stairs():
    dials = {"opens.bands": 1, "moods.gloom": 0.5, "travel.camp_range": 99, "dungeon.levels": 1}
    delve = corridor(*[""] * 40, classes=("duellist", "archer"), dials=dials | {"opens.needs": 2})
    delve.heroes[0].room, delve.rooms[20].is_camp = 40, True
    systems.run_until(delve, 2000)
    assert delve.tally["panics"] > 0
    assert delve.tally["levels"] == 1


def test_monsters_spread_one_room_at_a_time_and_stop_at_heroes_and_locks():
    delve = corridor("", "", "", "bedsheet", "", "")
    delve.rooms[4].is_lair, delve.heroes[0].room, delve.locks = True, 1, [Lock((5, 6), 0)]
    infested = []
    for _ in range(5):
        horde.spread(delve, delve.dials.horde.spreading)
        infested.append([room for room, each in enumerate(delve.rooms) if each.monsters])
    assert [len(each) for each in infested] == [2, 3, 4, 4, 4]
    assert infested[-1] == [2, 3, 4, 5]


def test_a_camp_that_is_left_empty_is_lost_but_never_the_entrance():
    delve = corridor("", "bedsheet", "", "")
    delve.rooms[2].is_lair, delve.heroes[0].room = True, 3
    delve.rooms[1].is_camp = delve.rooms[3].is_camp = True
    for _ in range(3):
        horde.spread(delve, delve.dials.horde.spreading)
    assert [room.is_camp for room in delve.rooms] == [True, False, False, True, False]
    assert [event["room"] for event in told(delve, "camp_lost")] == [1]


def test_systems_open_one_level_at_a_time():
    run = started(1)
    assert run.view()["opened"] == ["relics"]
    stores, events = dict(run.state.delve.stores), []
    while run.state.delve.depth == 1:
        assert all(hero.dread == 0 and hero.fed == 50 for hero in run.state.delve.heroes)
        assert run.state.delve.stores == stores
        events += run.advance(run.time + 1)
    kinds = {event["type"] for event in events}
    assert "level_up" in kinds
    assert not kinds & {"haunting", "puzzle", "curio", "refuse"}
    assert [event["system"] for event in events if event["type"] == "opens"] == ["dread", "hauntings"]
