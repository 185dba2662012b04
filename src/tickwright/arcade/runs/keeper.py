"""What starting a run needs of whatever keeps runs: the server's database, or an export's browser."""

from typing import Protocol

from tickwright.arcade.live.records import Origin, Recipe, RunInfo, Standing
from tickwright.arcade.live.snapshots import Snapshot
from tickwright.core.game import Fields
from tickwright.core.replay import Replay


class Keeper(Protocol):
    def info(self, run_id: str) -> RunInfo: ...

    def recipe(self, run_id: str) -> Recipe: ...

    def sequel_setup(self, run_id: str) -> Fields | None: ...

    def earned_sequels(self, player: str, game: str) -> list[Fields]: ...

    def open_runs(self, player: str, *, made_since: str) -> int: ...

    def add(self, run_id: str, recipe: Recipe, player: str | None, *, parent: str | None = None) -> None: ...

    def add_played(
        self,
        run_id: str,
        recipe: Recipe,
        player: str | None,
        origin: Origin,
        replay: Replay,
        standing: Standing,
    ) -> None: ...

    def claim(self, run_id: str) -> int: ...

    def keep_snapshot(self, run_id: str, fence: int, snapshot: Snapshot) -> None: ...
