"""Tiers of score, so that there is always a next one."""

from tickwright.games.knight.dials import Dials
from tickwright.kit import Fields

TIERS = ("Stablehand", "Page", "Squire", "Knight", "Banneret", "Champion", "Paladin")


def mastery(dials: Dials, score: int) -> Fields:
    needs = [dials.mastery.first * dials.mastery.factor**tier for tier in range(len(TIERS) - 1)]
    reached = sum(score >= each for each in needs)
    following = {"tier": TIERS[reached + 1], "score": needs[reached]} if reached < len(needs) else None
    return {"tier": TIERS[reached], "next": following}
