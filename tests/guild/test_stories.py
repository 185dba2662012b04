"""What stays with a hero, and what the screen says of it."""

import pytest

from tests.guild.scenes import NO_DODGING, corridor, fight, ranked, started, told
from tickwright.core.bots.playing import play
from tickwright.games.guild.rules import floors, stories, wounds
from tickwright.games.guild.rules.fighting import attacks, battles
from tickwright.games.guild.view import party

TRIO = ("duellist", "archer", "mender")


def test_a_deed_done_often_gives_a_trait_that_counts_and_two_give_a_nickname():
    delve = corridor("", classes=TRIO)
    hero, before = delve.heroes[1], delve.heroes[1].sheet.attributes["constitution"]
    stories.reflect(delve)
    assert hero.story.traits == []
    hero.story.deeds = {"rescues": 99, "panics": delve.dials.traits["jumpy"].at_least}
    stories.reflect(delve)
    assert (hero.story.traits, hero.story.nickname) == (["loyal"], "")
    assert hero.sheet.attributes["constitution"] == before * delve.dials.traits["loyal"].changes.constitution
    stories.reflect(delve)
    shown = party.Sheets().of(delve)[1]["story"]
    assert ([each["name"] for each in shown["traits"]], shown["nickname"]) == (
        ["Loyal", "Jumpy"],
        "Steadfast",
    )
    assert shown["history"][-1]["text"] == f"{hero.name} became known as “Steadfast”."


def test_rescues_make_friends_whose_help_does_more_and_dents_no_pride():
    delve = corridor("", classes=TRIO)
    hero, friend, _ = delve.heroes

    def rescued():
        hero.pride = 50.0
        wounds.hurt(delve, hero, 999, "Rolling Pin")
        wounds.rescue(delve, hero, friend)
        return hero.health, hero.pride

    (health, pride), *_ = [rescued() for _ in range(3)]
    stories.reflect(delve)
    assert [each.story.friends for each in delve.heroes] == [[friend.name], [hero.name], []]
    assert (rescued()[0] > health, rescued()[1], pride < 50) == (True, 50, True)


def test_a_scar_guards_against_the_kind_that_left_it():
    delve, (hero, friend, _), pack = fight("rolling_pin pincushion", classes=TRIO)
    wounds.hurt(delve, hero, 999, "Rolling Pin")
    wounds.rescue(delve, hero, friend)
    assert [attacks.softening(delve, monster, hero) for monster in pack] == [delve.dials.stories.scar, 1]


def test_a_death_lowers_confidence_marks_the_rest_for_good_and_is_remembered():
    delve = corridor("", classes=TRIO)
    dead, friend, other = delve.heroes
    friend.story.friends, dials = [dead.name], delve.dials.stories
    wounds.hurt(delve, dead, 999, "The Cook")
    wounds.die(delve, dead)
    assert (friend.confidence, other.confidence) == (70 - 2 * dials.grief, 70 - dials.grief)
    floors.enter(delve, 2)
    assert (other.nature[1], other.story.mourned, friend.story.friends) == (
        70 - dials.mourning,
        [dead.name],
        [],
    )
    assert delve.departed[0].story.history[-1] == (
        1,
        f"{dead.name} fell to the Cook, and stayed in the house.",
    )


def test_a_death_makes_monsters_bolder_until_the_next_level():
    blows = []
    for has_died in (False, True):
        delve, heroes, (monster,) = fight("belfry_bat", classes=("duellist", "duellist"), dials=NO_DODGING)
        monster.damage, monster.ready = 20, 0.0
        if has_died:
            wounds.die(delve, heroes[1])
        battles.fight(delve, [], 0.0)
        blows += [event["amount"] for event in told(delve, "hit")]
    assert blows == [20, 22]
    floors.enter(delve, 2)
    assert delve.boldness == 0


def test_a_hero_of_mixed_ranks_is_called_by_all_of_them():
    delve = corridor("")
    ranked(delve, delve.heroes[0], mender=3, archer=8)
    assert party.Sheets().of(delve)[0]["title"] == "Archer 8, Mender 3"


def test_what_a_hero_is_said_to_be_doing_is_so():
    run, said = started(1, setup={"depth": 8}), set()
    while run.time < 1500 and not run.over:
        run.advance(run.time + 1)
        delve = run.state.delve
        for hero, shown in zip(delve.heroes, party.moments(delve), strict=True):
            doing, room = shown["doing"], delve.rooms[hero.room]
            is_fighting = doing.startswith(("Fighting", "In a fight", "Stunned"))
            assert is_fighting == (bool(room.monsters) and hero.status == "well")
            assert doing.startswith("Fallen") == (hero.health == 0)
            assert room.is_camp or doing not in ("Resting", "Shaking in camp")
            said.add(doing.split()[0])
    assert {"Fighting", "Fallen,", "Making", "Resting"} <= said


@pytest.mark.slow
def test_a_whole_game_leaves_heroes_with_stories_that_differ():
    heroes = play(started(1, {"horde.damage": 3.0, "needs.cache": 4}, bot="steward")).state.delve.heroes
    assert len({tuple(hero.story.traits) for hero in heroes}) >= 5
    assert sum(bool(hero.story.nickname) for hero in heroes) >= 3
    assert any(hero.story.friends for hero in heroes)
