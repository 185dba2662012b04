"""Letting a bot play a run."""

import traceback
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path

from tickwright.core.bots.from_files import FunctionBot
from tickwright.core.bots.general import luck_for
from tickwright.core.bots.names import find_bot
from tickwright.core.bots.strong.bot import StrongBot, taught
from tickwright.core.bots.strong.seeds import require_unseen
from tickwright.core.errors import BadInput, IllegalAction, quoted
from tickwright.core.game import Action, Bot, State, Wait
from tickwright.core.run import Run

MAX_MOVES_AN_INSTANT = 10_000
Onlooker = Callable[[State, Action | Wait], None]
"""Shown each choice, before it is carried out."""


def play(
    run: Run,
    bot: Bot | None = None,
    *,
    record: bool = True,
    repeat: int = 0,
    tick_limit: int | None = None,
    onlooker: Onlooker | None = None,
) -> Run:
    """Play a new run to its end or the tick limit. Each `repeat` gives the bot other dice."""
    assert run.bot is not None
    limit = tick_limit or run.rules.game.manifest.tick_limit
    luck = luck_for(run.seed, repeat)
    if isinstance(bot := bot or find_bot(run.rules.game, run.bot), StrongBot):
        require_unseen(range(run.seed, run.seed + 1))
        bot = taught(run.rules.game, bot.learned(run.rules, run.setup))
    bot = bot.for_run(luck)
    run.ask_first(bot.reply)
    try:
        if not record and onlooker is None:
            bot.play_before(run.state, luck, limit)
            if run.time >= limit:
                # A fast path need not keep to the limit.
                run.state = run.rules.game.start(run.seed, run.rules.dials, run.setup)
                bot = bot.for_run(luck)
        with bot.file.playing(luck) if isinstance(bot, FunctionBot) else nullcontext():
            _move_by_move(run, bot, luck, limit, record, onlooker)
    except BadInput as error:
        raise BadInput(f'bot "{run.bot}", seed {run.seed}: {error}') from error
    except (Exception, SystemExit) as error:
        last = traceback.extract_tb(error.__traceback__)[-1]
        raise BadInput(
            f'bot "{run.bot}", seed {run.seed}: raised {type(error).__name__} at t={run.time} '
            f"({Path(last.filename).name}, line {last.lineno}): {error}"
        ) from error
    return run


def _move_by_move(run: Run, bot: Bot, luck: int, limit: int, record: bool, onlooker: Onlooker | None) -> None:
    instant, moves = run.time, 0
    while not run.over and run.time < limit:
        instant, moves = run.time, moves + 1 if run.time == instant else 1
        if moves > MAX_MOVES_AN_INSTANT:
            raise BadInput(f"made {MAX_MOVES_AN_INSTANT:,} moves at t={instant} and let no time pass.")
        choice = bot.choose(run.state, luck)
        if onlooker is not None and choice is not None:
            onlooker(run.state, choice)
        try:
            if isinstance(choice, Wait):
                run.advance(min(max(choice.until, run.time + 1), limit))
            elif record or choice is None or run.state.question() is not None:
                run.act(choice)
            else:
                run.state.apply(choice)
                run.settle(record=False)
        except IllegalAction as error:
            raise BadInput(f"chose {quoted(choice)} at t={run.time}, but {error}") from error
