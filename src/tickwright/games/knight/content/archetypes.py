"""What each archetype does for its player, and the items from outside it that make it work."""

from typing import NamedTuple

from tickwright.games.knight.content.items import tags


class Archetype(NamedTuple):
    emblem: str
    """The item whose picture stands for it."""
    idea: str
    partners: str
    """These fill out its bundles and its ready-made pool, the most needed first."""


ARCHETYPES = {
    tags.AREA: Archetype("boom", "Damage many squares at once", "sword hammer"),
    tags.AUTO: Archetype("robot", "Let items move and capture for you", "hammer"),
    tags.BEAT: Archetype("old_clock", "Fire on the beat, whatever you do", "sword"),
    tags.BOARD: Archetype("hole", "Lay traps in their path", "old_clock sword hammer glove"),
    tags.COMBO: Archetype("note", "Keep a streak of captures going", "snow balloon"),
    tags.DAMAGE: Archetype("sword", "Take tanks in one blow", "snow axe watermelon bell"),
    tags.ECONOMY: Archetype(
        "coffee", "Get your items sooner", "sword note hammer glove bell doll chequered_flag"
    ),
    tags.FEAR: Archetype("ghost", "Rout pawns, and finish the wounded", "dagger sword glove bell"),
    tags.GUARD: Archetype("moai", "Be rewarded for standing still", "sword hammer bell"),
    tags.HARVEST: Archetype("seedling", "Grow special pawns that pay", "clover sword hammer"),
    tags.OVERKILL: Archetype("axe", "Spend spare damage on neighbours", "sword tooth glove"),
    tags.PARITY: Archetype("sun", "Use light and dark squares", "bee hammer"),
    tags.PROJECTILE: Archetype("dagger", "Throw things across the board", "abacus sword hammer glove"),
    tags.RANGED: Archetype("lightning", "Hit pawns from afar", "abacus sword hammer"),
    tags.REVENGE: Archetype(
        "volcano", "Hit back when you lose a life", "heart growing_heart sword hammer bell"
    ),
    tags.SHATTER: Archetype("pick", "Freeze pawns, then break them", "old_clock glove"),
    tags.STRIKE: Archetype("paddle", "Make strikes and bounces count", "stop_sign footprints headstone"),
    tags.SUMMON: Archetype("egg", "Call friends to fight for you", "old_clock sword hammer"),
    tags.TANK: Archetype("heart", "Survive your mistakes", "steam sword hammer bell"),
    tags.TEMPO: Archetype("snow", "Slow the march, and buy time", "pick ice_cube sword hammer glove bell"),
    tags.TRAIL: Archetype("palette", "Turn the squares you leave against them", "link sword glove hammer"),
    tags.TRANSFORMATION: Archetype("crown", "Move as other pieces", "cyclone sword glove"),
    tags.TRIGGERS: Archetype(
        "abacus", "Make your other items fire more", "dagger cloud balloon water_gun eagle cat robot glove"
    ),
    tags.WRAP: Archetype("cyclone", "Join the edges of the board", "link boomerang cat sword hammer"),
}
STAPLES = """
link boom dagger lightning magnet heart shield cloud snow chains fire meat egg boomerang abacus bow
chequered_flag fishing_pole urn hole wall old_clock axe coffee broom cat palette mouse_trap balloon seedling
"""
"""What fills out any archetype after its partners."""
