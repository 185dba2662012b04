"""The funnel, endings, pick rates and the list of runs."""

import json
from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest
from scipy import stats
from sqlalchemy import Engine, event

from tests.arcade.host import Host
from tests.arcade.playing import actions_of, bot_run, finished, first_run
from tests.arcade.playtesting import CRAWLER, PHONE, Playtest
from tickwright.arcade.common.errors import Unavailable
from tickwright.arcade.playtest import endings, funnel_tracker, listing, rows
from tickwright.arcade.playtest.survival import censored_survival
from tickwright.arcade.runs import starting
from tickwright.core.bots.playing import play
from tickwright.core.registry import find_game
from tickwright.core.rules import Rules
from tickwright.core.run import Run


@pytest.fixture
def playtest(store, monkeypatch, rules):
    return Playtest(store, monkeypatch)


@pytest.fixture(scope="module")
def one_dawn(rules):
    """A run that sees a dawn, takes a boon and falls."""
    return first_run(lambda run: run.metrics["nights"] == 1)


@pytest.mark.slow
def test_the_funnel_counts_each_player_once_at_each_step(playtest, one_dawn):
    assert playtest.steps() == [0, 0, 0, 0, 0]
    playtest.person(CRAWLER).visit().play()
    playtest.person().visit(stirred=False)
    playtest.person().visit(game=None)
    playtest.person().visit(stirred=False).visit().visit(stirred=False).play([])
    playtest.person(PHONE).visit().play(preset="tuned")
    keen = playtest.person().visit()
    keen.play(actions_of(one_dawn), seed=one_dawn.seed)
    for _ in range(2):
        keen.play()
    playtest.wait(hours=13)
    keen.play()

    funnel = playtest.read("funnel")
    assert funnel["steps"] == {"visits": 4, "first_input": 2, "milestone": 1, "second_run": 1, "return": 1}
    assert funnel["left_out"] == {"crawlers": 1, "idle_watchers": 1}
    assert {each["device"]: each["steps"]["visits"] for each in funnel["devices"]} == {
        "desktop": 3,
        "phone": 1,
    }
    (warren,) = (game for game in funnel["games"] if game["steps"]["visits"])
    assert (warren["game"], warren["milestone"]) == ("warren", "First dawn")
    versions = {each["preset"]: playtest.steps(rules=each["rules"]) for each in warren["versions"]}
    assert versions == {"classic": [2, 1, 1, 1, 1], "tuned": [1, 1, 0, 0, 0]}
    assert playtest.steps(game="warren", device="phone") == [1, 1, 0, 0, 0]
    assert playtest.steps(since="2030-01-02") == [0, 0, 0, 0, 0]
    assert len(playtest.listed()) == 5


@pytest.mark.slow
def test_playing_past_midnight_is_no_return_but_resuming_next_day_is(playtest):
    person = playtest.person()
    run = person.play()
    playtest.wait(hours=1)
    person.play(run=run)
    assert playtest.steps() == [1, 1, 0, 0, 0]
    playtest.wait(hours=11)
    person.play(run=run)
    assert playtest.steps() == [1, 1, 0, 0, 1]


@pytest.mark.slow
def test_a_sequel_counts_only_once_it_is_played(playtest, one_dawn):
    person = playtest.person()
    sequel = person.tell(f"runs/{person.play(actions_of(one_dawn), seed=one_dawn.seed)}/sequel")["id"]
    person.play([], run=sequel)
    assert playtest.steps() == [1, 1, 1, 0, 0]
    person.play(playtest.store.recipe(sequel).start().actions()[:1], run=sequel)
    assert playtest.steps() == [1, 1, 1, 1, 0]


def test_time_alone_is_neither_an_input_nor_a_return(playtest):
    live = Host(playtest.store, playtest.person().visit("guild").start("guild"))
    reply = live.greeting()
    while playtest.store.replay(live.session.info["id"]).result.metrics["levels"] == 0:
        assert not reply["run"]["over"]
        reply = live.reply(json.dumps({"type": "advance", "to": reply["t"] + 200}))
    assert (playtest.steps(), playtest.listed()) == ([1, 0, 0, 0, 0], [])
    live.reply(json.dumps({"type": "act", "seq": 0, "action": {"type": "rations", "size": "lean"}}))
    playtest.wait(days=1)
    live.reply(json.dumps({"type": "advance", "to": reply["t"] + 50}))
    assert playtest.steps() == [1, 1, 1, 0, 0]


def test_bots_files_and_changed_dials_are_in_no_figure(playtest, one_dawn):
    person = playtest.person()
    changed = person.tell("runs", game="warren", dials="siege.enabled = false")["id"]
    person.visit("no such game\0").visit(run=changed).play(run=changed)
    person.tell("runs", game="warren", bot="stay", seed="1")
    starting.import_replay(playtest.store, one_dawn.replay(), person.player)
    assert (playtest.steps(), playtest.listed()) == ([0, 0, 0, 0, 0], [])
    assert playtest.read("endings/warren")["runs"] == 0


def test_an_ordinary_input_writes_nothing_more_than_an_unranked_one(playtest):
    def statements(**options):
        live, heard = Host(playtest.store, playtest.person().play(**options)), []
        live.greeting()

        def hear(connection, cursor, statement, *rest):
            heard.append(statement)

        event.listen(Engine, "before_cursor_execute", hear)
        live.reply(json.dumps({"type": "act", "seq": 1, "action": "stay"}))
        event.remove(Engine, "before_cursor_execute", hear)
        return heard

    assert statements() == statements(ranked=False) != []


def test_a_failure_to_count_costs_no_input_and_is_made_good(playtest, monkeypatch):
    def fail(*arguments, **options):
        raise Unavailable("the disk is full.")

    person = playtest.person()
    with monkeypatch.context() as patch:
        patch.setattr(funnel_tracker, "open_visits", fail)
        run = person.play()
    assert playtest.listed() == []
    person.play(run=run)
    assert (playtest.listed(), playtest.store.info(run)["inputs"]) == ([run], 2)


def test_a_second_server_counts_nothing_twice(playtest, one_dawn):
    person, actions = playtest.person(), actions_of(one_dawn)
    run = person.play(actions[:-1], seed=one_dawn.seed)
    before = playtest.read("endings/warren")["picks"]
    funnel_tracker.FunnelTracker(playtest.store.database).see(
        playtest.store.info(run), starting.Standing.of(one_dawn), is_input=True
    )
    assert playtest.steps() == [1, 1, 1, 0, 0]
    assert playtest.read("endings/warren")["picks"] == before != []


def test_joined_devices_are_one_player_with_one_first_run(playtest):
    phone, desktop = playtest.person(PHONE).visit(), playtest.person().visit().visit("knight")
    first = phone.play()
    playtest.wait(days=1)
    desktop.play()
    assert playtest.steps() == [2, 2, 0, 0, 0]
    phone.tell("me/join", code=desktop.tell("me/code")["code"])
    assert playtest.steps() == playtest.steps(game="warren", device="phone") == [1, 1, 0, 1, 1]
    assert playtest.steps(game="knight") == [1, 0, 0, 0, 0]
    assert playtest.listed(kind="first") == [first]


@pytest.mark.slow
def test_endings_count_abandoned_runs_and_each_offer(playtest, one_dawn):
    early = first_run(lambda run: run.metrics["nights"] == 0)
    for run in (one_dawn, early):
        playtest.person().play(actions_of(run), seed=run.seed)
    left = playtest.person().play()
    playtest.wait(minutes=11)
    playtest.person().play()

    found = playtest.read("endings/warren")
    wanted = Counter([one_dawn.state.outcome(), early.state.outcome(), "abandoned", "still playing"])
    assert {each["outcome"]: each["runs"] for each in found["outcomes"]} == wanted
    assert playtest.listed(outcome="abandoned") == [left]
    assert found["bands"]["score"] == [
        {"from": 0, "ended": 1, "unfinished": 2},
        {"from": 1, "ended": 1, "unfinished": 0},
    ]
    # Of the two whose first night is known, one saw its dawn.
    assert (found["curve"]["at"], found["curve"]["share"]) == ([0, 1], [1, 0.5])
    again, offered, taken = Run(one_dawn.rules, one_dawn.seed, {}), [], []
    for action in actions_of(one_dawn):
        if action.startswith("take"):
            offered, taken = again.view()["offers"], [action.split()[1]]
        again.act(action)
    rates = {each["name"].lower(): (each["offered"], each["taken"]) for each in found["picks"]}
    assert rates == {name: (1, int(name in taken)) for name in offered}
    assert len(rates) > 1


def test_a_pick_is_shown_under_its_items_name_whether_it_was_stored_by_that_or_by_id():
    stored = [
        SimpleNamespace(picks={"fishing_pole": (1, 1)}),
        SimpleNamespace(picks={"Fishing Pole": (1, 0)}),
    ]
    assert endings._pick_rates(find_game("knight"), stored) == [
        {"name": "Fishing Pole", "offered": 2, "taken": 1}
    ]


def test_the_knight_reports_each_item_that_was_carried_in():
    game = find_game("knight")
    rules, events = Rules.choose(game, None, {}), []
    record, run = play(Run(rules, 3, {}, "greedy")), Run(rules, 3, {})
    for given in record.inputs:
        events += run.take(given)
    told = Counter(event["type"] for event in events if event.get("item") not in (None, "life"))
    offered, taken = map(sum, zip(*run.state.picks().values(), strict=True))
    assert (offered, taken) == (told["drop"], told["take"])
    assert taken > 0


def test_a_copy_of_a_warren_keeps_its_own_picks(rules):
    run = Run(rules, 0, {})
    twin = run.state.copy()
    for action in actions_of(bot_run(0)):
        run.act(action)
    assert run.state.picks() != twin.picks() == {}


def test_the_survival_curve_agrees_with_scipys():
    luck = np.random.default_rng(0)
    ended, left = luck.geometric(0.2, 300) - 1.0, luck.geometric(0.3, 100) - 1.0
    curve = censored_survival(ended, left)
    # A run left at a score is known only to have got past the score before.
    reference = stats.ecdf(stats.CensoredData(ended, right=left - 0.5)).sf
    assert curve.share == pytest.approx(reference.evaluate(np.array(curve.at) - 0.5))
    assert all(
        low <= share <= high for low, share, high in zip(curve.low, curve.share, curve.high, strict=True)
    )


@pytest.mark.parametrize("rare", [1, 2], ids=["common", "rare"])
@pytest.mark.slow
def test_runs_are_listed_by_their_outcome(playtest, monkeypatch, rare):
    monkeypatch.setattr(listing, "RARE", rare)
    early = first_run(lambda run: run.metrics["nights"] == 0)
    ended = [playtest.person().play(actions_of(early), seed=early.seed) for _ in range(2)]
    playtest.person().play()
    outcome = early.state.outcome()
    assert playtest.listed(outcome=outcome) == playtest.listed(outcome=outcome, game="warren") == ended[::-1]
    assert playtest.listed(outcome=outcome, game="knight") == playtest.listed(outcome="none") == []


@pytest.mark.parametrize("broken", ["classic", "tuned"])
@pytest.mark.slow
def test_a_preset_that_does_not_load_leaves_the_boards_and_figures_working(playtest, tmp_path, broken):
    game, person = find_game("warren"), playtest.person().visit()
    for preset in ("classic", "tuned"):
        finished(playtest.store, person.player, "warren", preset)
    person.play()
    (tmp_path / "broken.toml").write_text("no.such_dial = 1")
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(game.presets, broken, tmp_path / "broken.toml")
        assert person.post("/api/runs", json={"game": "warren", "preset": broken}).status_code == 400
        boards = person.get("/api/boards/warren").raise_for_status().json()["boards"]
        assert {board["preset"]: (board["current"], len(board["runs"])) for board in boards} == {
            preset: (preset != broken, 1) for preset in ("classic", "tuned")
        }
        person.visit()
        assert playtest.steps()[:2] == playtest.steps(game="warren")[:2] == [1, 1]
        endings = playtest.read("endings/warren")
        assert (endings["runs"], endings["preset"]) == (1, None if broken == "classic" else "classic")


def test_never_came_back_means_to_no_game_after_time_enough(playtest):
    gone, switched = playtest.person(), playtest.person()
    left, _ = gone.play(), switched.play()
    playtest.wait(days=3)
    switched.play(["sleep"], game="hunker")
    playtest.person().play()
    playtest.wait(hours=1)
    assert (
        playtest.listed(kind="never_returned")
        == playtest.listed(kind="never_returned", game="warren")
        == [left]
    )
    flags = [(run["returned"], run["never_returned"]) for run in playtest.read("runs")["runs"]]
    assert flags == [(False, False), (True, False), (True, False), (False, True)]


@pytest.mark.slow
def test_a_daily_run_that_outlasts_its_day_says_so_and_still_counts(playtest):
    person = playtest.person()
    seed = next(seed for seed in range(200) if bot_run(seed, "stay").metrics["nights"])
    run = person.play(seed=seed, day="2030-01-01")
    playtest.wait(hours=13)
    assert person.get(f"/api/runs/{run}").json()["ranked"] is False
    live = Host(playtest.store, run)
    reply = live.greeting()
    while not reply["run"]["over"]:
        action = next((f"take {offer}" for offer in reply["view"]["offers"]), "stay")
        reply = live.reply(json.dumps({"type": "act", "seq": reply["seq"], "action": action}))
    steps = playtest.read("funnel")["steps"]
    assert (steps["return"], steps["milestone"]) == (1, 1)


@pytest.mark.slow
def test_runs_are_filtered_and_paged(playtest):
    loyal, gone = playtest.person(), playtest.person(PHONE).visit()
    first, only = loyal.play(), gone.play()
    playtest.wait(days=3)
    later = [loyal.play() for _ in range(rows.PAGE)]
    gone.tell("feedback", text="Too dark.", run=only)
    for params in ({"kind": "never_returned"}, {"kind": "only"}, {"kind": "feedback"}, {"device": "phone"}):
        assert playtest.listed(**params) == [only]
    assert playtest.listed(kind="first") == [only, first]
    assert (
        playtest.listed(game="knight") == playtest.listed(kind="notes") == playtest.listed(outcome="\0") == []
    )
    page = playtest.read("runs")
    loyal.play()
    assert [run["id"] for run in page["runs"]] == later[::-1]
    assert playtest.listed(before=page["next"]) == [only, first]
    for bad in ("kind=all", "since=yesterday", "game=%00", "before=x", "rules=%00"):
        assert playtest.admin.get(f"/api/admin/runs?{bad}").status_code == 400
