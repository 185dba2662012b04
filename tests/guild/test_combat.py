from collections import Counter

import pytest

from tests.guild.scenes import NO_DODGING, corridor, fight, ranked, told
from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.content.monster_abilities import KNACKS
from tickwright.games.guild.rules import systems, wounds
from tickwright.games.guild.rules.delve import Lock
from tickwright.games.guild.rules.fighting import attacks, battles, blows, hero_turn, monster_turn
from tickwright.games.guild.rules.people import FALLEN, WELL


def hits(delve, by):
    return [(event["on"], event["amount"]) for event in told(delve, "hit") if event["by"] == by.id]


def let_monster_act(delve, monster):
    monster_turn.take_turn(delve, monster, delve.heroes, delve.rooms[1].monsters, 1.0)


def let_hero_act(delve, hero):
    hero_turn.take_turn(delve, hero, delve.rooms[1].monsters, is_calm=True)


def targets(delve, monster, turns=1500):
    for delve.time in range(turns):
        for hero in delve.heroes:
            hero.health, hero.dread = hero.sheet.health, hero.dread if hero.dread > 50 else 0
        monster.damage = 0
        let_monster_act(delve, monster)
    counts = Counter(on for on, _ in hits(delve, monster))
    return [counts[hero.id] / turns for hero in delve.heroes]


@pytest.mark.parametrize(("kind", "shares"), [("pincushion", [2 / 3, 1 / 3]), ("kettle_imp", [1 / 3, 2 / 3])])
def test_like_targets_like_with_half_threat_otherwise(kind, shares):
    delve, _, (monster,) = fight(kind, classes=("duellist", "mage"), dials=NO_DODGING)
    assert targets(delve, monster) == pytest.approx(shares, abs=0.04)


def test_dodge_starts_at_95_falls_with_each_dodge_and_recovers_when_a_hit_lands():
    delve, (hero,), _ = fight("pincushion")
    chances = [hero.dodge]
    while not attacks.lands(delve, 99, 0.0, hero, 0.3):
        chances.append(hero.dodge)
        delve.time += 1
    assert len(chances) > 1
    assert chances == pytest.approx([0.95, 0.65, 0.35, 0.05, 0][: len(chances)])
    assert hero.dodge == 0.95


def test_a_stunned_target_is_always_hit():
    delve, (hero,), _ = fight("pincushion", dials={"combat.dodge": 1.0})
    assert not attacks.lands(delve, 99, 0.0, hero, 0.0)
    attacks.stun(delve, 99, hero, 5)
    assert attacks.lands(delve, 99, 1.0, hero, 0.0)


def test_a_blow_must_hit_before_it_can_be_dodged():
    delve, (hero,), _ = fight("pincushion")
    for delve.time in range(2000):
        hero.dodge = 0.5
        attacks.lands(delve, 99, 0.2, hero, 0.1)
    assert [len(told(delve, kind)) / 2000 for kind in ("miss", "dodge")] == pytest.approx(
        [0.2, 0.4], abs=0.03
    )


def test_the_deft_miss_less():
    delve, heroes, _ = fight("pincushion", classes=("archer", "warden"))
    archer, warden = ranked(delve, heroes[0], archer=20), ranked(delve, heroes[1], warden=20)
    assert 0 < archer.sheet.misses < warden.sheet.misses < delve.dials.combat.miss


def test_a_sweep_cannot_be_dodged():
    delve, (sweep,), _ = fight("belfry_bat", classes=["sweep"], dials=NO_DODGING | {"combat.dodge": 1.0})
    let_hero_act(delve, sweep)
    assert len(hits(delve, sweep)) == 1


def test_a_medium_weakens_a_monster_once():
    delve, (medium,), (monster,) = fight("belfry_bat", classes=["medium"], dials=NO_DODGING)
    before = monster.damage
    let_hero_act(delve, medium)
    let_hero_act(delve, medium)
    assert monster.damage == before * delve.dials.combat.hushing


def test_a_warden_draws_blows_and_takes_all_that_are_meant_for_the_frightened():
    delve, (_, duellist), (monster,) = fight("pincushion", classes=("warden", "duellist"), dials=NO_DODGING)
    assert targets(delve, monster) == pytest.approx([3.5 / 4.5, 1 / 4.5], abs=0.04)
    duellist.dread, delve.events = 80, []
    assert targets(delve, monster, 100) == [1, 0]


def test_a_hero_who_goes_back_to_its_target_says_so_and_keeps_its_older_reasons():
    delve, (warden, duellist), (monster,) = fight(
        "pincushion", classes=("warden", "duellist"), dials=NO_DODGING | {"party.health": 99.0}
    )
    delve.explain(warden, "Came in.")
    for _ in range(9):
        duellist.dread = 80
        targets(delve, monster, 30)
        assert warden.reasons[-1][1].startswith("Shielding")
        let_hero_act(delve, warden)
        assert warden.reasons[-1][1].startswith("Fighting the Pincushion")
    assert "Came in." in [why for _, why in warden.reasons]


def test_a_mage_hits_every_monster_and_is_best_on_the_knife_edge():
    dealt = []
    for dread in (0, 25, 50, 75, 100):
        delve, (mage,), _ = fight("belfry_bat belfry_bat", classes=["mage"], dials=NO_DODGING)
        ranked(delve, mage, mage=10).dread = dread
        let_hero_act(delve, mage)
        (_, first), (_, second) = hits(delve, mage)
        dealt.append(first + second)
    assert dealt[0] < dealt[1] < dealt[2] > dealt[3] > dealt[4]


def test_a_mender_heals_the_most_wounded_and_raises_the_fallen_first():
    delve, (mender, hurt, down), _ = fight("belfry_bat", classes=("mender", "duellist", "archer"))
    hurt.health = 2
    wounds.hurt(delve, down, 999, "a test")
    let_hero_act(delve, mender)
    assert (down.status, hurt.health) == (WELL, 2)
    let_hero_act(delve, mender)
    assert hurt.health > 2


def test_a_bard_calms_the_frightened_but_leaves_a_mage_on_the_edge():
    delve, (bard, duellist, mage), _ = fight("belfry_bat", classes=("bard", "duellist", "mage"))
    duellist.dread, duellist.resolve, mage.dread, mage.resolve = 60, 10, 60, 20
    let_hero_act(delve, bard)
    let_hero_act(delve, bard)
    assert (duellist.dread, duellist.resolve, mage.dread, mage.resolve) == (38, 32, 50, 42)


def test_an_archer_wears_a_dodge_down_faster():
    left = []
    for calling in ("archer", "duellist"):
        delve, (hero,), (monster,) = fight("pincushion", classes=[calling], dials={"combat.dodge": 1.0})
        let_hero_act(delve, hero)
        left.append(monster.dodge)
    assert left[0] < left[1] < 1


def test_reinforcements_come_through_joined_infested_rooms_but_not_past_a_gap_or_a_lock():
    def came(*packs, locks=()):
        delve = corridor("pincushion", *packs, dials={"horde.damage": 0.0, "horde.health": 999.0})
        delve.locks = [Lock(door, 0) for door in locks]
        delve.heroes[0].room = 1
        battles.join(delve, delve.heroes[0], 0)
        for _ in range(3 * delve.dials.combat.reinforcing):
            delve.time += 1
            battles.fight(delve, delve.heroes, delve.time)
        return [monster.kind for monster in delve.rooms[1].monsters[1:]]

    assert came("belfry_bat bedsheet") == ["bedsheet", "belfry_bat"]
    assert came("the_cook", "bedsheet") == ["bedsheet"]
    assert came("", "bedsheet") == []
    assert came("bedsheet", locks=[(1, 2)]) == []


def test_two_rooms_fight_at_once():
    delve = corridor("pincushion", "", "pincushion", classes=("duellist", "archer"), dials=NO_DODGING)
    for hero, room in zip(delve.heroes, (1, 3), strict=True):
        hero.room = room
        battles.join(delve, hero, 0)
    assert [battle.room for battle in delve.battles] == [1, 3]
    systems.run_until(delve, 8)
    assert all(hits(delve, hero) for hero in delve.heroes)


def test_a_fight_that_neither_side_could_win_ends_all_the_same():
    delve, _, _ = fight("creeping_ivy", classes=("mender", "mender"), health=10**6)
    for hero in delve.heroes:
        ranked(delve, hero, mender=30)
    for delve.time in range(20_000):
        battles.fight(delve, delve.heroes, delve.time)
    assert delve.ending == wounds.LOST


def test_the_fallen_are_helped_up_after_the_fight_and_die_if_nobody_comes():
    for distance, deaths in ((2, 0), (8, 1)):
        dials = {"travel.walk": 5, "combat.bleeding": 20}
        delve = corridor("", "", "", "", "", "", "", "", classes=("duellist", "archer"), dials=dials)
        down, friend = delve.heroes
        friend.room, friend.ready = distance, 0
        wounds.hurt(delve, down, 999, "a test")
        assert down.status == FALLEN
        systems.run_until(delve, 21)
        assert (len(told(delve, "death")), len(told(delve, "rescue"))) == (deaths, 1 - deaths)


def dealt(delve, heroes, pack):
    let_hero_act(delve, heroes[0])
    return sum(amount for _, amount in hits(delve, heroes[0]))


def after_its_turn(read):
    def measure(delve, heroes, pack):
        for delve.time in range(4):
            let_monster_act(delve, pack[0])
        return read(delve, heroes, pack)

    return measure


def after_its_fall(read):
    def measure(delve, heroes, pack):
        blows.wound(delve, heroes[0], pack[0], 10**6)
        return read(delve, heroes, pack)

    return measure


def harm(delve, heroes, pack):
    return sum(hero.sheet.health - hero.health for hero in heroes)


def ally_harm(delve, heroes, pack):
    let_monster_act(delve, pack[1])
    return harm(delve, heroes, pack)


def flitting(delve, heroes, pack):
    pack[0].dodge, heroes[0].target = 1.0, pack[0].id
    let_hero_act(delve, heroes[0])
    return pack[0].dodge


def first_is_chosen(delve, heroes, pack):
    heroes[0].health, heroes[0].dread = heroes[0].sheet.health // 2, 40
    chosen = []
    for delve.time in range(300):
        chosen.append(monster_turn._target(delve, pack[0], heroes))
    return sum(hero is heroes[0] for hero in chosen)


def call(delve, heroes, pack):
    battles.fight(delve, delve.heroes, delve.time)
    return delve.battles[0].call


def thorny(delve, heroes, pack):
    dealt(delve, heroes, pack)
    return harm(delve, heroes, pack)


RISES = {
    "stuns": after_its_turn(lambda d, heroes, pack: sum(hero.stunned_until for hero in heroes)),
    "terrifies": after_its_turn(lambda d, heroes, pack: sum(hero.dread for hero in heroes)),
    "saps": after_its_turn(lambda d, heroes, pack: -sum(hero.resolve for hero in heroes)),
    "mocks": after_its_turn(lambda d, heroes, pack: -sum(hero.pride for hero in heroes)),
    "drains": after_its_turn(lambda d, heroes, pack: pack[0].health),
    "regrows": after_its_turn(lambda d, heroes, pack: pack[0].health),
    "pilfers": after_its_turn(lambda d, heroes, pack: -d.stores["food"]),
    "parches": after_its_turn(lambda d, heroes, pack: -sum(hero.watered for hero in heroes)),
    "snuffs": after_its_turn(lambda d, heroes, pack: -sum(hero.lamp for hero in heroes)),
    "sweeps": after_its_turn(lambda d, heroes, pack: len(hits(d, pack[0]))),
    "mends": after_its_turn(lambda d, heroes, pack: pack[1].health),
    "summons": after_its_turn(lambda d, heroes, pack: len(pack)),
    "rages": after_its_turn(harm),
    "splits": after_its_fall(lambda d, heroes, pack: len(pack)),
    "bursts": after_its_fall(harm),
    "goads": ally_harm,
    "bristles": thorny,
    "plated": lambda *scene: -dealt(*scene),
    "warded": lambda d, heroes, pack: -dealt(d, heroes[::-1], pack),
    "flits": flitting,
    "stalks": first_is_chosen,
    "haunts": first_is_chosen,
    "howls": call,
}
"""For each knack, a figure that it raises."""


@pytest.mark.parametrize("knack", KNACKS)
def test_each_knack_does_what_its_card_says(knack):
    kind, figures = next(name for name, breed in CONTENT.monsters.items() if knack in breed.knacks), []
    for has_it in (True, False):
        delve, heroes, pack = fight(f"{kind} belfry_bat", classes=("duellist", "mage"), dials=NO_DODGING)
        ranked(delve, heroes[0], duellist=20).target = pack[0].id
        ranked(delve, heroes[1], mage=20)
        pack[0].knacks = {knack: pack[0].knacks[knack]} if has_it else {}
        pack[0].health = pack[1].health = 400
        figures.append(RISES[knack](delve, heroes, pack))
    assert figures[0] > figures[1]
