"""A fresh winter, with one question open."""

import tickwright
from tickwright.llm.referee import Referee, blocking

SPEAR = "lash a bone to a pole to make a spear"


def asking(text=SPEAR):
    run = tickwright.start("hunker", seed=7)
    run.judge = lambda question: None
    run.act(run.rules.game.intent("forge", text))
    return run


def question(text=SPEAR):
    """The arguments of `Referee.answer` and `Referee.consult`."""
    run = asking(text)
    return run.rules.game, run.state.question(), run.rules.dials


def answer(settings, text=SPEAR, **options):
    return blocking(Referee(settings).answer(*question(text), **options))
