"""Fitting a bot to stand-ins whose limits are known, and the file that it is saved in."""

from pathlib import Path

import pytest

from tests.people.stand_ins import save, save_crowd, stand_in
from tickwright import lab
from tickwright.core.bots.names import find_bot, saved_bot
from tickwright.core.errors import BadInput
from tickwright.lab.human_runs.fitting import split
from tickwright.lab.human_runs.folders import Folder

OWN_BOT = """
from tickwright import dial

def own(view, actions, nerve=dial(0, 0, 1, unit="choice", why="Which.")):
    return actions[nerve]
"""


def rows_of(cli, bot, **given):
    save_crowd("in", bot, **given)
    assert cli("people trail in --stand-ins --out rows --workers 1 --minutes 0").code == 0


@pytest.mark.slow
def test_a_fit_recovers_known_limits_and_leaves_an_idle_dial_near_where_it_was(cli):
    rows_of(cli, "walker:haste=0.6,greed=0.7", players=90)
    found = cli("fit trail rows --out fitted.toml --workers 1 --json").json()
    assert found["dials"] == pytest.approx({"haste": 0.6, "greed": 0.7, "whistle": 0.5}, abs=0.15)
    before, after = found["held_out"]["before"], found["held_out"]["after"]
    assert (found["runs"], found["held_out"]["runs"], found["who"]) == (240, 120, "stand-ins")
    assert before["sure"] > 0 == after["sure"]
    assert after["distance"] < before["distance"] / 4
    by_file, by_name = (lab.sweep("trail", bot, "0:20", workers=1) for bot in ("fitted.toml", found["bot"]))
    assert by_file["state_hash"].equals(by_name["state_hash"])
    again = lab.fit("trail", "rows", workers=1)
    assert (again.bot, again.distance_after) == (found["bot"], after["distance"])


@pytest.mark.slow
def test_a_bot_that_cannot_fit_is_said_to_differ_still(cli):
    rows_of(cli, "walker:haste=0.9", players=30)
    told = cli("fit trail rows --dial greed --trials 6 --workers 1").out
    assert "move: ford" in told.partition("Still differs in")[2]
    fitted_on, held_out = (set(side.rows["player"]) for side in split(Folder.read(Path("rows"))))
    assert (len(fitted_on), len(held_out), fitted_on & held_out) == (20, 10, set())


@pytest.mark.slow
def test_with_too_few_players_it_holds_out_runs_and_says_so(cli):
    rows_of(cli, "walker", players=1, runs_each=30)
    save("in/visitor/0.json", stand_in(1).replay())
    cli("people trail in --stand-ins --out rows --workers 1 --minutes 0")
    found = cli("fit trail rows --trials 2 --workers 1 --json").json()
    assert found["held_out"]["runs"] == 10
    assert "too few players" in found["notes"][-1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("trail rows", "at least 30 runs"),
        ("drip rows", 'holds runs of "trail"'),
        ("trail rows --set flood=0.1", "takes no others"),
        ("trail rows --out bot.txt", "must end in .toml"),
        ("trail rows --dial speed", 'no dial "speed"'),
    ],
)
def test_bad_input_is_named(cli, line, cause):
    rows_of(cli, "walker", players=1)
    refused = cli(f"fit {line} --workers 1")
    assert refused.code == 2
    assert cause in refused.err


def test_a_saved_bot_finds_its_code_beside_it_and_takes_more_dials(cli, trail):
    Path("own.py").write_text(OWN_BOT)
    Path("saved").mkdir()
    Path("saved/own.toml").write_text(saved_bot(trail, "own.py:own:nerve=1", Path("saved/own.toml")))
    assert find_bot(trail, "saved/own.toml").dials.nerve == 1
    assert find_bot(trail, "saved/own.toml:nerve=0").dials.nerve == 0
    assert (
        saved_bot(trail, "saved/own.toml", Path("again.toml")) == 'bot = "own.py:own"\n\n[dials]\nnerve = 1\n'
    )
    cli("sweep trail --bot saved/own.toml --seeds 0:1 --out rows --workers 1")
    assert "If you trust it" in cli("replay rows --row 0 --out run.json").err


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("haste = 0.5", 'field "bot"'),
        ('bot = "walker"\ndials.hast = 0.5', 'Did you mean "haste"'),
        ('bot = "walker"\ndials.haste = 5', "haste"),
        ('bot = "runner"', "no bot"),
        ('bot = "bad.toml"', "not another file"),
    ],
)
def test_a_faulty_saved_bot_is_named(cli, trail, text, cause):
    Path("bad.toml").write_text(text)
    with pytest.raises(BadInput, match=f"^bad.toml: .*{cause}"):
        find_bot(trail, "bad.toml")
