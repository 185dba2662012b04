"""An item that is added later changes no earlier replay."""

import subprocess
import sys

from tests.knight.boards import started
from tests.knight.golden_runs import FOLDER
from tickwright.core.bots.playing import play

WITH_A_NEW_ITEM = """
import sys
from pathlib import Path

from tickwright.core.dials import dial
from tickwright.games.knight.items import ITEMS, entry, tags
from tickwright.games.knight.rules.item import Item

@entry.item("A", tags.STRIKE, text="Deal +{more} damage.", weight=99, is_showy=True)
class Anvil(Item):
    more: int = entry.health(9, "A dial of a usual kind.")
    percent: int = dial(5, 1, 9, unit="%", why="A dial of its own kind.")

items = sorted(entry.ITEMS.items())
ITEMS.clear()
ITEMS.update(items)

from tickwright.core.bots.playing import play
from tickwright.core.playback import play_back, restart
from tickwright.core.registry import find_game
from tickwright.core.replay import Replay
from tickwright.core.rules import Rules
from tickwright.core.run import Run

for path in sys.argv[1:]:
    replay = Replay.read(Path(path))
    list(play_back(replay, run := restart(replay)))
    print(run.state_hash == replay.result.state_hash, end=" ")
today = Run(Rules.choose(find_game("knight"), None, {}), 0, {"archetype": "Strike"}, "expert")
print("anvil" in play(today, tick_limit=30_000).state.board.held)
"""


def test_old_replays_verify_and_new_runs_drop_it(tmp_path):
    ready_made = tmp_path / "ready_made.json"
    play(started(setup={"archetype": "Strike"}, bot="expert"), tick_limit=30_000).save(ready_made)
    paths = [ready_made, *FOLDER.glob("*.json")]
    done = subprocess.run(
        [sys.executable, "-c", WITH_A_NEW_ITEM, *paths], capture_output=True, text=True, check=False
    )
    assert done.stdout.split() == ["True"] * (len(paths) + 1), done.stderr
