"""A bot playing on from copies of a run, with other dice. Its work is counted, so that results repeat."""

from contextlib import suppress
from functools import partial

from tickwright.core.bots.episodes import Choice
from tickwright.core.bots.general import luck_for
from tickwright.core.bots.strong.budget import Budget, work_of
from tickwright.core.dice import fold
from tickwright.core.game import Bot, State, Wait
from tickwright.core.run import Run

PLAYOUT_DICE, MEASURING_DICE = 0x7E57, 0x3EA5
MOST_MOVES = 10_000
MOST_MEASURED = 3
LONGEST_SHARE = 1 / 20
"""Of all the work, the most that one playout may take."""
LEAST_WORK, LEAST_COMPILED_WORK = 5e-5, 5e-4
"""For a playout. Compiled rules run few lines of Python."""


class Playouts:
    def __init__(self, run: Run, bot: Bot, budget: Budget) -> None:
        """`run` is at its start, and is used up."""
        self._run, self._bot, self._budget = run, bot, budget
        self._manifest = run.rules.game.manifest
        self._moves = 0
        self.count = 0
        self.were_cut = False
        """Whether any stopped before the game's end."""
        self._work_a_time = self._measure()
        self._least = LEAST_WORK if self._moves else LEAST_COMPILED_WORK
        self._reach = min(int(LONGEST_SHARE * budget.work / self._work_a_time) + 1, self._manifest.tick_limit)

    def merit(self, state: State, number: int, first: Choice | None = None) -> float | None:
        """The score, signed so that more is better, or None if the bot or the game failed.

        Playouts with the same `number` meet the same dice.
        """
        run, luck, merit = self._run, luck_for(number), None
        run.state = state.copy()
        with suppress(Exception):
            run.state.salt(fold(PLAYOUT_DICE, number))
            bot = self._bot.for_run(luck)
            if first is not None:
                # A bot that would make this move itself may have a plan for what follows.
                if bot.choose(run.state.copy(), luck) != first:
                    bot = self._bot.for_run(luck)
                self._make(first)
            self._play(bot, luck, state.time + self._reach)
            merit = float(self._manifest.merit(run.metrics)[0])
            self.were_cut |= not run.over
        self.count += 1
        self._budget.spend(max(self._work_a_time * (run.time - state.time + 1), self._least))
        return merit

    def _make(self, choice: Choice) -> None:
        if isinstance(choice, Wait):
            self._run.advance(max(choice.until, self._run.time + 1))
        else:
            self._run.state.apply(choice)
        self._run.settle(record=False)

    def _play(self, bot: Bot, luck: int, until: int) -> None:
        run = self._run
        if not run.over:
            bot.play_before(run.state, luck, until)
        for _ in range(MOST_MOVES):
            if run.over or run.time >= until or run.state.question() is not None:
                return
            self._make(bot.choose(run.state, luck))
            self._moves += 1

    def _measure(self) -> float:
        """The work for a unit of game time. One run may end early, before play grows costly."""
        self._run.settle(record=False)
        start, room, work, time = self._run.state, LONGEST_SHARE * self._budget.work, 0.0, 0
        for number in range(MOST_MEASURED):
            if work < room / 2:
                work += self._work_of_a_run(start, fold(MEASURING_DICE, number), room - work)
                time += self._run.time + 1
        return max(work, LEAST_WORK) / time

    def _work_of_a_run(self, start: State, luck: int, room: float) -> float:
        """It goes in growing stages, since it may never end."""
        run, work, begun = self._run, 0.0, -1
        # A twin plays each stage first, uncounted, since to fill a cache is not the usual work.
        twin, twins_bot = start.copy(), self._bot.for_run(luck + 1)
        counted, bot = start.copy(), self._bot.for_run(luck)
        twin.salt(luck + 1)
        counted.salt(luck)
        least = 10 if self._manifest.clock == "turns" else 10_000 // self._manifest.ms_a_unit
        while not counted.over and counted.time > begun and work < room:
            begun = counted.time
            until = begun + max(begun // 4, least, 1)
            run.state = twin
            self._play(twins_bot, luck + 1, until)
            run.state = counted
            work += work_of(partial(self._play, bot, luck, until))
        return work
