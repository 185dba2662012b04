"""Finding a bot by name, and letting it play."""

import importlib.util
import random
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import cache
from pathlib import Path

from tickwright.core.dice import fold
from tickwright.core.errors import BadInput, IllegalAction, quoted, unknown
from tickwright.core.game import Action, AnyGame, Bot, Fields, State, Wait
from tickwright.core.run import Run

BOT_DICE = 0xB07


class FunctionBot(Bot):
    """A designer's `def name(view, actions)`. It is fair because it is given nothing else."""

    def __init__(self, name: str, function: Callable[[Fields, list[Action]], Action]) -> None:
        self.about = name
        self._function = function

    def choose(self, state: State, luck: int) -> Action:
        view, actions = state.view(), state.actions()
        try:
            return self._function(view, actions)
        except (Exception, SystemExit) as error:
            last = traceback.extract_tb(error.__traceback__)[-1]
            where = f"{Path(last.filename).name}, line {last.lineno}"
            raise BadInput(f"raised {type(error).__name__} at t={state.time} ({where}): {error}") from error


def find_bot(game: AnyGame, name: str) -> Bot:
    """One of the game's own bots, or `file.py:function`."""
    if name in game.bots:
        return game.bots[name]
    if ".py:" in name:
        return _bot_from_file(name)
    raise unknown("bot", name, game.bots)


@cache
def _bot_from_file(name: str) -> Bot:
    file, _, function = name.rpartition(":")
    if not Path(file).is_file():
        raise BadInput(f"{file}: there is no such bot file.")
    spec = importlib.util.spec_from_file_location(f"tickwright_bot_{Path(file).stem}", file)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    # As for a script, the modules beside it can be imported.
    sys.path.append(str(Path(file).resolve().parent))
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        raise BadInput(f"{file}: cannot be loaded ({type(error).__name__}: {error}).") from error
    functions = {key: value for key, value in vars(module).items() if callable(value)}
    if function not in functions:
        raise BadInput(f"{file}: {unknown('function', function, functions)}")
    return FunctionBot(name, functions[function])


def play(run: Run, *, record: bool = True) -> Run:
    """Let the run's bot play it to the end. Unrecorded, it may take the bot's fast path."""
    assert run.bot is not None
    bot, luck = find_bot(run.rules.game, run.bot), fold(run.seed, BOT_DICE)
    if not record:
        bot.play_out(run.state, luck)
    try:
        with _seeded_random(luck) if isinstance(bot, FunctionBot) else nullcontext():
            while not run.over:
                _follow(run, bot.choose(run.state, luck))
    except BadInput as error:
        raise BadInput(f'bot "{run.bot}", seed {run.seed}: {error}') from error
    return run


@contextmanager
def _seeded_random(luck: int) -> Iterator[None]:
    """A designer's bot will call `random.choice`, and its run must still depend on the seed alone."""
    before = random.getstate()
    random.seed(luck)
    try:
        yield
    finally:
        random.setstate(before)


def _follow(run: Run, choice: Action | Wait) -> None:
    try:
        if isinstance(choice, Wait):
            run.advance(max(choice.until, run.time + 1))
        else:
            run.act(choice)
    except IllegalAction as error:
        raise BadInput(f"chose {quoted(choice)} at t={run.time}, but {error}") from error
