"""Runs as an export keeps them. docs/formats.md has the format.

The page reads what a request needs from its storage, and afterwards stores `heads` and `parts`.
"""

import json
from contextlib import suppress
from dataclasses import asdict
from typing import Any, NotRequired, TypedDict

from tickwright.arcade.common import days
from tickwright.arcade.common.errors import Conflict, NotFound
from tickwright.arcade.live.lag_quota import Pace
from tickwright.arcade.live.records import (
    Origin,
    Progress,
    Recipe,
    RunInfo,
    Saved,
    Standing,
    entries_of,
    milestone_of,
    replay_from,
)
from tickwright.arcade.live.snapshots import Snapshot
from tickwright.core.errors import BadInput
from tickwright.core.game import Fields
from tickwright.core.registry import find_game
from tickwright.core.replay import Replay

VERSION = 1
Part = tuple[str, str, int, str]
"""A run's id, the kind of part, its number, and its JSON. As text, no browser rounds its numbers."""


class Head(TypedDict):
    """What a list of runs shows, and what a new run may inherit."""

    version: int
    info: RunInfo
    sequel: str
    """As JSON."""
    started: NotRequired[str]
    """When it had its first input."""
    reached: NotRequired[bool]
    """Whether it stands at the game's milestone."""


class BrowserStore:
    def __init__(self, heads: list[Head], parts: list[Part]) -> None:
        self._heads = {head["info"]["id"]: head for head in heads}
        self._parts = {(run_id, kind, number): text for run_id, kind, number, text in parts}
        self._changed_heads: dict[str, Head] = {}
        self._changed_parts: list[Part] = []

    def changes(self) -> Fields:
        """Since the last call."""
        found = {"heads": [*self._changed_heads.values()], "parts": self._changed_parts}
        self._changed_heads, self._changed_parts = {}, []
        return found

    def info(self, run_id: str) -> RunInfo:
        return self._head(run_id)["info"]

    def recipe(self, run_id: str) -> Recipe:
        self._head(run_id)
        return Recipe(**self._part(run_id, "recipe"))

    def sequel_setup(self, run_id: str) -> Fields | None:
        return json.loads(self._head(run_id)["sequel"]) if self.info(run_id)["over"] else None

    def earned_sequels(self, player: str, game: str) -> list[Fields]:
        heads = sorted(self._heads.values(), key=lambda head: head["info"]["touched"])
        earned = (head for head in heads if head["info"]["game"] == game and head["info"]["ranked"])
        return [sequel for head in earned if (sequel := json.loads(head["sequel"])) is not None]

    def open_runs(self, player: str, *, made_since: str) -> int:
        """None count, since the limit on them is there to spare a shared server."""
        return 0

    def replay(self, run_id: str) -> Replay | None:
        """None if the run has never been opened."""
        recipe = self.recipe(run_id)
        if (result := self._part(run_id, "result")) is None:
            return None
        log = [self._part(run_id, "input", seq) or {} for seq in range(self.info(run_id)["inputs"])]
        facts = vars(recipe) | {"result": result, "tracks": self._part(run_id, "tracks") or {}}
        return replay_from(facts, [(entry.get("input"), entry.get("checkpoint")) for entry in log])

    def saved(self, run_id: str) -> Saved:
        snapshot, pace = self._part(run_id, "snapshot"), Pace(**self._part(run_id, "pace") or {})
        record = self.replay(run_id) or self.recipe(run_id)
        return Saved(self.info(run_id), 0, record, pace, snapshot and Snapshot(**snapshot))

    def add(self, run_id: str, recipe: Recipe, player: str | None, *, parent: str | None = None) -> None:
        if run_id in self._heads or (parent and self.info(parent)["child"]):
            raise Conflict("that run is here already.")
        info = RunInfo(
            id=run_id,
            game=recipe.game,
            preset=recipe.preset,
            bot=recipe.bot,
            ranked=recipe.ranked,
            day=None,
            mine=True,
            origin="player",
            over=False,
            inputs=0,
            parent=parent,
            child=None,
            has_sequel=False,
            seed=recipe.seed,
            summary=None,
            metrics=None,
            touched=days.now(),
        )
        self._heads[run_id] = self._changed_heads[run_id] = Head(version=VERSION, info=info, sequel="null")
        self._put(run_id, "recipe", asdict(recipe))
        if parent:
            self._changing(parent)["info"]["child"] = run_id

    def add_played(
        self,
        run_id: str,
        recipe: Recipe,
        player: str | None,
        origin: Origin,
        replay: Replay,
        standing: Standing,
    ) -> None:
        self.add(run_id, recipe, player)
        self.info(run_id)["origin"] = origin
        self._put(run_id, "tracks", replay.tracks)
        self.write(Progress(run_id, 0, standing, entries_of(replay)))

    def claim(self, run_id: str) -> int:
        """The page's storage keeps two tabs apart, so there is no fence here."""
        return 0

    def keep_snapshot(self, run_id: str, fence: int, snapshot: Snapshot) -> None:
        self._put(run_id, "snapshot", vars(snapshot))

    def write(self, progress: Progress) -> RunInfo:
        run_id, standing = progress.run_id, progress.standing
        head, result = self._changing(run_id), standing.result
        info, head["sequel"] = head["info"], json.dumps(standing.sequel)
        for entry in progress.entries:
            given = entry.given.model_dump(exclude_none=True)
            self._put(run_id, "input", {"input": given, "checkpoint": entry.checkpoint}, entry.seq)
            info["inputs"] = entry.seq + 1
            if entry.seq == 0:
                head["started"] = days.now()
        head["reached"] = milestone_of(find_game(info["game"]).manifest).is_reached(
            result.metrics, is_over=result.over
        )
        self._put(run_id, "result", result.model_dump())
        if progress.pace:
            self._put(run_id, "pace", vars(progress.pace))
        if progress.snapshot:
            self.keep_snapshot(run_id, 0, progress.snapshot)
        info["over"], info["summary"], info["touched"] = result.over, standing.summary, days.now()
        info["has_sequel"] = result.over and standing.sequel is not None
        # Metrics may count things that the view hides.
        info["metrics"] = None if info["ranked"] and not result.over else dict(result.metrics)
        return info

    def _head(self, run_id: str) -> Head:
        with suppress(KeyError):
            if (head := self._heads[run_id])["version"] > VERSION:
                raise BadInput("this run was saved by a newer version of the game. Reload the page.")
            return head
        raise NotFound("there is no such run in this browser.")

    def _changing(self, run_id: str) -> Head:
        head = self._changed_heads[run_id] = self._head(run_id)
        return head

    def _part(self, run_id: str, kind: str, number: int = 0) -> Any:  # noqa: ANN401
        return json.loads(self._parts.get((run_id, kind, number), "null"))

    def _put(self, run_id: str, kind: str, value: object, number: int = 0) -> None:
        self._parts[run_id, kind, number] = text = json.dumps(value)
        self._changed_parts.append((run_id, kind, number, text))
