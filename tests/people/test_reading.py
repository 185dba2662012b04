"""What becomes of each file, and the rows that are made. Bots stand in for the people."""

import json
import os
import shutil
from pathlib import Path

import polars as pl
import pytest

from tests.people.stand_ins import playtest_file, save, stand_in, unlabelled
from tickwright import lab
from tickwright.core.playback import restart
from tickwright.core.replay import Replay
from tickwright.lab.human_runs import folders

PEOPLE = "people trail in --workers 1 --minutes 0"


def left_out(found):
    return {each["reason"]: each["count"] for each in found["left_out"]}


def some(count=4):
    for seed in range(count):
        save(f"in/{seed}.json", unlabelled(seed))


def test_every_file_is_used_or_counted_under_its_reason(cli):
    some()
    good, begun, cheated = unlabelled(9), restart(unlabelled(10)), restart(unlabelled(11))
    begun.act(begun.actions()[0])
    cheated.act("cheat")
    while not cheated.over:
        cheated.act(cheated.actions()[0])
    lie = good.result.model_copy(update={"metrics": {"miles": 99}})
    for name, replay in {
        "again": unlabelled(0).model_copy(update={"tracks": {"cursor": []}}),
        "bot": stand_in(5).replay(),
        "foreign": good.model_copy(update={"game": "chess"}),
        "taken": good.taken_over(),
        "begun": begun.replay(),
        "cheated": cheated.replay(),
        "lie": good.model_copy(update={"result": lie}),
        "endless": good.model_copy(update={"result": good.result.model_copy(update={"time": 10**15})}),
        "newer": good.model_copy(update={"revision": 99}),
        "wet": unlabelled(6, dials={"flood": 0.6}),
        "late": unlabelled(7, setup={"mile": 3}),
    }.items():
        save(f"in/x-{name}.json", replay)
    Path("in/cut.json").write_text(good.text()[:50])
    Path("in/empty.json").touch()
    Path("in/notes.txt").write_text("Thursday's runs")
    Path("in/.DS_Store").touch()
    Path("in/FROM-WINDOWS.JSON").write_text(
        unlabelled(8, setup={"walks": 12}).text(), "utf-16", newline="\r\n"
    )
    found = cli(f"{PEOPLE} --json").json()
    assert (found["runs"], found["who"]) == (5, "people")
    assert left_out(found) == {"damaged": 3, "other_group": 2} | dict.fromkeys(
        [
            "other_file",
            "other_game",
            "bot",
            "taken_over",
            "too_long",
            "unverified",
            "unfinished",
            "tools",
            "duplicate",
        ],
        1,
    )
    told = cli(PEOPLE).out
    for words in ("x-lie.json: it claims metric", "preset spring", "setup mile = 3", "(walks)", "flatters"):
        assert words in told


def test_mixed_rules_are_never_pooled_and_each_can_be_chosen(cli):
    some(3)
    save("in/wet1.json", unlabelled(1, dials={"flood": 0.6}))
    save("in/wet2.json", unlabelled(2, dials={"flood": 0.6}))
    save("in/late.json", unlabelled(3, setup={"mile": 3, "walks": 2}))
    Path("late.toml").write_text("mile = 3")
    flags = ["", "--group 2", "--preset spring", "--set flood=0.6", "--setup late.toml"]
    assert [cli(f"{PEOPLE} {each} --json").json()["runs"] for each in flags] == [3, 2, 2, 2, 1]
    refused = cli(f"{PEOPLE} --set flood=0.9")
    assert refused.code == 2
    assert "group 2 has 2, under preset spring" in refused.err
    cli(f"{PEOPLE} --group 2 --out rows")
    cli("replay rows --row 1 --out bot.json")
    assert Replay.read(Path("bot.json")).dials == {"flood": 0.6}


def test_stand_ins_are_labelled_and_never_mixed_with_people(cli):
    some(2)
    save("in/bot.json", stand_in(5).replay())
    found = cli(f"{PEOPLE} --stand-ins --out rows --json").json()
    assert (found["who"], found["runs"], left_out(found)) == ("stand-ins", 1, {"person": 2})
    assert "standing in for people" in found["notes"][0]
    assert pl.read_parquet("rows")["bot"].to_list() == ["stand-ins", "walker"]


def test_a_bot_that_sees_all_is_labelled(cli):
    some(1)
    assert "rollout:budget=1 (all-seeing)" in cli(f"{PEOPLE} --bot rollout:budget=1 --page page.html").out
    assert "rollout:budget=1 (all-seeing)" in Path("page.html").read_text()


def test_playtest_files_name_their_players_and_hide_their_ids(cli):
    texts = [unlabelled(seed).text() for seed in range(4)]
    save("in/a-loose-copy.json", unlabelled(0))
    Path("in/monday.json").write_text(playtest_file("a" * 32, (1, texts[0])))
    Path("in/tuesday.json").write_text(
        playtest_file("a" * 32, (1, texts[0]), (None, texts[1]), (2, "{"), (3, texts[2]))
    )
    # Another person happened to play the same seed in the same way.
    Path("in/other.json").write_text(playtest_file("b" * 32, (1, texts[0])))
    found = cli(f"{PEOPLE} --out rows --json").json()
    assert (found["runs"], found["players"]) == (3, 2)
    assert left_out(found) == {"damaged": 1, "not_own": 1, "duplicate": 2}
    rows = pl.read_parquet("rows")
    assert "a" * 12 not in str(rows["player"].to_list())
    assert lab.replay("rows", rows.filter(place=4)["row"].item()).replay().text() == texts[2]


def test_each_row_leads_back_to_its_replay_after_a_move(cli, monkeypatch):
    monkeypatch.setattr(folders, "RUNS_A_PART", 2)
    replays = [unlabelled(2**63 - 1 - at, setup={"walks": at}) for at in range(3)]
    for at, replay in enumerate(replays):
        save(f"old/in/{at}.json", replay)
    assert cli("people trail old/in --out old/rows --workers 1 --minutes 0").code == 0
    shutil.move("old", "new")
    rows = pl.read_parquet("new/rows")
    assert rows["metric.picks"].dtype == pl.Float64
    for at, replay in enumerate(replays):
        person, bot = lab.replay("new/rows", 2 * at), lab.replay("new/rows", 2 * at + 1)
        assert person.replay() == replay
        assert (bot.bot, bot.seed, bot.setup) == ("walker", person.seed, person.setup)
        assert rows["miles"][2 * at : 2 * at + 2].to_list() == [run.metrics["miles"] for run in (person, bot)]
    save("new/in/0.json", replays[1])
    Path("new/in/1.json").unlink()
    assert "no longer holds the run of row 0" in cli("replay new/rows --row 0 --out x.json").err
    assert "is not there now" in cli("replay new/rows --row 2 --out x.json").err
    Path("new/rows/part-000000000004.parquet").unlink()
    assert "rows are missing" in cli("fit trail new/rows").err


def test_odd_names_and_links_in_a_folder_do_no_harm(cli):
    odd = os.fsdecode(b"J\xfcrgen")
    save(f"in/{odd}/[1] *.json", unlabelled(0))
    Path(f"in/{odd}/cut.json").write_text("{")
    Path(f"in/{odd}/up").symlink_to("..")
    Path("in/gone.json").symlink_to("nowhere")
    found = lab.people("trail", ["in"], out="rows [1]", minutes=0, workers=1)
    assert found.rows["player"].to_list() == ["J?rgen"] * 2
    assert found.left_out.select("reason", "count").rows() == [("damaged", 2)]


def test_a_folder_is_replaced_whole_or_not_at_all(cli, monkeypatch):
    monkeypatch.setattr(folders, "RUNS_A_PART", 2)
    some(5)
    cli(f"{PEOPLE} --out in/rows")
    assert cli(f"{PEOPLE} --out in/rows --group 2").code == 2
    assert pl.read_parquet("in/rows").height == 10
    for seed in range(3):
        Path(f"in/{seed}.json").unlink()
    assert left_out(cli(f"{PEOPLE} --out in/rows --json").json()) == {}
    assert pl.read_parquet("in/rows").height == 4
    assert "holds people's rows" in cli("sweep trail --seeds 0:2 --out in/rows --workers 1").err
    cli("sweep trail --seeds 0:2 --out swept --workers 1")
    assert "holds the rows of a sweep" in cli(f"{PEOPLE} --out swept").err
    assert pl.read_parquet("swept").height == 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("people trail nowhere", "nowhere: there is no such file or folder"),
        ("people trail bots", "add --stand-ins"),
        ("people trail empty", "There are no files there"),
        ("people trail in --minutes -1", "minutes"),
        ("people trail in --bot runner", "no bot"),
        ("people trail in --page in/0.json --minutes 0", "would overwrite"),
        ("fit trail in", "holds no rows of people"),
    ],
)
def test_bad_input_is_named(cli, line, cause):
    some(1)
    save("bots/0.json", stand_in(0).replay())
    Path("empty").mkdir()
    before = Path("in/0.json").read_text()
    refused = cli(f"{line} --workers 1")
    assert (refused.code, Path("in/0.json").read_text()) == (2, before)
    assert cause in refused.err


@pytest.mark.parametrize(
    ("names", "given", "players", "note"),
    [
        (["in/0", "in/1", "in/2"], "in", 0, "name no player, of which there are 3"),
        (["in/ann/0", "in/ann/may/1", "in/bo/2"], "in", 2, "Each player weighs the same"),
        (["ann/0", "ann/1", "bo/2"], "ann bo", 2, "Each player weighs the same"),
        (["in/ann/0", "in/ann/1"], "in", 1, "speak for that player alone"),
    ],
)
def test_it_says_whom_the_intervals_speak_for(cli, names, given, players, note):
    for seed, name in enumerate(names):
        save(f"{name}.json", unlabelled(seed))
    found = cli(f"people trail {given} --workers 1 --minutes 0 --json").json()
    assert found["players"] == players
    assert note in " ".join(found["notes"])


@pytest.mark.slow
def test_workers_change_nothing_in_a_real_game(cli):
    for seed in range(20):
        save(f"in/{seed}.json", unlabelled(seed, game="warren", bot="flee-5"))
    one, two = (cli(f"people warren in --minutes 0 --workers {count} --json").json() for count in (1, 2))
    assert json.dumps(one) == json.dumps(two)
    attacks = next(each for each in one["differences"] if (each["kind"], each["name"]) == ("move", "attack"))
    assert (attacks["people"], attacks["verdict"]) == (0, "less")
