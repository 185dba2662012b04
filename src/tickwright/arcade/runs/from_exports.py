"""Taking in a playtest file, or a part of one that an export has sent. Each run is played again first."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from tickwright.arcade.common.budget import Budget
from tickwright.arcade.common.errors import TooMany, Unavailable
from tickwright.arcade.live.records import Recipe, Standing
from tickwright.arcade.playtest.from_exports import ExportedPlayer, by_now, exported_id
from tickwright.arcade.playtest.rows import storable
from tickwright.arcade.playtest.visits import ARCADE
from tickwright.arcade.runs.uploads import verified_index
from tickwright.arcade.store.run_store import Store
from tickwright.core.errors import BadInput
from tickwright.core.game import Fields
from tickwright.core.playtest_file import PlaytestFile, SavedRun
from tickwright.core.registry import all_games
from tickwright.core.replay import Replay

logger = logging.getLogger(__name__)


@dataclass
class Receipt:
    """Counts of what was new, and of what was here already."""

    runs: int = 0
    known_runs: int = 0
    feedback: int = 0
    refused: list[Fields] = field(default_factory=list)
    """Each is a run's `id` in the file, and the `problem`."""


class Intake:
    """One file's. Take each of its runs, and then the rest."""

    def __init__(self, store: Store, file: PlaytestFile, device_kind: str) -> None:
        self._store, self._file, self.receipt = store, file, Receipt()
        self.player = ExportedPlayer(store.database, file.player, device_kind)

    @contextmanager
    def refusing(self, saved: SavedRun) -> Iterator[None]:
        """A run that is refused does not keep the others out."""
        try:
            yield
        except (TooMany, Unavailable):
            raise
        except BadInput as error:
            self.receipt.refused.append({"id": saved.id, "problem": str(error)})
        except Exception:
            logger.exception("A run from an export could not be played.")
            self.receipt.refused.append(
                {"id": saved.id, "problem": "the game failed; the server's log has the details."}
            )

    def take_the_rest(self) -> None:
        here = {ARCADE, *(game.manifest.id for game in all_games())}
        self.player.keep_visits([visit for visit in self._file.visits if visit.game in here])
        self.receipt.feedback += sum(map(self.player.keep_note, self._file.feedback))

    def take_run(self, saved: SavedRun, replay: Replay, budget: Budget) -> None:
        index = verified_index(replay, budget)
        run = index.run_at(index.length - 1, budget)
        run_id, standing = exported_id(saved.id), Standing.of(run)
        recipe = Recipe.of(replay, saved.preset and storable(saved.preset))
        times = by_now(saved.started), by_now(saved.touched)
        is_new = self._store.keep_exported(run_id, recipe, self.player.id, replay, standing, times)
        # Even if it is not new, since a failure may have come between the two.
        if saved.number and replay.bot is None and self._store.info(run_id)["inputs"] == len(replay.inputs):
            self.player.keep_play(run_id, saved, standing)
        self.receipt.runs += is_new
        self.receipt.known_runs += not is_new
