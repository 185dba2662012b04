"""What the rules remember or do in bulk equals what they would work out plainly."""

from dataclasses import fields, is_dataclass
from random import Random

import pytest

from tests.guild.scenes import corridor, meddled, started
from tickwright.core.bots.playing import play
from tickwright.core.run import Run
from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.rules import clues, floors, gear, horde, influences, paths, sheets
from tickwright.games.guild.rules.delve import Parcel
from tickwright.games.guild.rules.dice import GRAIN, Luck, dice, die
from tickwright.games.guild.rules.dungeon import hexes
from tickwright.games.guild.rules.fighting import hero_turn
from tickwright.games.guild.rules.people import Departed, Sheet


def deep_run(seed):
    dials = {"needs.hunger": 0.4, "horde.damage": 1.0}
    return started(seed, dials, {"depth": 9, "relics": list(CONTENT.relics)[seed::3]})


def reloaded(state):
    twin = state.copy()
    twin.load(state.save())
    return twin


@pytest.mark.parametrize("count", [0, 1, 2, 130])
def test_dice_rolled_together_equal_those_rolled_alone(count):
    for key, second in [(0, 0), (2**63 - 1, 10**6), (12345, 3)]:
        together = [each * GRAIN for each in dice(key, Luck.DOOR, count, second)]
        assert together == [die(key, Luck.DOOR, at, second) for at in range(count)]


@pytest.mark.parametrize("seed", range(3))
def test_sheets_and_routes_are_never_stale(seed):
    run, searches = deep_run(seed), 0
    for _ in meddled(run, 60, Random(seed)):
        delve, fresh = run.state.delve, reloaded(run.state).delve
        for hero, twin in zip(delve.heroes, fresh.heroes, strict=True):
            sheets.refresh(fresh, twin)
            assert (hero.sheet, hero.health) == (twin.sheet, twin.health)
        for goal, (known, _) in delve.routes.items():
            assert known.items() <= paths.toward(fresh, goal).items()
            assert list(paths.nearest_first(fresh, goal)) == list(paths.toward(fresh, goal))
            searches += 1
    assert searches > 10


@pytest.mark.parametrize("calling", CONTENT.classes)
def test_a_sheet_reads_only_the_modifiers_that_are_listed(calling):
    delve = corridor(classes=[calling])
    (hero,) = delve.heroes
    before, delve.modifiers = hero.sheet, {name: delve.modifiers[name] for name in sheets.ON_SHEET}
    sheets.refresh(delve, hero)
    assert hero.sheet == before


@pytest.mark.slow
def test_a_game_goes_the_same_way_with_nothing_cached(monkeypatch):
    def played():
        run = deep_run(1)
        return [run.state_hash for _ in meddled(run, 25, Random(1))]

    cached = [played(), played()]
    for module in (clues, floors, gear, hero_turn, hexes, horde, influences, sheets):
        for name, function in list(vars(module).items()):
            if hasattr(function, "cache_info"):
                monkeypatch.setattr(module, name, function.__wrapped__)
    assert cached == [played()] * 2


def changeable_parts(value):
    """The id of each list, table and record within it."""
    if isinstance(value, Sheet | Parcel | Departed):
        return
    if is_dataclass(value):
        inner = [
            getattr(value, each.name)
            for each in fields(value)
            if each.name not in ("dials", "builds", "gear_stats")
        ]
    elif isinstance(value, list | tuple | set | dict):
        inner = value.values() if isinstance(value, dict) else value
    else:
        return
    if not isinstance(value, tuple):
        yield id(value)
    for each in inner:
        yield from changeable_parts(each)


@pytest.mark.slow
def test_a_copy_is_equal_and_shares_nothing_that_can_change():
    run = deep_run(2)
    for _ in meddled(run, 20, Random(2)):
        twin = run.state.copy()
        assert twin.save() == run.state.save()
        assert set(changeable_parts(twin.delve)).isdisjoint(changeable_parts(run.state.delve))
        assert twin.delve.builds is not run.state.delve.builds


def test_a_salted_copy_shows_the_sheets_that_a_loaded_one_would():
    run = deep_run(0)
    for hero in run.state.delve.heroes:
        run.act({"type": "bar", "hero": hero.id, "bar": {"bard": 10, "mage": 10}})
    before, twin = run.view()["sheets"], run.state.copy()
    twin.salt(1)
    assert before != twin.view()["sheets"] == reloaded(twin).view()["sheets"]


def test_a_run_with_no_onlooker_ends_as_one_that_is_watched():
    watched, unwatched = (
        play(Run(started(5).rules, 5, {}, "steward"), record=record, tick_limit=1500)
        for record in (True, False)
    )
    assert (watched.state.delve.is_watched, unwatched.state.delve.is_watched) == (True, False)
    assert watched.state.save() == unwatched.state.save()
