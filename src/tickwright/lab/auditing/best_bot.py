"""Getting the best fair player that there is time for."""

import time
from collections.abc import Callable
from dataclasses import replace

from tickwright.core.bots.strong.bot import WORK_AN_EFFORT, Effort
from tickwright.core.bots.strong.keeping import Shelf
from tickwright.core.bots.strong.learned import Learned
from tickwright.core.bots.strong.own_bots import fair_bots
from tickwright.lab.auditing.inquiry import Inquiry, share_of_time
from tickwright.lab.auditing.play import tasks
from tickwright.lab.auditing.play.limits import Limits
from tickwright.lab.auditing.play.lines import Line
from tickwright.lab.auditing.play.players import Setting

ADAPTING_WORK = 15.0
"""In seconds of a nominal core."""


def train(inquiry: Inquiry, until: float, meanwhile: Callable[[float], None]) -> str:
    """Gives the player's description. One worker trains, while the others do `meanwhile` until a deadline."""
    arena, effort = inquiry.arena, Effort().effort
    job = arena.setting.job
    shelf, is_free = (
        Shelf(job.rules(), job.rules().checked_setup(job.setup), effort),
        arena.setting.standing == Limits(),
    )
    learned = shelf.kept() if is_free else None
    if learned is not None or arena.pool.size == 1:
        meanwhile(share_of_time(until, 0.3 if learned is None else 0.6))
    if learned is None:
        seconds = max(until - time.monotonic(), 0.1)
        training = arena.submit(tasks.learn, min(WORK_AN_EFFORT * effort, seconds), seconds)
        if arena.pool.size > 1:
            arena.busy_workers = 1
            meanwhile(until)
            arena.busy_workers = 0
        if (trained := arena.outcome(training)) is None:
            inquiry.notes.append("`strong` could not train, since the game killed its process.")
            arena.setting = replace(
                arena.setting, job=replace(job, bot=next(iter(fair_bots(inquiry.game)), job.bot))
            )
            return f"`{arena.setting.job.bot}`"
        learned = trained.packed
        arena.note(trained.failures)
        if trained.was_hurried or seconds < WORK_AN_EFFORT * effort:
            inquiry.was_hurried = True
            inquiry.notes.append(
                "`strong` had to cut its training short. For a better player, give more --minutes, or let it "
                f"train in full first: `tickwright run {inquiry.game.manifest.id} --bot strong`, "
                "with the same preset and dials."
            )
        elif is_free:
            shelf.keep(learned)
    known = Learned.unpacked(learned)
    inquiry.can_learn = known.facts["plays"] == "policy"
    arena.setting = replace(arena.setting, job=replace(job, learned=learned))
    return known.description


def without(inquiry: Inquiry, option: str, until: float) -> Setting:
    """A bot that has leaned on an option is lost without it, until it has had time to learn another way."""
    setting = inquiry.arena.setting
    return trained_on(
        inquiry, replace(setting, standing=setting.standing | Limits(frozenset([option]))), until
    )


def trained_on(inquiry: Inquiry, setting: Setting, until: float, line: Line | None = None) -> Setting:
    """With a line, it starts by imitating that."""
    if not inquiry.can_learn:
        return setting
    seconds = max(until - time.monotonic(), 0.1)
    with inquiry.arena.under(setting):
        trained = inquiry.arena.call(tasks.learn, min(ADAPTING_WORK, seconds), seconds, line)
    return replace(setting, job=replace(setting.job, learned=trained.packed)) if trained else setting
