"""The stairs: the next boss, the detour, and what a loss says."""

import pytest

from tests.guild.scenes import corridor, started, told
from tickwright.core.bots.playing import play
from tickwright.core.errors import IllegalAction
from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.rules import floors, horde, stories, wounds
from tickwright.games.guild.view import post_mortem

HARMLESS = {"horde.damage": 0.0, "horde.health": 1.0}
DETOUR, ONWARD = {"type": "detour"}, {"type": "onward"}


def until(run, has_come):
    events = []
    while not has_come(run.state.delve):
        assert not run.over
        events += run.advance(run.time + 1)
    return events


def at_the_stairs(**dials):
    run = started(3, HARMLESS | dials)
    until(run, lambda delve: delve.leaves_at > delve.time)
    return run


def test_left_alone_they_linger_and_then_go_down():
    run = at_the_stairs()
    assert "Take a detour?" in [each["text"] for each in run.view()["waiting"]]
    run.advance(run.time + run.view()["stairs"]["leaves_in"] - 1)
    assert run.view()["depth"] == 1
    run.advance(run.time + run.state.delve.dials.travel.walk + 1)
    assert (run.view()["depth"], run.view()["is_detour"], run.view()["relics"]["slots"]) == (2, False, 4)


def test_a_detour_is_as_it_was_shown_and_buys_a_slot_but_no_score():
    run = at_the_stairs()
    delve, shown, food = run.state.delve, run.view()["stairs"]["detour"], run.view()["stores"]["food"]
    usual, held = horde.spawn(delve, "pincushion").damage, len(delve.relics)
    assert DETOUR in run.actions()
    run.act(DETOUR)
    until(run, lambda delve: delve.is_detour)
    assert (len(delve.rooms), delve.stores["food"], delve.depth) == (shown["rooms"], food - shown["toll"], 1)
    assert horde.spawn(delve, "pincushion").damage == pytest.approx(usual * shown["strength_percent"] / 100)
    assert run.view()["relics"]["slots"] == 4
    with pytest.raises(IllegalAction, match="only one detour"):
        run.act(DETOUR)
    until(run, lambda delve: delve.depth == 2)
    assert (run.view()["relics"]["slots"], run.metrics["levels"], len(delve.relics)) == (5, 1, held)
    assert run.view()["stairs"]["detour"]["toll"] > shown["toll"]


def test_a_detour_is_easier_and_has_no_boss():
    delve = started(setup={"depth": 5}).state.delve
    usual, delve.wants_detour = horde.spawn(delve, "pincushion"), True
    floors.descend(delve)
    easier = horde.spawn(delve, "pincushion")
    assert (easier.health < usual.health, easier.damage < usual.damage) == (True, True)
    assert delve.rooms[delve.exit].monsters == []


def test_calling_a_detour_off_gives_back_its_toll():
    run = started(3, HARMLESS)
    before = run.view()["stores"]
    for _ in range(3):
        run.act(DETOUR)
        run.act(ONWARD)
    assert run.view()["stores"] == before
    with pytest.raises(IllegalAction, match="straight down already"):
        run.act(ONWARD)


@pytest.mark.parametrize(
    ("dials", "complaint"), [({"needs.oil": 1}, "a detour takes"), ({"dungeon.levels": 1}, "the last level")]
)
def test_a_detour_that_cannot_be_had_is_not_offered(dials, complaint):
    run = started(3, HARMLESS | dials)
    assert DETOUR not in run.actions()
    with pytest.raises(IllegalAction, match=complaint):
        run.act(DETOUR)
    assert "stairs" not in [event["type"] for event in until(run, lambda delve: delve.tally.get("levels"))]


@pytest.mark.parametrize("depth", [1, 4, 5, 9, 13, 19])
def test_the_boss_that_is_foretold_is_the_one_that_is_met(depth):
    shown = started(setup={"depth": depth}).view()["stairs"]["boss"]
    delve = started(setup={"depth": shown["depth"]}).state.delve
    (boss,) = delve.rooms[delve.exit].monsters
    assert depth <= shown["depth"] < depth + 5
    assert [shown[key] for key in ("kind", "health", "damage")] == [
        boss.kind,
        boss.health,
        round(boss.damage),
    ]
    assert len(shown["warnings"]) == len(boss.knacks)


def test_the_relics_that_answer_a_boss_are_named_by_their_gifts_and_not_their_prices():
    relics = ["doorstop", "slingshot", "mousetrap", "opera_glasses", "post_horn"]
    assert started(setup={"relics": relics}).view()["stairs"]["boss"]["relics"] == ["doorstop", "slingshot"]


@pytest.mark.parametrize("seed", range(4))
def test_a_loss_names_what_felled_them_most_and_the_relics_that_were_never_worn(seed):
    run = started(seed, {"opens.needs": 99})
    assert run.view()["post_mortem"] is None
    events = until(run, lambda delve: delve.ending)
    began = max(at for at, event in enumerate(events) if event["type"] == "level")
    falls = [event["text"] for event in events[began:] if event["type"] == "fall"]
    counts = {
        each.name: sum(f"to {stories.spoken(each.name)}." in fall for fall in falls)
        for each in CONTENT.monsters.values()
    }
    said = run.view()["post_mortem"]
    assert any(
        stories.spoken(name) in said["cause"] for name in counts if counts[name] == max(counts.values())
    )
    assert said["advice"][0].startswith(f"You had {len(run.state.delve.relics)} unworn relics")


def test_a_loss_names_the_class_that_the_fallen_lacked_and_warns_of_it_first():
    delve = corridor("", classes=("duellist", "mender"))
    duellist, mender = delve.heroes
    for _ in range(delve.dials.combat.alarming_falls):
        wounds.hurt(delve, duellist, 999, "Salt Widow")
        wounds.rescue(delve, duellist, mender)
    assert [event["asks"] for event in told(delve, "struggle")] == [True]
    for hero in delve.heroes:
        wounds.hurt(delve, hero, 999, "Salt Widow")
    (advice,) = post_mortem.of(delve)["advice"]
    assert advice.startswith("At every fall, the band had no Warden")


def test_a_win_has_no_post_mortem():
    run = play(started(0, HARMLESS | {"dungeon.levels": 1}, bot="idle"))
    assert (run.view()["has_won"], run.view()["post_mortem"]) == (True, None)
