"""Which of the replays become rows. All the rest are counted, each under its reason."""

import json
import pickle
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import IO

from tickwright.core.errors import BadInput, printable, quoted
from tickwright.core.game import AnyGame, Fields, preset_values
from tickwright.core.rules import Rules
from tickwright.lab.human_runs.reading import LeftOut, Verified
from tickwright.lab.statistics.wording import settings

REASONS = {
    "other_file": "not named .json",
    "damaged": "damaged, or no replay",
    "other_game": "of another game",
    "bot": "played by a bot",
    "person": "played by a person, and not by a stand-in",
    "taken_over": "taken over from another run",
    "not_own": "not a fresh run of the player's own",
    "too_long": "longer than the tick limit",
    "unverified": "does not play as it claims",
    "unfinished": "unfinished",
    "tools": "used a designer's tools",
    "duplicate": "a copy of another",
    "other_group": "under other rules, dials or setup",
}
MOST_EXAMPLES = 3
MOST_DIALS_NAMED = 3


@dataclass(frozen=True)
class Group:
    """Runs that can be pooled."""

    rules: Rules
    setup: Fields
    """What was chosen, as against the defaults and what a player carries from run to run."""
    runs: int
    key: tuple[int, str]
    carried: set[str]

    def has_setup(self, setup: Fields) -> bool:
        return self.setup == _chosen_in(setup, _usual_setup(self.rules.game), self.carried)

    @property
    def about(self) -> str:
        """By the preset that it is nearest to."""
        game, values = self.rules.game, self.rules.values
        changes = {
            preset: [name for name, value in preset_values(game, preset).items() if values.get(name) != value]
            for preset in dict.fromkeys([game.manifest.default_preset, *game.presets])
        }
        preset, changed = min(changes.items(), key=lambda each: len(each[1]))
        words = [f"preset {preset}"]
        if turned := [name for name in changed if name in values]:
            more = len(turned) - MOST_DIALS_NAMED
            named = settings({name: values[name] for name in turned[:MOST_DIALS_NAMED]})
            words[0] += f" with {named}" + f" and {more:,} more" * (more > 0)
        if len(turned) < len(changed):
            words.append("without the newest content")
        if self.rules.revision != game.manifest.revision:
            words.append(f"revision {self.rules.revision}")
        words += [f"setup {name} = {quoted(value)}" for name, value in self.setup.items()]
        return ", ".join(words)


@dataclass
class Sorter:
    """Holds the verified runs in a file, and in memory only a digest of each."""

    game: AnyGame
    spool: IO[bytes]
    counts: Counter[str] = field(default_factory=Counter)
    examples: dict[str, list[str]] = field(default_factory=dict)
    carried: set[str] = field(default_factory=set)
    _rules: dict[str, int] = field(default_factory=dict)
    _in_playtest_files: set[bytes] = field(default_factory=set)
    _held: int = 0

    def add(self, found: Verified | LeftOut) -> None:
        if isinstance(found, LeftOut):
            self._leave_out(found)
            return
        self.carried.update(found.carried)
        if found.place is not None:
            self._in_playtest_files.add(found.digest)
        pickle.dump(
            (self._rules.setdefault(found.rules, len(self._rules)), replace(found, rules="")), self.spool
        )
        self._held += 1

    def groups(self) -> list[Group]:
        """The largest first. Call it once, when all have been added."""
        sizes: Counter[tuple[int, str]] = Counter()
        for key, run in self._runs():
            if key is None:
                self._leave_out(LeftOut("duplicate", run.where))
            else:
                sizes[key] += 1
        rules = [Rules(self.game, values, revision) for revision, values in map(json.loads, self._rules)]
        return [
            Group(rules[key[0]], json.loads(key[1]), size, key, self.carried)
            for key, size in sizes.most_common()
        ]

    def runs_of(self, group: Group) -> Iterator[Verified]:
        return (run for key, run in self._runs() if key == group.key)

    def left_out(self) -> list[Fields]:
        return [
            {"reason": reason, "text": text, "count": count, "examples": self.examples.get(reason, [])}
            for reason, text in REASONS.items()
            if (count := self.counts[reason])
        ]

    def nothing_left(self) -> BadInput:
        told = [
            f"{each['count']:,} {each['text']} (such as {each['examples'][0]})" for each in self.left_out()
        ]
        advice = " If bots stand in for people, add --stand-ins." * bool(self.counts["bot"])
        found = f" Left out: {'; '.join(told)}." if told else " There are no files there."
        return BadInput(f"no finished run of {quoted(self.game.manifest.id)} can be used.{found}{advice}")

    def _leave_out(self, found: LeftOut) -> None:
        self.counts[found.reason] += 1
        if len(examples := self.examples.setdefault(found.reason, [])) < MOST_EXAMPLES:
            examples.append(printable(f"{found.where}: {found.detail}" if found.detail else found.where))

    def _runs(self) -> Iterator[tuple[tuple[int, str] | None, Verified]]:
        """Each with the key of its group, or with None if it is a copy."""
        seen: set[bytes] = set()
        usual = _usual_setup(self.game)
        self.spool.seek(0)
        for _ in range(self._held):
            rules, run = pickle.load(self.spool)
            # Two people can play a short run alike, but only a playtest file shows that they are two.
            mark = run.digest + (run.player.encode() if run.place else b"")
            is_copy = mark in seen or (run.place is None and run.digest in self._in_playtest_files)
            seen.add(mark)
            chosen = _chosen_in(run.setup, usual, self.carried)
            yield None if is_copy else (rules, json.dumps(chosen, sort_keys=True)), run


def _usual_setup(game: AnyGame) -> Fields:
    usual: Fields = game.setup_model.model_construct().model_dump(mode="json")
    return usual


def _chosen_in(setup: Fields, usual: Fields, carried: set[str]) -> Fields:
    return {name: value for name, value in setup.items() if name not in carried and value != usual.get(name)}
