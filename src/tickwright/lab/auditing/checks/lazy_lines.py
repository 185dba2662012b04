"""`lazy_line`: a bored player's policy does nearly as well as the best bot."""

import math
from collections import Counter

import numpy as np

from tickwright.core.game import Wait
from tickwright.lab.auditing.checks.bored import subjects_of
from tickwright.lab.auditing.checks.lazy_search import FINALISTS, Suspects, search_deals
from tickwright.lab.auditing.evidence import Floats, Size, mean_of, risk, scores_of, share_of
from tickwright.lab.auditing.findings import Check, Finding
from tickwright.lab.auditing.inquiry import BEST, OF_THE_GAP, RANDOM, Inquiry, share_of_time
from tickwright.lab.auditing.play import tasks
from tickwright.lab.auditing.play.lines import Line
from tickwright.lab.auditing.play.options import key_of
from tickwright.lab.auditing.play.players import Player
from tickwright.lab.statistics.wording import counted

SLACK = 0.05
"""When the time is up, how far below the threshold a line's interval may still reach."""
CHANCE = risk(FINALISTS + 2)
BY_DEAL = "choosing one action that suits the deal whenever it can be chosen, and otherwise the first"


def beats_a_hurried_bot(inquiry: Inquiry, suspects: Suspects, until: float) -> tuple[bool, Line | None]:
    """Whether the bot should train on before it is believed, and any line that is well ahead of it."""
    if not (inquiry.can_learn and inquiry.was_hurried and suspects.lines):
        return False, None
    players = [Player(line=line) for line in suspects.lines]
    means = [-math.inf]
    for sample in inquiry.looks(players, until, 200):
        means = [mean_of(sample.scores(at)).value for at in range(len(players))]
    ahead, gap = max(means) - inquiry.level(0), max(inquiry.gap.value, 0)
    return ahead > -0.2 * gap, suspects.lines[means.index(max(means))] if ahead > 0.3 * gap else None


def confirm_lines(inquiry: Inquiry, check: Check, suspects: Suspects, until: float) -> None:
    if not _confirm_fixed(
        inquiry, check, suspects.lines, share_of_time(until, 0.5 if suspects.by_deal else 1)
    ):
        _confirm_by_deal(inquiry, check, suspects, until)


def _confirm_fixed(inquiry: Inquiry, check: Check, lines: list[Line], until: float) -> bool:
    threshold, shares = inquiry.thresholds.lazy_share, list[Size]()
    players = [BEST, RANDOM, *(Player(line=line) for line in lines)]
    for sample in inquiry.looks(players, until, 20_000) if lines else ():
        mark = threshold * sample.scores(0) + (1 - threshold) * sample.scores(1)
        shares = [_share(inquiry, sample.scores(at + 2) - mark) for at in range(len(lines))]
        if any(each.low >= threshold for each in shares) or all(each.high < threshold for each in shares):
            break
    if not shares or not shares[0].n:
        return False
    best = max(shares, key=lambda each: each.value)
    # The simplest comes first, and is told of unless another is clearly better.
    for at, share in enumerate(shares):
        if share.value >= max(threshold, best.value - 0.02) and share.low >= threshold - SLACK:
            _report(
                inquiry,
                str(lines[at]),
                [(seed, lines[at]) for seed in sample.seeds],
                sample.scores(at + 2),
                share,
            )
            return True
    check.tried += f" The best, {lines[shares.index(best)]}, gets {best.as_percent()} of the gap."
    return False


def _share(inquiry: Inquiry, above_the_mark: Floats) -> Size:
    """Its interval is that of the contrast with the threshold, where it matters."""
    above = mean_of(above_the_mark, CHANCE, inquiry.spread).scaled(1 / inquiry.gap.value)
    value, low, high = (each + inquiry.thresholds.lazy_share for each in (above.value, above.low, above.high))
    return Size(value, low, high, above.n)


def _confirm_by_deal(inquiry: Inquiry, check: Check, suspects: Suspects, until: float) -> None:
    """Such a line is chosen with the whole deal in hand, so it must beat the best bot, not just come near."""
    deals, own = list(suspects.by_deal), inquiry.baseline.scores(0)
    for is_last in (False, True) if deals else ():
        scores = scores_of([result for _, _, result in deals], inquiry.metric)
        share = mean_of(scores - inquiry.level(1), CHANCE, inquiry.spread).scaled(1 / inquiry.gap.value)
        # To win outright is to score as the best bot does at its very best, far more often than it does.
        wins, own_wins = (
            share_of(int(np.sum(each >= np.nanmax(own))), len(each), CHANCE) for each in (scores, own)
        )
        if share.low >= inquiry.gap.high / inquiry.gap.value or (
            share.value > 1 and wins.low > max(own_wins.high, 0.2)
        ):
            _report(inquiry, BY_DEAL, [(seed, line) for seed, line, _ in deals], scores, share)
            break
        if is_last or share.value < 1:
            break
        deals += search_deals(inquiry, until)
    if deals:
        check.tried += (
            f" On {counted(len(deals), 'seed')}, each opening action was tried as the one to repeat."
        )


def _report(inquiry: Inquiry, how: str, lines: list[tuple[int, Line]], scores: Floats, share: Size) -> None:
    order = [at for at in np.argsort(scores) if not np.isnan(scores[at])]
    seed, line = lines[order[len(order) * 2 // 3]]
    recording = inquiry.arena.call(tasks.record, Player(line=line), seed)
    choices = recording.choices if recording else []
    made = Counter(key_of(each) for each in choices if not isinstance(each, Wait))
    commonest = [name for key, _ in made.most_common(3) for name in inquiry.subjects_of(key)]
    own, best, random = map(inquiry.in_score, (mean_of(scores).value, inquiry.level(0), inquiry.level(1)))
    text = (
        f"A player gets {share.as_percent()} of the way from random play to the best bot by {how}. "
        f"The mean `{inquiry.score_name}` is then {own}, against the best bot's {best} and random's {random}."
    )
    if how == BY_DEAL:
        text += f" On seed {seed} the action is {line.picks[0]}."
    subjects = list(dict.fromkeys(subjects_of(inquiry, line) + commonest))
    replay = recording.replay if recording else None
    inquiry.findings.append(Finding("lazy_line", subjects, text, share, OF_THE_GAP, replay))
