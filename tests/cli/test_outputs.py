"""No output replaces a file that its command depends on."""

import os
from pathlib import Path

import pytest

from tickwright import BadInput, lab
from tickwright.core.registry import find_game

FILES = {
    "easy.toml": "roof.wet = 0.9\n",
    "setup.toml": "bucket = 2\n",
    "goals.toml": "[[target]]\nname = 'T'\nvalue = 'mean(random.kept)'\nmin = 0\n",
    "mine.py": "import outputs_helper\nbot = outputs_helper.bot\n",
    "outputs_helper.py": (
        "from tickwright.core.game import Wait\n"
        "def bot(view, actions):\n"
        "    with open('wei' + 'ghts') as file:\n"
        "        return Wait(int(file.read()))\n"
    ),
    "weights": "4000",
}
SHORT = "--seeds 0:4 --workers 1"


@pytest.fixture(autouse=True)
def _inputs(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)


def refused(outcome):
    assert outcome.code == 2, outcome
    assert "Name another file" in outcome.err
    return {name: Path(name).read_text() for name in FILES} == FILES


@pytest.mark.parametrize("name", ["easy.toml", "setup.toml", "mine.py", "outputs_helper.py", "weights"])
def test_a_replay_replaces_no_input(cli, name):
    assert refused(cli(f"run drip --bot mine.py:bot --dials easy.toml --setup setup.toml --record {name}"))


@pytest.mark.parametrize("spelling", ["./easy.toml", "sub/../easy.toml", "soft", "hard", "folder/easy.toml"])
def test_no_spelling_or_link_hides_an_input(cli, spelling):
    Path("soft").symlink_to("easy.toml")
    Path("folder").symlink_to(".")
    os.link("easy.toml", "hard")
    assert refused(cli(f"run drip --bot random --dials easy.toml --record {spelling}"))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["easy.toml", "goals.toml"])
@pytest.mark.parametrize("command", ["tune drip --dial roof.wet --trials 1", "report drip --budget 1"])
def test_the_lab_replaces_no_input(cli, command, name):
    assert refused(cli(f"{command} {SHORT} --dials easy.toml --targets goals.toml --out {name}"))


def test_the_labs_functions_replace_no_input(cli):
    options = {"dials": "easy.toml", "targets": "goals.toml", "seeds": "0:4", "workers": 1, "progress": False}
    with pytest.raises(BadInput, match="would overwrite"):
        lab.tune("drip", "roof.wet", trials=1, out="easy.toml", **options)
    with pytest.raises(BadInput, match="would overwrite"):
        lab.report("drip", "goals.toml", budgets=[1], **options)


@pytest.mark.slow
def test_an_earlier_output_is_replaced(cli):
    for _ in range(2):
        assert cli("run drip --bot random --record out.json").code == 0
        tune = f"tune drip --dial roof.wet --trials 1 {SHORT} --held-out 4:8 --targets goals.toml"
        assert cli(f"{tune} --out out.toml").code == 0


def test_a_games_own_files_are_safe(cli, monkeypatch):
    written = []
    monkeypatch.setattr("tickwright.core.system.writing._replace", lambda *given: written.append(given))
    for game, name in ("drip", "game.toml"), ("drip", "game.py"), ("knight", "targets.toml"):
        assert refused(
            cli(f"run {game} --bot random --tick-limit 5 --record {find_game(game).folder / name}")
        )
    assert written == []


def test_a_sweeps_part_and_the_store_are_safe(cli):
    assert cli(f"sweep drip --bot random {SHORT} --out rows").code == 0
    assert refused(cli("replay rows --row 0 --out rows/part-000000000000.parquet"))
    from tickwright.arcade.runs.starting import create_run
    from tickwright.arcade.store.run_store import Store
    from tickwright.core.rules import Rules

    store = Store.open()
    run = create_run(
        store, Rules.choose(find_game("drip"), None, {}), preset=None, seed=1, setup={}, ranked=False
    )
    store.close()
    for suffix in "", "-wal":
        assert refused(cli(f"pull {run} --out {store.database.name}{suffix}"))
