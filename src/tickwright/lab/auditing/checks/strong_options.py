"""`too_strong`: one option is worth far more than those offered beside it."""

import math

import numpy as np

from tickwright.lab.auditing import best_bot
from tickwright.lab.auditing.evidence import Floats, mean_of, risk, scores_of
from tickwright.lab.auditing.findings import Check, Finding
from tickwright.lab.auditing.inquiry import BEST, OF_THE_GAP, Inquiry, Sample, listed, share_of_time
from tickwright.lab.auditing.play.limits import Limits
from tickwright.lab.auditing.play.players import Player, Setting
from tickwright.lab.auditing.worth import OptionRow

RIVALS = 2
MOST_SUSPECTS = 3


def check_strong(inquiry: Inquiry, check: Check, rows: list[OptionRow], until: float) -> Setting | None:
    """If one is too strong, gives the setting in which the best bot does without it."""
    if not any(row.worth.n for row in rows):
        check.not_tried = f"There was no time to measure any of the {len(rows)} options."
        return None
    suspects = _suspects_among(inquiry, rows)
    check.tried = (
        f"{sum(row.worth.n > 0 for row in rows)} of {len(rows)} options were forbidden and forced by lot. "
        + (
            f"Then {listed([name for name, _ in suspects])} faced rivals on the same seeds."
            if suspects
            else "None stood out."
        )
    )
    found = [
        _confirm(inquiry, name, rivals, share_of_time(until, 0.9 if at == len(suspects) - 1 else 0.6))
        for at, (name, rivals) in enumerate(suspects)
    ]
    return next(filter(None, found), None)


def _suspects_among(inquiry: Inquiry, rows: list[OptionRow]) -> list[tuple[str, list[str]]]:
    """The best of each group, if it may stand out, with the next best."""
    found, gap, limits = [], inquiry.gap.value, inquiry.thresholds
    for group in inquiry.groups:
        ranked = sorted(
            (row for row in rows if row.name in group and row.worth.n), key=lambda row: -row.worth.low
        )
        if len(ranked) > 1:
            top, rival = ranked[0].worth, max(ranked[1].worth.low, 0)
            stands_out = (
                top.high > 0.75 * limits.strong_ratio * rival or top.high - rival > limits.strong_lead * gap
            )
            if top.low > 0 and top.high > 0.7 * limits.least_share * gap and stands_out:
                found.append((top.low, ranked[0].name, [row.name for row in ranked[1 : 1 + RIVALS]]))
    return [(name, rivals) for _, name, rivals in sorted(found, reverse=True)[:MOST_SUSPECTS]]


def _confirm(inquiry: Inquiry, name: str, rivals: list[str], until: float) -> Setting | None:
    found = _paired(inquiry, name, rivals, share_of_time(until, 0.5 if inquiry.can_learn else 1))
    if found is None:
        return None
    sample, with_it, player, next_best, rival = found
    without, lacking = sample.scores(1), best_bot.without(inquiry, name, share_of_time(until, 0.75))
    if inquiry.can_learn:
        with inquiry.arena.under(lacking):
            adapted = scores_of(
                inquiry.arena.play([(BEST, seed) for seed in sample.seeds], math.inf), inquiry.metric
            )
        without = max(without, adapted, key=lambda scores: mean_of(scores).value)
    worth = with_it - without
    if not _verdict(inquiry, worth, next_best):
        return None
    size = mean_of(worth, risk(MOST_SUSPECTS)).scaled(1 / inquiry.gap.value)
    counted = ~np.isnan(worth)
    text = (
        f"`{name}` is worth {size.as_percent()} of {OF_THE_GAP}, and the next "
        f"best, `{rival}`, {np.nanmean(next_best) / inquiry.gap.value:.0%}. Where it is offered, the mean "
        f"`{inquiry.score_name}` is {inquiry.in_score(with_it[counted].mean())} with it and "
        f"{inquiry.in_score(without[counted].mean())} without."
    )
    replay = inquiry.typical_replay(player, sample.seeds, worth)
    inquiry.findings.append(Finding("too_strong", [name], text, size, OF_THE_GAP, replay))
    return lacking


def _paired(
    inquiry: Inquiry, name: str, rivals: list[str], until: float
) -> tuple[Sample, Floats, Player, Floats, str] | None:
    """The sample, the scores with it and their player, and the worth and name of the best rival."""
    counts, names = not inquiry.seen.picks, [name, *rivals]
    players = [Player(counts_offers=counts)]
    for each in names:
        players += [Player(Limits(frozenset([each]))), Player(Limits(forced=((each, 1),)))]
    players.append(Player(Limits(forced=((name, 3),))))
    found = None
    for sample in inquiry.looks(players, until, 6000):
        worths = []
        for at, each in enumerate(names):
            is_given = each in inquiry.arena.setting.options.by_setup
            offered = np.array(
                [is_given or result.picks.get(each, (0, 0))[0] > 0 for result in sample.results(0)]
            )
            uses = [0, 2 * at + 2, *[len(players) - 1] * (at == 0)]
            best = max(uses, key=lambda use: np.nansum(sample.scores(use) - sample.scores(0)))
            scores = np.where(offered, sample.scores(best), np.nan)
            worths.append((scores - sample.scores(2 * at + 1), scores, players[best]))
        # One that the bot seldom meets counts for as much as it does in all runs, which is known sooner.
        met = [np.sum(~np.isnan(worth)) for worth, _, _ in worths]
        rivals_worths = [
            np.nan_to_num(each[0]) if met[at] < met[0] / 3 else each[0] for at, each in enumerate(worths)
        ]
        rival = max(range(1, len(names)), key=lambda at: mean_of(rivals_worths[at]).value)
        verdict = _verdict(inquiry, worths[0][0], rivals_worths[rival])
        found = (sample, *worths[0][1:], rivals_worths[rival], names[rival]) if verdict else None
        # It goes on past a bare verdict, since the adapted bot must be judged on the same seeds.
        if verdict is False or (verdict and len(sample.rows) >= 300):
            break
    return found


def _verdict(inquiry: Inquiry, worth: Floats, rival: Floats) -> bool | None:
    """None while it is unsure."""
    limits, gap, chance = inquiry.thresholds, inquiry.gap.high, risk(MOST_SUSPECTS)
    own, other = mean_of(worth, chance, inquiry.spread), mean_of(rival, chance, inquiry.spread)
    if not other.n:
        return None

    def lead(ratio: float) -> tuple[float, float]:
        margin = np.hypot(own.high - own.value, ratio * (other.high - other.value))
        return own.value - ratio * max(other.value, 0) - margin, own.value - ratio * max(
            other.value, 0
        ) + margin

    (ahead_low, ahead_high), (twice_low, twice_high) = lead(1), lead(limits.strong_ratio)
    if ahead_low >= limits.strong_lead * gap or (twice_low >= 0 and own.low >= limits.least_share * gap):
        return True
    is_ruled_out = ahead_high < limits.strong_lead * gap and (
        twice_high < 0 or own.high < limits.least_share * gap
    )
    return False if is_ruled_out else None
