"""Follows live runs, and writes when something happens for the first time, or a minute has been played."""

import logging
import threading
from collections import Counter, OrderedDict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from sqlalchemy import Connection, select

from tickwright.arcade.common import days
from tickwright.arcade.common.errors import Refusal
from tickwright.arcade.database.schema import plays, runs, visits
from tickwright.arcade.database.statements import AnyRow
from tickwright.arcade.database.transactions import Database
from tickwright.arcade.live.records import RunInfo, Standing, is_earned, milestone_of
from tickwright.arcade.playtest.devices import UNKNOWN
from tickwright.arcade.playtest.hours import LONGEST_GAP, add_to_hours, hour_of
from tickwright.arcade.playtest.visits import ARCADE, open_visits, return_time
from tickwright.core.game import Fields, Picks
from tickwright.core.registry import find_game

REMEMBERED_RUNS = 10_000
MOST_UNWRITTEN_MS = 60_000

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Written:
    reached: bool
    picks: Picks
    returns_at: datetime | None
    """From when an input is the player's return, unless they have made it."""
    input_hour: int | None


@dataclass
class _Followed:
    seen: datetime
    written: _Written | None = None
    unwritten_ms: Counter[int] = field(default_factory=Counter)
    """Time played, by the hour."""


class FunnelTracker:
    """To write the same step again changes nothing. Only time played waits in memory."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._followed: OrderedDict[str, _Followed] = OrderedDict()
        self._remembering = threading.Lock()

    def see(self, run: RunInfo, standing: Standing, *, is_input: bool) -> None:
        """Call it after the run's own write has been committed."""
        if not (is_earned(run) and run["inputs"]):
            return
        milestone = milestone_of(find_game(run["game"]).manifest)
        reached = milestone.is_reached(standing.result.metrics, is_over=standing.result.over)
        now = days.moment()
        followed, input_hour = self._follow(run["id"], now), hour_of(now) if is_input else None
        if last := followed.written:
            is_return = is_input and last.returns_at is not None and now >= last.returns_at
            is_step = is_return or last.reached < reached or last.picks != standing.picks
            is_due = standing.result.over or followed.unwritten_ms.total() >= MOST_UNWRITTEN_MS
            if not (is_step or is_due or input_hour not in (None, last.input_hour)):
                return
            reached, input_hour = reached or last.reached, input_hour or last.input_hour
        played = self._take_time(run["id"])
        try:
            with self._database.writing() as connection:
                if (owned := _add_time(connection, run["id"], played)) is None:
                    return
                returns_at = _write(connection, owned, reached, standing.picks, is_input=is_input)
        except Refusal as error:
            # The figures must never cost a player an input. The next one tries again.
            logger.warning("Run %s was not counted: %s", run["id"], error)
            followed.unwritten_ms += played
            return
        followed.written = _Written(reached, dict(standing.picks), returns_at, input_hour)

    def see_leave(self, run_id: str) -> None:
        """Call it when a run's socket closes."""
        if played := self._take_time(run_id):
            with suppress(Refusal), self._database.writing() as connection:
                _add_time(connection, run_id, played)

    def _follow(self, run_id: str, now: datetime) -> _Followed:
        with self._remembering:
            followed = self._followed.setdefault(run_id, _Followed(now))
            self._followed.move_to_end(run_id)
            if len(self._followed) > REMEMBERED_RUNS:
                self._followed.popitem(last=False)
            if timedelta() < (gap := now - followed.seen) <= LONGEST_GAP:
                followed.unwritten_ms[hour_of(now)] += round(gap / timedelta(milliseconds=1))
            followed.seen = now
        return followed

    def _take_time(self, run_id: str) -> Counter[int]:
        with self._remembering:
            if (followed := self._followed.get(run_id)) is None:
                return Counter()
            played, followed.unwritten_ms = +followed.unwritten_ms, Counter()
        return played


def _add_time(connection: Connection, run_id: str, played: Counter[int]) -> AnyRow | None:
    """Gives the run, unless it is gone or is nobody's."""
    facts = select(runs.c.id.label("run"), runs.c.player, runs.c.game, runs.c.rule_set).where(
        runs.c.id == run_id
    )
    # Locked, so that the player cannot be erased or joined to another meanwhile.
    run = connection.execute(facts.with_for_update()).first()
    if run is None or run.player is None:
        return None
    whose = {"player": run.player, "game": run.game}
    add_to_hours(connection, [whose | {"hour": hour, "played_ms": played[hour]} for hour in sorted(played)])
    return run


def _write(
    connection: Connection, run: AnyRow, reached: bool, picks: Picks, *, is_input: bool
) -> datetime | None:
    """Gives the time from which an input would be a return."""
    progress: Fields = {"picks": picks} | ({"reached": True} if reached else {})
    is_new = connection.execute(plays.update().filter_by(run=run.run).values(progress)).rowcount == 0
    rule_sets, now = {ARCADE: "", run.game: run.rule_set}, days.now()
    hour = hour_of(datetime.fromisoformat(now))
    did = {"has_input": is_input, "runs_begun": int(is_new), "reached": reached}
    add_to_hours(connection, [{"player": run.player, "game": run.game, "hour": hour} | did])
    if is_new:
        open_visits(connection, run.player, rule_sets, UNKNOWN)
    theirs = select(visits).where(visits.c.player == run.player, visits.c.game.in_(rule_sets))
    due = []
    for visit in connection.execute(theirs.order_by(visits.c.game).with_for_update()).all():
        returns_at = return_time(visit.first_input or now)
        steps = {
            "stirred": True,
            "first_input": visit.first_input or now,
            "first_hour": visit.first_hour if visit.first_input else hour,
            "rule_set": visit.rule_set if visit.first_input else rule_sets[visit.game],
            "runs_played": visit.runs_played + is_new,
            "reached": visit.reached or reached,
            "returned": visit.returned or (is_input and days.moment() >= returns_at),
        }
        if any(getattr(visit, name) != value for name, value in steps.items()):
            connection.execute(visits.update().filter_by(player=run.player, game=visit.game).values(steps))
        if not steps["returned"]:
            due.append(returns_at)
        if is_new and visit.game != ARCADE:
            play = run._asdict() | {"device_kind": visit.device_kind, "started": now}
            first = {"number": steps["runs_played"], "reached": reached, "picks": picks}
            connection.execute(plays.insert(), play | first)
    return min(due, default=None)
