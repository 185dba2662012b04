"""Shows that each of our games' targets can fail: `python -m scripts.failing_targets [GAME...]`.

A target that no dials could miss says nothing about the game. Each is judged here under dials that spoil
what it asks for, on a few of the tuning seeds. It exits with 1 if one is met all the same, or is not listed.
"""

import sys
from dataclasses import dataclass, replace

from tickwright.core.dials import DialValue
from tickwright.core.registry import find_game
from tickwright.core.rules import Rules
from tickwright.games.knight.content.items import ITEMS
from tickwright.lab.execution.jobs import Variant
from tickwright.lab.execution.runner import Runner
from tickwright.lab.execution.shared_runs import SharedRuns
from tickwright.lab.statistics.wording import figure
from tickwright.lab.targets.judging import judge
from tickwright.lab.targets.target_file import Targets
from tickwright.lab.targets.verdicts import Verdict


@dataclass(frozen=True)
class Spoiler:
    game: str
    dials: dict[str, DialValue]
    targets: list[str]
    seeds: int = 20
    tick_limit: int | None = None

    def verdicts(self, runner: Runner) -> list[Verdict]:
        game = find_game(self.game)
        targets = Targets.read(game)
        by_name = {target.name: target for target in targets.each}
        seeds = targets.tuning_seeds[: self.seeds]
        chosen = replace(targets, each=[by_name[name] for name in self.targets], runs={}, seeds=seeds)
        variant = Variant(Rules.choose(game, None, self.dials), {}, self.tick_limit)
        return judge(variant, chosen, seeds, SharedRuns(runner)).verdicts


ONLY_SWORDS: dict[str, DialValue] = {f"item.{name}.weight": 0 for name in ITEMS if name != "sword"}
MILD_WINTER: dict[str, DialValue] = {"season.days": 1, "season.cold": 1, "siege.first_day": 99}
ALL_DRAWBACK = Spoiler(
    "guild", {"relics.dowsing_rod.dew": 0.0}, ["Other relics that surely help on their own metric"], 12, 500
)
STUCK = Spoiler(
    "guild",
    {"horde.health": 999.0, "horde.damage": 0.0},
    ["No run stalls until the party goes home"],
    2,
    2000,
)
SPOILERS = [
    Spoiler(
        "warren",
        {"hunter.strength": 0.5, "hunter.nightly_gain": 0.0, "night.ticks": 20},
        [
            "The best one-rule bot seldom sees a third dawn",
            "Staying put fails early",
            "Only attacking trails skilled play",
            "Skilled play beats the best one-rule bot",
            "The best bot beats the best one-rule bot",
            "Skilled play survives 3 nights",
            "Skilled play survives 5 nights",
            "Skilled play's nights",
            "Skilled moves a night",
        ],
    ),
    Spoiler(
        "warren",
        {
            "hunter.strength": 50.0,
            "hunter.first_night": 6,
            "troop.can_attack": False,
            "sweeper.move_points": 6.0,
        },
        [
            "Skilled play survives 1 night",
            "Skilled attacks a night",
            "The best bot's attacks a night",
            "Share of skilled deaths that the earlier twin avoids",
        ],
        60,
    ),
    Spoiler(
        "warren",
        {"troop.move_points": 1, "ground.open_cost": 1, "siege.muster_margin": 0.1, "hunter.strength": 50.0},
        ["Share of skilled deaths met in transit"],
        60,
    ),
    Spoiler(
        "warren",
        {"hunter.first_night": 0, "hunter.more_a_night": 0, "hunter.reinforce_every": 120, "night.dawns": 1},
        ["Share of ticks on which skilled play stays"],
    ),
    Spoiler(
        "warren",
        {
            "warren.nursery_growth": 5,
            "growth.base": 0,
            "growth.step": 0,
            "warren.nursery_noise": 0.5,
            "boon.brood_growth": 0,
        },
        ["Largest share of skilled warren time in one kind"],
        40,
    ),
    Spoiler(
        "warren",
        {"land.warrens_base": 2, "land.warrens_span": 0, "night.dawns": 1},
        ["Widest gap between two strategies in one kind's share"],
        100,
    ),
    Spoiler(
        "knight",
        {
            "tray.first": 99,
            "tray.showy_drops": 0,
            "knight.lives": 1,
            "difficulty.chunk_1": 200,
            "beat_ms.chunk_1": 100,
        },
        ["A newcomer gets an item", "A newcomer lasts a median of 60 s"],
    ),
    Spoiler(
        "knight",
        {"king.after": 10, "king.health": 99999, "king.descends_every": 1},
        ["The expert beats the King", "Archetypes whose pool wins one run in ten"],
    ),
    Spoiler(
        "knight",
        {
            "item.fool.every": 1,
            "item.frog.every": 1,
            "item.wall.every": 1,
            "item.wall.width": 8,
            "item.wave.every": 1,
        },
        ["No item surely lowers the score"],
        20,
        40_000,
    ),
    Spoiler(
        "knight",
        {"item.wave.every": 1, "item.wave.rows": 8, "item.wave.drowns": 0},
        ["Each item helps in its own archetype's pool"],
        20,
        60_000,
    ),
    Spoiler("knight", {"king.after": 10, "king.health": 1}, ["No archetype's pool nearly always wins"]),
    Spoiler(
        "knight",
        {"colours.duellist_every": 0},
        ["One move in 16 beats never reaches the King, even with every item"],
    ),
    Spoiler(
        "knight",
        ONLY_SWORDS
        | {"item.sword.more": 50, "king.after": 10, "king.most_a_blow": 0, "king.descends_every": 1},
        ["Banning any one item leaves half the win rate"],
        10,
    ),
    Spoiler(
        "hunker",
        MILD_WINTER,
        [
            "Staying in bed never sees the thaw",
            "Living from hand to mouth sometimes does",
            "Planning usually does",
            "Inventing is worth much",
            "Farming, wards, research, traps and cooking are each surely worth something",
            "The bed and the storage are surely worth a visit",
        ],
        30,
    ),
    Spoiler(
        "hunker",
        {"season.cold": 99},
        [
            "No cause takes most of greedy's and planner's deaths",
            "A stocked newcomer lives through the first siege",
        ],
    ),
    Spoiler(
        "hunker",
        {"director.gale_harm": 99, "director.event_percent": 100, "season.days": 7},
        ["A judge that grants everything adds little"],
        50,
    ),
    Spoiler(
        "guild",
        {"horde.damage": 0.0, "horde.health": 1.0, "dungeon.levels": 1},
        [
            "The steward clears level 20",
            "An idle guild master does not",
            "Every class appears",
            "Every relic appears",
            "Every haunting appears",
            "The bars are worth 10 points",
            "Choosing relics is worth 10 points",
            "Choosing relics surely beats wearing them as found, and wearing none",
            "Deducing ghosts is worth 10 points",
            "Detours are worth 10 points",
            "The steward takes some detours, and not all",
            "At level 10 most parties have three relics too many",
        ],
    ),
    Spoiler(
        "guild",
        {"monsters.the_cook.damage": 50.0, "monsters.the_cook.health": 50.0},
        ["No one level ends over a third of the lost games"],
    ),
    Spoiler(
        "guild",
        {"classes.archer.power": 9.0, "horde.damage": 24.0, "horde.health": 30.0, "dungeon.levels": 2},
        ["No single-class party beats the best mixed one"],
    ),
    Spoiler(
        "guild",
        {"party.first": 1, "party.most": 1},
        ["Classes that surely help on their own metric"],
        20,
        600,
    ),
    Spoiler(
        "guild",
        {"relics.slingshot.giant": 0.0},
        ["Relics for fighting that surely help on their own metric"],
        12,
        500,
    ),
    ALL_DRAWBACK,
    STUCK,
]


def unlisted(game: str) -> list[str]:
    listed = {name for each in SPOILERS if each.game == game for name in each.targets}
    return [target.name for target in Targets.read(find_game(game)).each if target.name not in listed]


def main(*games: str) -> None:
    faults = 0
    for game in games or dict.fromkeys(each.game for each in SPOILERS):
        with Runner(1) as runner:
            for spoiler in (each for each in SPOILERS if each.game == game):
                for verdict in spoiler.verdicts(runner):
                    faults += verdict.ok or verdict.may_be_luck or verdict.value is None
                    found = f"{figure(verdict.value, beside=verdict.bounds)} where {verdict.wanted} is wanted"
                    print(f"{game}: {verdict.name}: {verdict.word}. {found}. {verdict.blamed}", flush=True)
        for name in unlisted(game):
            faults += 1
            print(f"{game}: {name}: not listed.")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main(*sys.argv[1:])
