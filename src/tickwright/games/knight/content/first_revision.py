"""Where the content of revision 1 differs. Its replays, and its unfinished runs, keep this."""

from dataclasses import dataclass

from tickwright.games.knight.content.items.counters import EveryNthCapture
from tickwright.games.knight.content.items.friends import Chick, Hatching
from tickwright.games.knight.content.items.strength import Paddle
from tickwright.games.knight.rules.board import Board, Item
from tickwright.games.knight.rules.pieces import STRIKE, Capture, Piece

MEMBERS = {
    "Area": """
        axe blood_drop boom boomerang chequered_flag dash dynamite eagle moai money_bag mushroom palette
        pick volcano watermelon
    """,
    "Auto": "cat cloud comet dog egg hole horn imp joystick mouse_trap pony robot",
    "Beat": "bell chequered_flag cloud drum egg growing_heart loudspeaker moai old_clock snow urn wave",
    "Board": "broom cactus fire hole mouse_trap mushroom sun tornado tractor wall",
    "Combo": "chains coffee dash doll link note robot stopwatch tornado",
    "Damage": "gi glove hammer ice_cube mirror note steam sword tooth",
    "Economy": """
        basket coffee coin dynamite gem gift hourglass meditation money_bag new_moon seedling turtle
    """,
    "Execute & Fear": """
        balloon cat dog fishing_pole ghost headstone hole jack_o_lantern loudspeaker magnet tornado wave
    """,
    "Guard": """
        anchor broom growing_heart guardian_angel heart helmet joystick meat meditation moai shaved_ice
        shield stop_sign urn wall
    """,
    "Harvest": "bee gift honey mushroom seedling snail zebra",
    "Overkill": "axe battery bowling watermelon",
    "Parity": "chequered_flag fool new_moon sun zebra",
    "Projectile": "boomerang bow cactus dagger",
    "Ranged": "boomerang bow cactus cloud comet dagger eagle fishing_pole headstone lightning magnet",
    "Revenge": "blood_drop guardian_angel imp steam tooth volcano",
    "Shatter": "cold_face hourglass ice_cube pick shaved_ice snow water_gun",
    "Strike": "battery bell drum ghost gi glove paddle web",
    "Summon": "chick doll egg pony",
    "Tank": "battery bell comet hammer headstone jack_o_lantern mouse_trap paddle water_gun",
    "Tempo": """
        anchor balloon cold_face footprints honey hourglass snail snow stop_sign stopwatch turtle wall
        water_gun wave web
    """,
    "Trail": "fire footprints palette tractor",
    "Transformation": "castle crown fool frog tractor unicorn",
    "Trigger-craft": "abacus clover horn old_clock slot_machine",
    "Wrap": "cyclone door mirror",
}
"""Each archetype's items, which began its ready-made pool."""
STAPLES = """
sword hammer link chains boom dagger lightning magnet heart shield meat cloud snow abacus boomerang
chick watermelon chequered_flag glove broom bow fishing_pole urn fire old_clock axe egg coffee hole wall
"""


@dataclass(frozen=True)
class HatchingChick(Hatching, Chick):
    text = "Summon an Ally with {strength} health every {every:nth} capture."

    def score_factor(self, board: Board, capture: Capture) -> int:
        return 1

    def on_capture(self, board: Board, capture: Capture) -> None:
        EveryNthCapture.on_capture(self, board, capture)


@dataclass(frozen=True)
class RallyingPaddle(Paddle):
    text = "Deal +{more} damage for each earlier strike on the same pawn since you last moved."

    def applies(self, board: Board, pawn: Piece, how: str) -> int:
        return board.rally_hits if how == STRIKE and board.rallied == pawn.id else 0


ITEMS: dict[str, type[Item]] = {"chick": HatchingChick, "paddle": RallyingPaddle}
