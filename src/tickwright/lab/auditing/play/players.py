"""One run by one of the audit's players, and what is kept of it."""

import math
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from pydantic import BaseModel

from tickwright.core.bots.episodes import Choice, Episode, Failure
from tickwright.core.bots.general import PASS
from tickwright.core.bots.names import find_bot
from tickwright.core.bots.restrictions import RanksMoves, Restricting, Restriction, restricted
from tickwright.core.dice import fold
from tickwright.core.errors import BadInput
from tickwright.core.game import AnyGame, Bot, Picks, State, Wait
from tickwright.lab.auditing.play.erasing import erase
from tickwright.lab.auditing.play.limits import Limits, Referee
from tickwright.lab.auditing.play.lines import Line, LinePlayer
from tickwright.lab.auditing.play.options import Options, Taking
from tickwright.lab.execution.jobs import Job

UNFINISHED = "still going when the audit stopped it"


@dataclass(frozen=True)
class Player:
    """By default the best bot."""

    limits: Limits = field(default_factory=Limits)
    line: Line | None = None
    bot: str | None = None
    most_moves: int | None = None
    salt: int = 0
    """Other dice for the game, after the deal. Such a run has no replay."""
    repeat: int = 0
    """Other dice for the player."""
    counts_offers: bool = False
    echoes: "Player | None" = None
    """It makes that player's moves, but for its own limits. If those change nothing, both end alike."""


class Result(NamedTuple):
    merit: tuple[float, ...]
    is_over: bool
    moves: int
    time: int
    outcome: str
    picks: Picks
    stepped_in: int
    failure: Failure | None
    is_void: bool = False
    """The experiment could not be done on this run."""
    situation: dict[str, float] | None = None
    """The view's numbers when a trial's moment came."""


@dataclass(frozen=True)
class Setting:
    """All that a worker needs. The job's bot, or what it has learned, is the best bot."""

    job: Job
    options: Options = field(default_factory=Options)
    step: int = 0
    """How long a line waits at a time."""
    most_moves: int = 3000
    most_time: float = math.inf
    standing: Limits = field(default_factory=Limits)
    """What every bot is held to, so that one fault does not hide the rest."""


class Stage:
    """A setting, unpacked in a worker."""

    def __init__(self, setting: Setting) -> None:
        self.setting, self.rules = setting, setting.job.rules()
        self.game: AnyGame = self.rules.game
        self.taking = Taking(self.game, setting.options)

    @cached_property
    def best_bot(self) -> Bot:
        return self.setting.job.loaded_bot()

    @cached_property
    def setup(self) -> BaseModel:
        return self.rules.checked_setup(self.setting.job.setup)

    @property
    def restricting(self) -> Restricting | None:
        standing = self.setting.standing
        return None if standing == Limits() else lambda luck: Referee(standing, self.taking, luck)

    def begin(self, player: Player, seed: int) -> tuple[Episode, Bot, Referee | None]:
        limits, setup = self._by_setup(
            self.setting.standing | player.limits if player.line is None else Limits()
        )
        bot = self.best_bot if player.bot is None else find_bot(self.game, player.bot)
        episode = Episode(self.rules, setup, seed, bot.reply if player.line is None else None)
        episode.most_time = self.setting.most_time
        episode.luck = luck = fold(episode.luck, player.repeat) if player.repeat else episode.luck
        if player.salt and not episode.has_stopped:
            episode.guarded(episode.state.salt, fold(seed, player.salt))
        if player.line is not None:
            return episode, LinePlayer(player.line, self.game, self.setting.step, luck, self.taking), None
        if player.echoes is not None:
            bot = _Echo(self.played(player.echoes, seed)[0].choices, self.setting.step > 0)
        if limits == Limits() and not player.counts_offers:
            return episode, bot.for_run(luck), None
        referee = Referee(limits, self.taking, luck, counts_offers=player.counts_offers)
        bot = restricted(bot, self.game, luck, referee)
        return episode, _Eraser(bot, referee, limits.trial.option) if limits.trial else bot, referee

    def played(self, player: Player, seed: int) -> tuple[Episode, Result]:
        try:
            episode, bot, referee = self.begin(player, seed)
        except BadInput:
            # The game refuses a setup with these items given or banned.
            episode = Episode(self.rules, self.setup, seed)
            return episode, Result(episode.merit, False, 0, 0, UNFINISHED, {}, 0, None, is_void=True)
        episode.play(bot, player.most_moves or self.setting.most_moves)
        told = None if episode.failure else episode.guarded(_told, episode.state)
        time, outcome, picks = told or (0, "the game failed", {})
        if referee is not None:
            picks = {name: (count, referee.taken[name]) for name, count in referee.offered.items()} | picks
        stepped_in, failure = 0 if referee is None else referee.stepped_in, episode.failure
        # A state that was tampered with may well fail, through no fault of the game's.
        is_void = isinstance(bot, _Eraser) and bot.has_tampered and (failure is not None or not bot.is_erased)
        if is_void or (failure and player.salt):
            failure, is_void = None, True
        return episode, Result(
            episode.merit,
            episode.is_over,
            len(episode.choices),
            time,
            outcome,
            picks,
            stepped_in,
            failure,
            is_void or not episode.counts,
            None if referee is None else referee.situation,
        )

    def _by_setup(self, limits: Limits) -> tuple[Limits, BaseModel]:
        """What is left for a referee, and the setup that does the rest."""
        options, setup = self.setting.options, dict(self.setting.job.setup)
        banned = sorted(limits.forbidden & options.by_setup)
        given = [name for name, _ in limits.forced if name in options.by_setup]
        if not banned and not given:
            return limits, self.setup
        for name, added in ((options.ban_field, banned), (options.gift_field, given)):
            setup[str(name)] = list(dict.fromkeys([*setup[str(name)], *added]))
        forced = tuple(each for each in limits.forced if each[0] not in options.by_setup)
        return replace(
            limits, forbidden=limits.forbidden - options.by_setup, forced=forced
        ), self.rules.checked_setup(setup)


class _Echo(RanksMoves):
    def __init__(
        self, script: list[Choice], is_clocked: bool, restriction: Restriction | None = None
    ) -> None:
        self._script, self._is_clocked, self._restriction = script, is_clocked, restriction
        self._left = iter(script)

    def restricted(self, luck: int, restriction: Restriction) -> Bot:
        return _Echo(self._script, self._is_clocked, restriction)

    def choose(self, state: State, luck: int) -> Choice:
        assert self._restriction is not None
        moves, scripted = [*state.actions(), *[PASS] * self._is_clocked], next(self._left, PASS)
        liked = PASS if isinstance(scripted, Wait) else scripted
        move = self._restriction.decide(state, moves, [liked] * (liked in moves) + moves[::-1])
        return move if move is not PASS else scripted if isinstance(scripted, Wait) else Wait(state.time + 1)


class _Eraser(Bot):
    def __init__(self, bot: Bot, referee: Referee, option: str) -> None:
        self._bot, self._referee, self._option = bot, referee, option
        self.has_tampered = self.is_erased = False

    def choose(self, state: State, luck: int) -> Choice:
        if self._referee.tried is not None and not self.has_tampered:
            self.has_tampered = True
            self.is_erased = erase(state, self._option, *self._referee.tried)
        return self._bot.choose(state, luck)


def _told(state: State) -> tuple[int, str, Picks]:
    return state.time, state.outcome() if state.over else UNFINISHED, dict(state.picks())
