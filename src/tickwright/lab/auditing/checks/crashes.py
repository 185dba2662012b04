"""`crash`: the game throws, hangs or fails to replay."""

import time
from itertools import cycle

from tickwright.core.bots.episodes import Failure
from tickwright.core.game import Wait
from tickwright.lab.auditing.arena import DIED
from tickwright.lab.auditing.evidence import share_of
from tickwright.lab.auditing.findings import Check, Finding
from tickwright.lab.auditing.inquiry import BEST, OF_RUNS, RANDOM, Inquiry
from tickwright.lab.auditing.play import tasks
from tickwright.lab.auditing.play.lines import ANY, Line
from tickwright.lab.auditing.play.options import key_of, spelled
from tickwright.lab.auditing.play.players import Player
from tickwright.lab.statistics.wording import counted

MOST_REPLAYS = 200
MOST_REPORTED = 5
AT_ONCE = 8


def check_replays(inquiry: Inquiry, check: Check, until: float) -> None:
    """A run is recorded by one task and verified by another, and so often in another process."""
    arena, players = inquiry.arena, cycle([BEST, RANDOM, Player(line=Line(default=ANY))])
    verified, count = 0, 2
    broken: list[tuple[tasks.Recording, str]] = []
    while verified < MOST_REPLAYS and not broken and (not verified or time.monotonic() < until):
        seeds, started = arena.fresh_seeds(count), time.monotonic()
        recordings = [
            arena.outcome(each)
            for each in [arena.submit(tasks.record, next(players), seed) for seed in seeds]
        ]
        arena.note(each.result.failure for each in recordings if each)
        kept = [each for each in reversed(recordings) if each and each.replay and not each.result.failure]
        for each, future in [(each, arena.submit(tasks.mismatch, each.replay)) for each in kept]:
            if problem := arena.outcome(future):
                broken.append((each, problem))
        verified += len(seeds)
        count = AT_ONCE if time.monotonic() - started < (until - started) / 10 else 2
    arena.runs += verified
    check.tried = (
        f"Every run was watched for errors and hangs, and {verified:,} were recorded and played back."
    )
    if broken:
        recording, problem = broken[0]
        assert recording.replay is not None
        text = (
            f"The run on seed {recording.replay.seed} does not replay: {problem} The rules may read a clock, "
            f"unseeded dice, or something left over from another run. `tickwright check` can find where."
        )
        last = [key_of(choice) for choice in recording.choices[-1:] if not isinstance(choice, Wait)]
        subjects = [name for key in last for name in inquiry.subjects_of(key)]
        size = share_of(len(broken), verified)
        inquiry.findings.append(Finding("crash", subjects, text, size, OF_RUNS, recording.replay))


def report_failures(inquiry: Inquiry) -> None:
    """Those of every run that the audit has played."""
    for failures in sorted(inquiry.arena.failures.values(), key=len, reverse=True)[:MOST_REPORTED]:
        first = failures[0]
        size = share_of(len(failures), max(inquiry.arena.runs, len(failures)))
        is_action = first.last is not None and not isinstance(first.last, Wait)
        subjects = inquiry.subjects_of(key_of(first.last)) if is_action else []
        text = (
            f"On seed {first.seed}, {_moment(first)}, the game {first.what} ({first.place}). "
            f"That happened in {len(failures):,} of the audit's runs."
        )
        replay, is_the_games = inquiry.arena.call(tasks.record_failure, first) or (None, True)
        if is_the_games or first.place == DIED:
            inquiry.findings.append(Finding("crash", subjects, text, size, OF_RUNS, replay))
        else:
            inquiry.notes.append(
                f"A bot failed, so {counted(len(failures), 'run')} had to be left out. On seed {first.seed} "
                f"the game, or the bot, {first.what} ({first.place})."
            )


def _moment(failure: Failure) -> str:
    made = len(failure.choices)
    if failure.last is None:
        return f"after {made:,} moves" if made else "from the start"
    doing = "as time passes" if isinstance(failure.last, Wait) else f"at {spelled(key_of(failure.last))}"
    return f"{doing} after the replay's last move"
