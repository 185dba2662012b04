"""What the player sees. It is split into fields that change at different rates, since only changes travel."""

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.rules import floors
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.view import holdings, level, outlook, party, post_mortem, stories, waiting
from tickwright.kit import Fields


def view_of(delve: Delve, manual: Fields, sheets: party.Sheets, *, reveal: bool) -> Fields:
    return {
        "time": delve.time,
        "depth": delve.depth,
        "is_detour": delve.is_detour,
        "house": delve.house and CONTENT.houses[delve.house].name,
        "ending": delve.ending,
        "has_won": delve.ending == floors.WON,
        "opened": [system for system in floors.OPENINGS if delve.has_opened(system)],
        "manual": manual,
        "classes": list(delve.classes),
        "rooms": level.rooms(delve, reveal=reveal),
        "locks": level.locks(delve, reveal=reveal),
        "trails": level.trails(delve),
        "battles": level.battles(delve),
        "heroes": party.moments(delve),
        "sheets": sheets.of(delve),
        "reasons": {str(hero.id): list(hero.reasons) for hero in delve.heroes},
        "riddles": [holdings.riddle(delve, each, reveal=reveal) for each in delve.riddles],
        "waiting": waiting.decisions(delve),
        "stairs": outlook.stairs(delve),
        "start": outlook.start(delve),
        "post_mortem": post_mortem.of(delve),
        "departed": [stories.departed(delve, each) for each in delve.departed],
        "journal": list(delve.journal),
        "stores": dict(delve.stores) | {"rations": delve.rations},
        "spare": [party.item(delve, each) for each in delve.spare],
        "curios": list(delve.curios),
        "relics": holdings.relics(delve),
        "fortunes": holdings.fortunes(delve),
        "courier": holdings.courier(delve),
        "collection": list(delve.collection),
        "badges": list(delve.badges),
        "tally": dict(delve.tally),
    }
