"""A game with a clock waits for a model as a game of turns does, through the same socket and client."""

from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.arcade.client import Client
from tests.arcade.live import toys
from tests.arcade.playing import verified
from tests.llm.stand_in import StandIn, says
from tests.scaffold.sites import Site
from tests.serving import Arcade
from tickwright.arcade.database.transactions import FILE_NAME, file_url
from tickwright.arcade.store.run_store import Store
from tickwright.llm.settings import Settings, save_settings

every_clock = pytest.mark.parametrize("clock", toys.CLOCKS)


@pytest.fixture(scope="module")
def arcade(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("site"))
    site.paths.append(Path(__file__).parents[2])
    site.register("toys", {f"{clock}_judged": f"{toys.__name__}:{clock}_judged" for clock in toys.CLOCKS})
    with Arcade(tmp_path_factory.mktemp("home"), site.env | {"NUMBA_DISABLE_JIT": "1"}) as server:
        yield server
    assert "Traceback" not in server.log.read_text()


@pytest.fixture
def model(arcade, monkeypatch):
    def thinks(handler):
        handler.server.released.wait(60)
        says({"bonus": 3})(handler)

    monkeypatch.setenv("TICKWRIGHT_HOME", str(arcade.home))
    with StandIn() as server:
        server.steps = [thinks]
        save_settings(server.settings())
        yield server


def emptied(visit, arcade, clock):
    player = visit()
    with Client(arcade.url) as client:
        run = client.new_run(f"{clock}_judged", seed="7", dials={"judge": True})["id"]
    player.page.goto(f"{arcade.url}/play/{clock}_judged?run={run}")
    player.sees_inputs(0)
    if clock == "realtime":
        # A busy machine can pause the run at any moment.
        resume = player.page.get_by_role("button", name="Resume")
        player.page.add_locator_handler(resume, lambda button: button.click())
        player.push("empty")
        player.page.remove_locator_handler(resume)
    else:
        player.push("empty")
    return player, run


def judges(arcade, run, clock, monkeypatch):
    toys.installed(monkeypatch, clock, "judged")
    with closing(Store(file_url(arcade.home / FILE_NAME))) as store:
        return [given.answer and given.answer["judge"] for given in verified(store.replay(run)).inputs[:2]]


@every_clock
def test_a_wait_outlasts_a_reload_and_play_goes_on_after_it(visit, arcade, model, monkeypatch, clock):
    player, run = emptied(visit, arcade, clock)
    player.sees("Asking stand-in", ".wait")
    player.page.reload()
    player.sees("Asking stand-in", ".wait")
    model.released.set()
    player.sees("Judged.", ".log")
    expect(player.page.locator(".wait")).to_be_hidden()
    assert (judges(arcade, run, clock, monkeypatch), len(model.requests)) == ([None, "stand-in"], 1)
    player.push({"turns": "empty", "ticks": "Play", "realtime": "Resume"}[clock])
    player.sees("Done." if clock == "turns" else "Plink.", ".log")


@every_clock
@pytest.mark.parametrize("way", ["cancelled", "chosen"])
def test_the_built_in_judge_rules_when(visit, arcade, model, monkeypatch, clock, way):
    if way == "chosen":
        save_settings(Settings())
    player, run = emptied(visit, arcade, clock)
    if way == "cancelled":
        player.push("Cancel")
    player.sees("Judged.", ".log")
    assert judges(arcade, run, clock, monkeypatch) == [None, "built-in"]
