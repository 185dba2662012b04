"""Choosing the bot that reviews a run: the best fair one that needs no long wait."""

from importlib.util import find_spec
from typing import NamedTuple

from tickwright.core.bots.general import RandomBot
from tickwright.core.bots.strong.bot import LIBRARIES, Effort
from tickwright.core.bots.strong.budget import Budget
from tickwright.core.game import Bot, Progress
from tickwright.core.run import Run

BRIEF_TRAINING = 4.0
"""In seconds of a nominal core."""


class Reviewer(NamedTuple):
    bot: Bot
    description: str


def reviewer_for(run: Run, progress: Progress) -> Reviewer:
    game, can_learn = run.rules.game, all(map(find_spec, LIBRARIES))
    if can_learn and (trained := _trained(run)):
        return trained
    if fair := [name for name, bot in game.bots.items() if not bot.all_seeing]:
        name = min(fair, key=lambda name: name != game.manifest.usual_bot)
        return Reviewer(game.bots[name], f"the game's own `{name}`")
    if can_learn:
        return _briefly_trained(run, progress)
    return Reviewer(RandomBot(game), "`random`")


def _trained(run: Run) -> Reviewer | None:
    """A player's setup holds their progress, so what `strong` learned with the usual one will do."""
    from tickwright.core.bots.strong.keeping import Shelf
    from tickwright.core.bots.strong.learned import Learned

    for setup in run.setup, run.rules.checked_setup({}):
        if (kept := Shelf(run.rules, setup, Effort().effort).kept()) is not None:
            learned = Learned.unpacked(kept)
            return Reviewer(learned.bot(run.rules.game), learned.description)
    return None


def _briefly_trained(run: Run, progress: Progress) -> Reviewer:
    """It is not kept, or strangers' uploads could push out what the designer has trained."""
    from tickwright.core.bots.strong.ground import Ground
    from tickwright.core.bots.strong.training import train

    learned = train(Ground(run.rules, run.setup), Budget(BRIEF_TRAINING, progress))
    has_learned = learned.facts["plays"] == "policy"
    return Reviewer(learned.bot(run.rules.game), "a briefly trained `strong`" if has_learned else "`random`")
