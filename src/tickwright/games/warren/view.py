"""What the player sees: everything but the seed, the hunters' belief and the targets that follow from it."""

from functools import lru_cache
from operator import itemgetter

from tickwright.core.game import Fields
from tickwright.games.warren import kernel
from tickwright.games.warren.actions import WORDS, objection
from tickwright.games.warren.cards import cards
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.family import heirlooms_of
from tickwright.games.warren.odds import chance_to_win
from tickwright.games.warren.panel import panel
from tickwright.games.warren.rules import names, troop
from tickwright.games.warren.rules.cover import cover_left
from tickwright.games.warren.rules.fights import can_attack
from tickwright.games.warren.rules.grid import NOWHERE, cell_at, x_of, y_of
from tickwright.games.warren.rules.ground import warren_at
from tickwright.games.warren.rules.hearing import earshot
from tickwright.games.warren.rules.hunters import is_truce, is_within, traits
from tickwright.games.warren.rules.noise import noise_to, warren_noise
from tickwright.games.warren.rules.search import sector
from tickwright.games.warren.rules.sight import gaze_from
from tickwright.games.warren.rules.spends import price
from tickwright.games.warren.rules.survey import Survey
from tickwright.games.warren.rules.tracks import is_fresh
from tickwright.games.warren.rules.world import World, warrens_of
from tickwright.games.warren.story import events_since, warren_name

LOG_LINES = 9


class Viewer:
    """Builds one view. A view numbers its cells y × width + x."""

    def __init__(self, world: World, dials: Dials) -> None:
        self.world, self.dials = world, dials
        self.index = _numbered(dials.land.width, dials.land.height)
        self.cells = list(self.index)
        self._each = itemgetter(*self.cells)
        self.survey = Survey()
        kernel.take_survey(world, dials, self.survey)

    def view(self, *, reveal: bool) -> Fields:
        world, dials = self.world, self.dials
        shows_belief = reveal or (world.phase == names.NIGHT and troop.knows_belief(world, dials))
        living = [number for number in range(world.hunter_count) if world.hunters[number].alive]
        return {
            "phase": names.PHASES[world.phase],
            "night": world.night,
            "nights": dials.night.dawns,
            "tick": world.tick,
            "night_ticks": dials.night.ticks,
            "truce": is_truce(world, dials),
            "truce_ticks": dials.night.truce,
            "reinforce_every": dials.hunter.reinforce_every,
            "land": self._land(),
            "warrens": self._warrens(),
            "troop": self._troop(),
            "hunters": [self._hunter(number, reveal) for number in living],
            "decoy": self._decoy(),
            "rearguard": None if world.rearguard.cell == NOWHERE else _at(world.rearguard.cell),
            "tracks": self._tracks(),
            "belief": [round(world.belief[cell], 4) for cell in self.cells] if shows_belief else None,
            "survey": self._survey(),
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
        ground, altitude = self.world.ground, self.world.altitude
        return {
            "width": self.dials.land.width,
            "height": self.dials.land.height,
            "ground": "".join(map("^.=f~".__getitem__, self._each(ground))),
            "altitude": list(self._each(altitude)),
        }

    def _warrens(self) -> list[Fields]:
        return [
            _at(warren.cell)
            | {
                "name": warren_name(self.world, number),
                "kind": names.WARREN_KINDS[warren.kind],
                "depth": names.DEPTHS[warren.depth],
                "noise": round(warren_noise(self.dials, warren), 2),
                "growth": troop.growth_rate(self.dials, warren, warren.settled),
            }
            for number, warren in enumerate(warrens_of(self.world))
        ]

    def _troop(self) -> Fields:
        world, dials, us = self.world, self.dials, self.world.troop
        is_sheltered = us.stance == names.SHELTERED
        return _at(us.cell) | {
            "size": us.size,
            "reserve": us.reserve,
            "stance": names.STANCES[us.stance],
            "warren": warren_at(world, us.cell) if is_sheltered else None,
            "goal": _at(us.goal) if us.stance == names.MOVING else None,
            "earshot": round(dials.belief.hearing_radius * noise_to(world, dials, names.SWEEPER), 2),
            "watched": us.watched,
            "besieged": us.besieged,
            "siege_range": dials.siege.range,
            "scouting": us.scouting,
            "cover": us.cover,
            "cover_left": cover_left(world, dials) if dials.cover.enabled else None,
            "attunement": {
                kind: round(us.attunement[index], 2) for index, kind in enumerate(names.WARREN_KINDS)
            },
            "boons": [name for boon, name in enumerate(names.BOONS) for _ in range(us.boons[boon])],
            "heirlooms": heirlooms_of(world),
        }

    def _hunter(self, number: int, reveal: bool) -> Fields:
        world, dials, us = self.world, self.dials, self.world.troop
        hunter = world.hunters[number]
        gaze = gaze_from(world, hunter.cell, traits(dials, hunter.kind).sight)
        is_sheltered = us.stance == names.SHELTERED
        is_mustering = is_sheltered and us.watched > 0 and not is_truce(world, dials)
        odds = chance_to_win(troop.attack_strength(world, dials), hunter.strength, dials.fight.luck)
        is_prey = world.phase == names.NIGHT and can_attack(world, dials, hunter)
        return _at(hunter.cell) | {
            "number": number,
            "kind": names.HUNTER_KINDS[hunter.kind],
            "strength": round(hunter.strength, 1),
            "odds": odds,
            "attack": WORDS[names.ATTACK + number] if is_prey else None,
            "sense": names.SENSES[hunter.sense],
            "on_trail": hunter.on_trail,
            "mustering": is_mustering and is_within(hunter, us.cell, dials.siege.muster_range),
            "gaze": [self.index[cell] for cell in gaze],
            "earshot": round(earshot(dials, hunter.kind, noise_to(world, dials, hunter.kind)), 2),
            "sector": list(sector(world, dials, number)) if hunter.kind == names.SWEEPER else None,
            "target": _at(hunter.target) if reveal and hunter.target != NOWHERE else None,
        }

    def _decoy(self) -> Fields | None:
        decoy = self.world.decoy
        if decoy.ticks_left == 0:
            return None
        return _at(decoy.cell) | {"goal": _at(decoy.goal), "ticks_left": decoy.ticks_left}

    def _tracks(self) -> list[Fields]:
        """Oldest first, each with its freshness from 1 down toward 0."""
        world, dials, prints = self.world, self.dials, self.world.footprints
        fresh = [cell for cell in self.cells if prints[cell] and is_fresh(world, dials, cell)]
        return [
            _at(cell)
            | {"fresh": round(1 - (world.tick - world.footprint_ticks[cell]) / (dials.tracks.last + 1), 2)}
            for cell in sorted(fresh, key=lambda cell: prints[cell])
        ]

    def _survey(self) -> Fields:
        """For each cell: our ticks, theirs, the cell before it on our route, and the verdict."""
        survey, verdicts = self.survey, self._each(self.survey.verdicts)
        steps = zip(self._each(survey.previous), verdicts, strict=True)
        return {
            "ours": list(self._each(survey.ours)),
            "theirs": list(self._each(survey.theirs)),
            "previous": [self.index[cell] if verdict else -1 for cell, verdict in steps],
            "verdicts": "".join(map(str, verdicts)),
        }


@lru_cache(maxsize=8)
def _numbered(width: int, height: int) -> dict[int, int]:
    return {cell_at(x, y): y * width + x for y in range(height) for x in range(width)}


def _at(cell: int) -> Fields:
    return {"x": x_of(cell), "y": y_of(cell)}
