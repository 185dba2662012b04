"""A first look at a game, by a few runs: how long they are, what the view holds, and what a move costs."""

from copy import deepcopy
from dataclasses import dataclass
from statistics import median

from tickwright.core.bots.episodes import Choice, Episode
from tickwright.core.bots.strong.budget import Budget, work_of
from tickwright.core.bots.strong.features import Reading
from tickwright.core.bots.strong.ground import Ground
from tickwright.core.bots.strong.moves import Moves
from tickwright.core.bots.strong.senses import Moment, Senses
from tickwright.core.game import AnyGame, Bot, State

RUNS = 24
MOST_MOMENTS = 1500
REALTIME_STEP = 100
"""In milliseconds: a quick hand."""
MOVES_A_SAMPLE = 50
MOST_WAITS = 400
MOST_LISTED = 10**6


@dataclass
class Survey:
    senses: Senses
    step: int
    work_a_move: float
    """Of the game and the reading of its view."""
    moves_a_run: int


class Wanderer(Bot):
    """Plays at random, at the learned policy's pace."""

    def __init__(self, game: AnyGame, step: int, luck: int = 0) -> None:
        self._game, self._step = game, step
        self.moves = Moves(game, step, luck)

    def for_run(self, luck: int) -> "Wanderer":
        return Wanderer(self._game, self._step, luck)

    def choose(self, state: State, luck: int) -> Choice:
        return self.moves.choice(self.moves.any_of(self.moves.among(state)))


def step_for(ground: Ground) -> int:
    """How long to wait at a time, so that a run with no presses takes a few hundred waits at most."""
    manifest = ground.game.manifest
    if manifest.clock == "turns":
        return 0
    least, lengths = REALTIME_STEP if manifest.clock == "realtime" else 1, []
    for seed in ground.seeds(3):
        episode = ground.begin(seed)
        for doubled in range(8):
            episode.play(Wanderer(ground.game, least << doubled, seed), 200 * (doubled + 1))
        lengths.append(episode.state.time if episode.is_over else 0)
    return max(least, int(median(lengths)) // MOST_WAITS)


def survey(ground: Ground, teacher: Bot | None, budget: Budget) -> Survey | None:
    """None if the game offers no choice, or fails before any."""
    step = step_for(ground)
    bots = [Wanderer(ground.game, step), *filter(None, [teacher])]
    runs: list[list[Moment]] = []
    episodes: list[Episode] = []
    size = 0.0
    for at, seed in enumerate(ground.seeds(RUNS)):
        if at < 2 or (size < MOST_MOMENTS and not budget.is_overdue):
            episodes.append(episode := ground.begin(seed))
            lister = Moves(ground.game, 0, 0)
            runs.append(run := _moments(episode, bots[at % len(bots)].for_run(episode.luck), lister))
            # Large views and long lists count for more, so that a large game is not surveyed for long.
            size += len(run) * max(1, len(repr(run[:1])) / 2000) + lister.listed / 1000
            ground.note(episode)
    if not (runs := [run for run in runs if run]):
        return None
    ground.weigh_ties(episodes)
    ground.most_moves = max(3000, 10 * max(len(episode.choices) * episode.is_over for episode in episodes))
    senses = Senses.for_runs(ground.game, runs)
    lengths = [len(episode.choices) for episode in episodes if episode.is_over] or [300]
    work = max(
        _work_a_move(ground, senses, step), _work_a_good_view(ground, senses, teacher) if teacher else 0
    )
    return Survey(senses, step, work, int(median(lengths)))


def _moments(episode: Episode, bot: Bot, lister: Moves) -> list[Moment]:
    found: list[Moment] = []

    def look_and_move() -> None:
        state = episode.state
        if len(found) < 100 and lister.listed < MOST_LISTED and state.actions():
            found.append((deepcopy(state.view()), lister.among(state)))
        episode.make(bot.choose(state, episode.luck))

    while not episode.has_stopped and len(episode.choices) < 300:
        episode.guarded(look_and_move)
    episode.play(bot, 3000)
    return found


def _work_a_move(ground: Ground, senses: Senses, step: int) -> float:
    seeds, made, listed = ground.seeds(40), 0, 0

    def play() -> None:
        nonlocal made, listed
        made = listed = 0
        for seed in seeds:
            if made < 400 and listed < MOST_LISTED:
                episode = ground.begin(seed)
                moves = Moves(ground.game, step, seed)
                while not episode.has_stopped and made < 400 and listed + moves.listed < MOST_LISTED:
                    episode.guarded(move_once, episode, moves)
                    made += 1
                listed += moves.listed

    def move_once(episode: Episode, moves: Moves) -> None:
        state = episode.state
        among, view = moves.among(state), state.view()
        senses.read_view(view, state.time, Reading())
        senses.rows_of(view, among)
        episode.make(moves.choice(moves.any_of(among)))
        episode.measure()

    # The game's caches are warm the second time. Ours are made anew, since few moments come twice.
    play()
    senses = Senses.loaded(ground.game, senses.saved())
    return work_of(play) / max(made, 1)


def _work_a_good_view(ground: Ground, senses: Senses, teacher: Bot) -> float:
    """Good play can lead to far larger views than random play ever meets."""
    episode, states = ground.begin(), []
    bot = teacher.for_run(episode.luck)
    while not episode.has_stopped and len(episode.choices) < ground.most_moves:
        states.append(episode.guarded(episode.state.copy))
        episode.play(bot, len(episode.choices) + MOVES_A_SAMPLE)
    sampled = [state for state in states[:: len(states) // 10 + 1] if state is not None]

    def read() -> None:
        for state in sampled:
            episode.guarded(lambda each: senses.read_view(each.view(), each.time, Reading()), state)

    read()
    senses = Senses.loaded(ground.game, senses.saved())
    return work_of(read) / max(len(sampled), 1)
