"""The ending sentence, the twin line and the cards."""

import pytest

from tests.warren.boards import NO_LUCK, dials_with, drawn
from tests.warren.players import started
from tickwright import IllegalAction
from tickwright.core.bots.playing import play
from tickwright.games.warren.bots import BOTS
from tickwright.games.warren.view.cards import cards
from tickwright.games.warren.view.story import ending


def sentence(board, action):
    board.play(action)
    assert board.over
    return ending(board.world, board.dials, "Rue")


@pytest.mark.parametrize(
    ("picture", "action", "words"),
    [
        ("N@ . s", "attack 0", ["attack", "never left home"]),
        ("N@ s s", "stay", ["shallow Nursery warren", "2 hunters", "grew to 3"]),
        ("N f@ s", "stay", ["hiding", "forest", "lone hunter"]),
        ("N@ =s = C", "go 3 0", ["run down", "road", "ran once"]),
    ],
)
def test_the_sentence_says_how_the_troop_lived_and_fell(picture, action, words):
    told = sentence(drawn(picture, NO_LUCK, size=1, night=2), action)
    assert [word for word in ["Rue", "second night", *words] if word not in told] == []


def test_a_fall_near_dawn_says_how_near():
    assert "4 ticks short of the first dawn" in sentence(drawn("N @ s", size=1, tick=49), "stay")


def test_the_sentence_counts_those_who_outlast_the_hunt():
    assert "31 walked out into the eighth dawn" in sentence(drawn("D@", size=30, night=8, tick=53), "stay")


def test_a_troop_that_never_moved_has_no_twin():
    assert play(started(0, bot="stay")).view()["ending"]["twins"] == []


def twin_of(fallen, earlier):
    """Replay through the public API, with the last move made earlier, and let `hybrid` end the night."""
    actions = [given.action for given in fallen.inputs]
    move = max(index for index, action in enumerate(actions) if action.startswith("go"))
    if fallen.inputs[move].t % 54 < earlier:
        return None
    actions[move - earlier : move + 1] = [actions[move], *["stay"] * earlier]
    twin, left = started(fallen.seed), iter(actions)
    while not twin.over and twin.metrics["nights"] <= fallen.metrics["nights"]:
        try:
            twin.act(next(left, None) or BOTS["hybrid"].choose(twin.state, 0))
        except IllegalAction:
            twin.act(twin.actions()[0])
    return twin


@pytest.mark.slow
def test_the_twin_line_agrees_with_twins_replayed_here_and_each_can_be_watched():
    fates = set()
    for seed in range(20):
        run = play(started(seed, bot="hybrid-5-1.3" if seed % 2 else "flee-3"))
        for number, told in enumerate(run.view()["ending"]["twins"]):
            twin = twin_of(run, number + 1)
            assert run.state.alternative(number) == (twin and [given.action for given in twin.inputs])
            if twin is not None:
                fates.add(lasted := twin.metrics["nights"] > run.metrics["nights"])
                assert (told["lived"], told["words"] == "lasted the night") == (lasted, lasted)
                assert (
                    lasted
                    or twin.time == run.time
                    or f"fell {abs(twin.time - run.time)} tick" in told["words"]
                )
    assert fates == {True, False}


def test_the_twin_line_names_the_move():
    run = started(0, {"hunter.strength": 50.0})
    for action in ("stay", "stay", "go {x} {y}".format(**(warren := run.view()["warrens"][2]))):
        run.act(action)
    while not run.over:
        run.act(run.actions()[0])
    told = run.view()["ending"]["last_move"]
    assert (told["after"], f"for {warren['name']}, on tick 3" in told["words"]) == (2, True)


def test_there_is_no_twin_from_before_the_night_began():
    run = started(0, {"hunter.strength": 50.0, "hunter.first_night": 6})
    run.act("stay")
    run.act(next(action for action in run.actions() if action.startswith("go")))
    while not run.over:
        run.act(run.actions()[0])
    assert [twin["lived"] is None for twin in run.view()["ending"]["twins"]] == [False, True, True]


@pytest.mark.parametrize(
    ("group", "card", "dial", "value", "shown"),
    [
        ("gifts", "hush", "boon.hush", 0.63, "37%"),
        ("gifts", "brood", "boon.brood_every", 17, "17"),
        ("gifts", "walls", "boon.walls", 1.37, "37%"),
        ("gifts", "teeth", "boon.teeth", 1.37, "37%"),
        ("gifts", "legs", "boon.legs", 5, "5"),
        ("gifts", "deepen", "warren.deep_noise", 0.37, "0.37"),
        ("gifts", "scatter", "boon.scatter", 0.37, "37%"),
        ("gifts", "dig", "boon.dig_farthest", 17, "17"),
        ("gifts", "combat", "family.born_attunement", 0.9, "27%"),
        ("spends", "decoy", "decoy.ticks", 17, "17"),
        ("spends", "rearguard", "rearguard.delay", 17.0, "17"),
        ("spends", "scout", "scout.ticks", 17, "17"),
        ("spends", "dig", "dig.spacing", 7, "7"),
        ("warrens", "combat", "warren.combat_bonus", 0.37, "37%"),
        ("warrens", "defense", "warren.defense_exit", 7, "7"),
        ("warrens", "scout", "warren.scout_hush", 0.37, "37%"),
        ("warrens", "nursery", "warren.nursery_noise", 1.37, "37%"),
        ("hunters", "sweeper", "sweeper.sight", 7, "7"),
        ("hunters", "tracker", "tracks.last", 17, "17"),
        ("hunters", "listener", "listener.hearing", 3.7, "3.7"),
        ("hunters", "hound", "hound.move_points", 7.0, "7"),
    ],
)
def test_a_card_changes_with_its_dial(group, card, dial, value, shown):
    assert shown in cards(dials_with({dial: value}))[group][card]
    assert shown not in cards(dials_with())[group][card]
