"""What the player sees: everything but the seed, the hunters' belief and the targets that follow from it."""

from functools import partial
from itertools import takewhile
from string import digits

import numpy as np

from tickwright.games.warren.actions import WORDS, objection
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules import kernel
from tickwright.games.warren.rules.advice.survey import Survey
from tickwright.games.warren.rules.base import names
from tickwright.games.warren.rules.base.grid import NOWHERE
from tickwright.games.warren.rules.base.world import World
from tickwright.games.warren.rules.hunters.roster import NEVER, is_truce, is_within, traits
from tickwright.games.warren.rules.hunters.search import sector
from tickwright.games.warren.rules.hunters.tracks import is_fresh
from tickwright.games.warren.rules.land.ground import is_mainland, warren_at
from tickwright.games.warren.rules.land.sight import gaze_from
from tickwright.games.warren.rules.pursuit.hearing import earshot
from tickwright.games.warren.rules.troop import stats
from tickwright.games.warren.rules.troop.cover import cover_left
from tickwright.games.warren.rules.troop.fights import can_attack
from tickwright.games.warren.rules.troop.noise import noise_to, warren_noise
from tickwright.games.warren.rules.troop.spends import price
from tickwright.games.warren.rules.troop.travel import ticks_on_route
from tickwright.games.warren.rules.troop.water import water_left
from tickwright.games.warren.setup.family import heirlooms_of
from tickwright.games.warren.view.cards import cards
from tickwright.games.warren.view.odds import chance_to_win
from tickwright.games.warren.view.outlook import Outlook
from tickwright.games.warren.view.panel import panel
from tickwright.games.warren.view.squares import at, squares_of
from tickwright.games.warren.view.story import events_since, warren_name
from tickwright.kit import Fields

LOG_LINES = 9


class Viewer:
    """Builds one view."""

    def __init__(self, world: World, dials: Dials) -> None:
        self.world, self.dials = world, dials
        self.squares = squares_of(dials.land.width, dials.land.height)
        self.survey = Survey()
        kernel.take_survey(world, dials, self.survey)
        self.outlook = Outlook(world, dials)

    def view(self, *, reveal: bool) -> Fields:
        world, dials = self.world, self.dials
        shows_belief = reveal or (world.phase == names.NIGHT and stats.knows_belief(world, dials))
        return {
            "phase": names.PHASES[world.phase],
            "night": world.night,
            "nights": dials.night.dawns,
            "tick": world.tick,
            "night_ticks": dials.night.ticks,
            "commitment": dials.route.commitment,
            "truce": is_truce(world, dials),
            "truce_ticks": dials.night.truce,
            "reinforce_every": dials.hunter.reinforce_every,
            "land": self._land(),
            "warrens": self._warrens(),
            "troop": self._troop(),
            "hunters": self._hunters(reveal),
            "decoy": self._decoy(),
            "rearguard": None if world.rearguard.cell == NOWHERE else at(world.rearguard.cell),
            "tracks": self._tracks(),
            "belief": self.squares.rounded(world.belief, 4) if shows_belief else None,
            "survey": self._survey(),
            "next": self.outlook.for_troop(self.survey.packs[world.troop.cell]),
            "panel": panel(world, dials),
            "spends": {
                name: {"cost": price(dials, verb), "objection": objection(world, dials, verb)}
                for name, verb in names.SPENDS.items()
            },
            "offers": [
                name for gift, name in enumerate(names.HEIRLOOMS) if world.offers[gift] and world.picks
            ],
            "picks": world.picks,
            "log": events_since(world, world.note_count - LOG_LINES),
            "cards": cards(dials),
        }

    def _land(self) -> Fields:
        return {
            "width": self.dials.land.width,
            "height": self.dials.land.height,
            "ground": self.squares.spelled(self.world.ground, names.GROUND_SIGNS),
            "altitude": self.squares.of(self.world.altitude).tolist(),
        }

    def _warrens(self) -> list[Fields]:
        return [
            at(warren.cell)
            | {
                "name": warren_name(self.world, number),
                "kind": names.WARREN_KINDS[warren.kind],
                "depth": names.DEPTHS[warren.depth],
                "noise": round(warren_noise(self.dials, warren), 2),
                "growth": stats.growth_rate(self.dials, warren, warren.settled),
            }
            for number, warren in zip(range(self.world.warren_count), self.world.warrens, strict=False)
        ]

    def _troop(self) -> Fields:
        world, dials, us = self.world, self.dials, self.world.troop
        is_sheltered, is_moving, route = us.stance == names.SHELTERED, us.stance == names.MOVING, world.route
        return at(us.cell) | {
            "size": us.size,
            "reserve": us.reserve,
            "stance": names.STANCES[us.stance],
            "warren": warren_at(world, us.cell) if is_sheltered else None,
            "goal": at(us.goal) if is_moving else None,
            "route": [at(route.cells[index]) for index in range(route.length)][::-1] if is_moving else [],
            "ticks_to_go": ticks_on_route(world, dials) if is_moving else None,
            "earshot": round(dials.belief.hearing_radius * noise_to(world, dials, names.SWEEPER), 2),
            "watched": us.watched,
            "besieged": us.besieged,
            "siege_range": dials.siege.range,
            "scouting": us.scouting,
            "cover": us.cover,
            "cover_left": cover_left(world, dials) if dials.cover.enabled else None,
            "in_water": not is_mainland(world, us.cell),
            "water_left": water_left(world, dials) if dials.fight.wading else None,
            "attunement": {
                kind: round(us.attunement[index], 2) for index, kind in enumerate(names.WARREN_KINDS)
            },
            "boons": [name for boon, name in enumerate(names.HEIRLOOMS) for _ in range(us.boons[boon])],
            "heirlooms": heirlooms_of(world),
        }

    def _hunters(self, reveal: bool) -> list[Fields]:
        world, dials, us = self.world, self.dials, self.world.troop
        here, attack, is_night = us.cell, stats.attack_strength(world, dials), world.phase == names.NIGHT
        is_mustering = us.stance == names.SHELTERED and us.watched > 0 and not is_truce(world, dials)
        earshots: dict[int, float] = {}
        shown = []
        for number, hunter in enumerate(map(world.hunters.__getitem__, range(world.hunter_count))):
            if not hunter.alive:
                continue
            cell, kind, strength = hunter.cell, hunter.kind, hunter.strength
            if kind not in earshots:
                earshots[kind] = round(earshot(dials, kind, noise_to(world, dials, kind)), 2)
            is_prey = is_night and can_attack(world, dials, hunter)
            figures = {
                "number": number,
                "kind": names.HUNTER_KINDS[kind],
                "strength": round(strength, 1),
                "odds": chance_to_win(attack, strength, dials.fight.luck),
                "attack": WORDS[names.ATTACK + number] if is_prey else None,
                "sense": names.SENSES[hunter.sense],
                "on_trail": hunter.on_trail,
                "mustering": is_mustering and is_within(hunter, here, dials.siege.muster_range),
                "gaze": self.squares.numbers(gaze_from(world, cell, traits(dials, kind).sight)),
                "earshot": earshots[kind],
                "sector": list(sector(world, dials, number)) if traits(dials, kind).sweeps else None,
                "target": at(hunter.target) if reveal and hunter.target != NOWHERE else None,
            }
            shown.append(at(cell) | figures | self.outlook.for_hunter(number, self.squares))
        return shown

    def _decoy(self) -> Fields | None:
        decoy = self.world.decoy
        if decoy.ticks_left == 0:
            return None
        return at(decoy.cell) | {"goal": at(decoy.goal), "ticks_left": decoy.ticks_left}

    def _tracks(self) -> list[Fields]:
        """Oldest first, each with its freshness from 1 down toward 0."""
        world, dials, prints = self.world, self.dials, self.world.footprints
        newest_first = sorted((np.asarray(prints) > 0).nonzero()[0].tolist(), key=prints.__getitem__)[::-1]
        fresh = list(takewhile(partial(is_fresh, world, dials), newest_first))
        tick, ticks, lifetime = world.tick, world.footprint_ticks, dials.tracks.last + 1
        return [at(cell) | {"fresh": round(1 - (tick - ticks[cell]) / lifetime, 2)} for cell in fresh[::-1]]

    def _survey(self) -> Fields:
        """For each cell, what `Survey` holds."""
        survey, squares = self.survey, self.squares
        return {
            "ours": squares.of(survey.ours).tolist(),
            "theirs": squares.of(survey.theirs).tolist(),
            "packs": squares.of(survey.packs).tolist(),
            "never": NEVER,
            "previous": squares.numbered(survey.previous),
            "dangers": squares.numbered(survey.dangers),
            "verdicts": squares.spelled(survey.verdicts, digits),
        }
