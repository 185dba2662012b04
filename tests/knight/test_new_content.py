"""An item that is added later changes no earlier replay."""

import pytest

from tests.edited_game import copy_of, verify_and_run
from tests.knight.boards import GAME, started
from tests.knight.golden_runs import FOLDER
from tickwright import BadInput
from tickwright.core.bots.playing import play
from tickwright.core.rules import Rules
from tickwright.games.knight.content.items import entry, tags
from tickwright.games.knight.rules.board import Item

CROWBAR = """
from tickwright.games.knight.content.items import entry, tags
from tickwright.games.knight.rules.board import Item

@entry.item("C", tags.STRIKE, weight=99, is_showy=True)
class Crowbar(Item):
    text = "Deal +{more} damage."
    more: int = entry.health(9, "A dial of a usual kind.")

    def bonus(self, board, pawn, how):
        return self.more
"""
NEW_RUN = """
from tickwright.core.bots.playing import play
run = tickwright.start("knight", seed=0, setup={"archetype": "Strike"})
run.bot = "expert"
found = play(run, tick_limit=30_000).state.board.held
"""


@pytest.mark.slow
def test_old_replays_verify_and_new_runs_drop_it(tmp_path):
    ready_made = tmp_path / "ready_made.json"
    play(started(setup={"archetype": "Strike"}, bot="expert"), tick_limit=30_000).save(ready_made)
    folder = copy_of("knight", tmp_path)
    (folder / "content/items/tools.py").write_text(CROWBAR)
    assert "crowbar" in verify_and_run(folder, [ready_made, *FOLDER.glob("*.json")], NEW_RUN)


def test_a_setup_cannot_name_an_item_that_its_replay_does_not():
    older = {name: value for name, value in GAME.dials.defaults().items() if not name.startswith("item.axe.")}
    with pytest.raises(BadInput, match='no item "axe"'):
        Rules.recorded(GAME, 1, older).checked_setup({"items": ["axe"]})


def test_a_new_item_never_takes_an_old_ones_place(monkeypatch):
    monkeypatch.setattr(entry, "ITEMS", dict(entry.ITEMS))
    bow, declare = entry.ITEMS["bow"], entry.item("B", tags.RANGED)
    assert declare(type("Bow2", (Item,), {"text": ""})).id == "bow_2"
    for name in ("Bow", "Life"):
        with pytest.raises(BadInput, match=f'the id "{name.lower()}", which is taken'):
            declare(type(name, (Item,), {"text": ""}))
    assert entry.ITEMS["bow"] is bow
