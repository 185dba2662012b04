"""`hollow_choice`: a recurring choice at which one answer is always right, or none matters."""

from dataclasses import replace

import numpy as np

from tickwright.core.bots.general import WAITING
from tickwright.lab.auditing.checks.recurring_choices import NEARLY_ALWAYS, Recurring, recurring_choices
from tickwright.lab.auditing.evidence import Size, mean_of, risk
from tickwright.lab.auditing.experiments import Experiment, doubt, settle
from tickwright.lab.auditing.findings import Check, Finding
from tickwright.lab.auditing.inquiry import BEST, OF_THE_GAP, Inquiry, Sample, listed, share_of_time
from tickwright.lab.auditing.play.limits import ALWAYS, Choice, Limits
from tickwright.lab.auditing.play.lines import ANY, Pick
from tickwright.lab.auditing.play.players import Player
from tickwright.lab.auditing.play.watching import Sightings
from tickwright.lab.statistics.wording import counted

MOST_CHOICES = 12
MOST_SCREENED = 400
REACH = 2.5
"""How far past the threshold a loss's interval may reach, if its estimate is within it."""


def check_choices(inquiry: Inquiry, check: Check, seen: Sightings, until: float) -> None:
    # A bot that cannot learn may take everything only because its author told it to.
    if inquiry.can_learn:
        _check_taking_all(inquiry, share_of_time(until, 0.4))
    choices = recurring_choices(seen)[:MOST_CHOICES]
    check.tried = f"It answered {counted(len(choices), 'recurring choice')} at random, and always in one way."
    trials = {
        " " * at + _named(each): _trial(inquiry, each, risk(2 * len(choices)), until)
        for at, each in enumerate(choices)
    }
    if unsure := settle(trials, until):
        check.not_tried = (
            f"There was no time to be sure of the choice {', or '.join(map(str.strip, unsure))}."
        )


def _trial(inquiry: Inquiry, each: Recurring, chance: float, until: float) -> Experiment:
    """Every answer is screened, and then the one that might be a finding is played on other seeds."""
    answers, most = [ANY, *each.answers], 5 * inquiry.typical_moves + 100
    players = [Player(Limits(answer=(each.choice, pick)), most_moves=most) for pick in answers]
    nothing, echo = inquiry.thresholds.no_difference * inquiry.gap.value, replace(players[0], echoes=BEST)
    for sample in inquiry.looks([BEST, *players, echo], until, MOST_SCREENED):
        if np.mean([result.stepped_in for result in sample.results(1)]) < 1:
            return
        losses = [
            mean_of(sample.scores(0) - sample.scores(at + 1), jolt=inquiry.spread)
            for at in range(len(players))
        ]
        worst = max(losses, key=lambda loss: loss.value)
        if (
            np.mean(sample.scores(0) == sample.scores(len(players) + 1)) > NEARLY_ALWAYS
            and worst.value < 3 * worst.error + nothing
        ):
            # The bot's other moves end alike whatever the answer, and making them takes out all the noise.
            players[0] = echo
            break
        if worst.value > nothing + 3 * worst.error:
            # A bot that cannot learn may give one answer only because its author told it to.
            if not each.answers or not (inquiry.can_learn or each.is_varied):
                return
            at = min(range(1, len(players)), key=lambda at: losses[at].value)
            others = [sample.scores(other + 1) for other in range(len(players)) if other != at]
            leads = [mean_of(sample.scores(at + 1) - scores) for scores in others]
            # It is the one right answer only if every other is worse.
            if all(lead.value > 3 * lead.error for lead in leads):
                yield from _always_right(inquiry, each, players[at], answers[at], worst.value, chance, until)
                return
            if len(sample.rows) >= MOST_SCREENED or doubt(losses[at], nothing) > 3:
                return
        yield 0
    else:
        yield 0
    for sample in inquiry.looks([BEST, players[0]], until):
        loss = mean_of(sample.scores(0) - sample.scores(1), chance, inquiry.spread)
        if abs(loss.value) <= nothing and max(loss.high, -loss.low) <= REACH * nothing:
            text = f"The choice {_named(each)} does not matter. Answering it at random costs"
            _report(inquiry, each, text, loss, players[0], sample)
            return
        yield max(doubt(loss, nothing), doubt(loss.scaled(-1), nothing))
    yield 0


def _always_right(
    inquiry: Inquiry, each: Recurring, player: Player, answer: Pick, stake: float, chance: float, until: float
) -> Experiment:
    """What the bot gains by ever answering otherwise must be small beside what a wrong answer loses."""
    gap = inquiry.gap.value
    margin = min(inquiry.thresholds.no_difference * gap, stake / 15)
    for sample in inquiry.looks([BEST, player], until):
        loss = mean_of(sample.scores(0) - sample.scores(1), chance, inquiry.spread)
        # An answer that beats the bot by far shows only that the bot has more to learn.
        if loss.high < -stake / 2:
            return
        if -stake / 2 <= loss.low and loss.value <= margin and loss.high <= REACH * margin:
            text = (
                f"At the choice {_named(each)}, {answer} is always right. The worst answer loses about "
                f"{stake / gap:.0%} of {OF_THE_GAP}, while always giving this one costs"
            )
            _report(inquiry, each, text, loss, player, sample, answer)
            return
        yield doubt(loss, margin)
    yield 0


def _check_taking_all(inquiry: Inquiry, until: float) -> None:
    """Where nothing has to be given up, there is no choice in taking things."""
    options = inquiry.arena.setting.options
    for group in inquiry.groups:
        names = [name for name in group if name not in options.by_setup]
        offers, takes = np.sum(
            [
                [0, 0],
                *(each.picks.get(name, (0, 0)) for each in inquiry.baseline.results(0) for name in names),
            ],
            axis=0,
        )
        if len(names) < 2 or takes < max(NEARLY_ALWAYS * offers, 3 * len(inquiry.baseline.rows)):
            continue
        greedy = Player(Limits(forced=tuple((name, ALWAYS) for name in names)))
        for sample in inquiry.looks([BEST, greedy], until, 2000):
            loss = mean_of(sample.scores(0) - sample.scores(1), risk(len(inquiry.groups)), inquiry.spread)
            if loss.high <= inquiry.thresholds.no_difference * inquiry.gap.value:
                kinds = sorted({kind for kind, _, picked in inquiry.seen.takes if set(picked) & set(names)})
                text = (
                    f"The best bot takes {takes / offers:.0%} of what {listed(kinds)} offers, so one is "
                    "never had in place of another. Taking everything costs"
                )
                _report(
                    inquiry, Recurring(Choice(frozenset()), [], kinds, False, 0), text, loss, greedy, sample
                )
                break


def _named(each: Recurring) -> str:
    kinds = ["waiting" if kind == WAITING else kind for kind in each.kinds]
    return f"of how to {listed(kinds)}" if len(kinds) == 1 else f"between {listed(kinds[:8])}"


def _report(
    inquiry: Inquiry,
    each: Recurring,
    text: str,
    loss: Size,
    player: Player,
    sample: Sample,
    answer: Pick | None = None,
) -> None:
    size = loss.scaled(1 / inquiry.gap.value)
    text += f" {size.as_percent()} of {'it' if answer else OF_THE_GAP}."
    subjects = [
        *(inquiry.subjects_of(answer.name) if answer else ()),
        *(kind for kind in each.kinds if kind != WAITING),
    ]
    replay = inquiry.typical_replay(player, sample.seeds, sample.scores(0))
    inquiry.findings.append(
        Finding("hollow_choice", list(dict.fromkeys(subjects)), text, size, OF_THE_GAP, replay)
    )
