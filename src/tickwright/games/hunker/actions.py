"""What a player can do: how each action is written, which are legal, and carrying one out."""

from tickwright.games.hunker.content.surfaces import PLACES
from tickwright.games.hunker.rules import attempts, night, ranged, room, routes, walking
from tickwright.games.hunker.rules.grid import DOOR, HEIGHT, WAYS, WIDTH, tile_at, xy
from tickwright.games.hunker.rules.suggestions import suggested
from tickwright.games.hunker.rules.winter import Thing, Winter
from tickwright.games.hunker.setup import Setup
from tickwright.kit import Action, BadInput, IllegalAction, quoted
from tickwright.kit.validation import within_limits

COMMIT, DECLINE, SLEEP, WAIT, OUT, ENDLESS = "commit", "decline", "sleep", "wait", "out", "endless"

SOUND = "sound"


def say(surface: str, text: str) -> Action:
    return {"type": "say", "surface": surface, "text": text}


def walk(tile: int) -> Action:
    return "walk {} {}".format(*xy(tile))


def throw(tile: int) -> Action:
    return "throw {} {}".format(*xy(tile))


def legal(winter: Winter, setup: Setup) -> list[Action]:
    if winter.ending or winter.asking:
        return []
    if winter.is_inside and not winter.siege_turns:
        ruled = [COMMIT] * (winter.ruling is not None and winter.ruling.verdict == "attempt")
        intents = [say(surface, text) for surface in PLACES for text in suggested(winter, surface)]
        steps = [f"step {way}" for way in room.open_ways(winter)]
        rest = [DECLINE] * (winter.ruling is not None) + [ENDLESS] * may_go_endless(winter, setup)
        return [*ruled, SLEEP, OUT, *intents, *steps, *rest]
    reachable = routes.starting_at(winter, winter.tile)
    sites = [tile for tile in winter.sites if not walking.why_not_gather(winter, tile)]
    goals = [DOOR] * (not winter.is_inside) + sites
    placeable = [thing.id for thing in winter.things if walking.can_be_placed(thing)]
    return [
        WAIT,
        *(f"step {way}" for way in walking.open_steps(winter)),
        *(walk(tile) for tile in goals if tile in reachable),
        *("place {} {} {}".format(each, *xy(tile)) for each in placeable for tile in walking.places(winter)),
        *(f"lift {thing.id}" for thing in winter.things if walking.can_be_lifted(winter, thing)),
        *(throw(foe.tile) for foe in ranged.targets(winter)),
        *[SOUND] * bool(ranged.hearers(winter)),
    ]


def obey(winter: Winter, setup: Setup, action: Action) -> None:
    if winter.ending or winter.asking:
        raise IllegalAction("the run is over." if winter.ending else "the judge has yet to answer.")
    is_at_home = winter.is_inside and not winter.siege_turns
    words = action.split(" ") if isinstance(action, str) and len(action) < 40 else []
    if is_at_home and isinstance(action, dict) and action.get("type") == "say" and len(action) == 3:
        check_recordable(action)
        attempts.say(winter, action.get("surface"), action.get("text"))
    elif is_at_home and action == COMMIT:
        attempts.commit(winter)
    elif _act_inside(winter, setup, words) if is_at_home else _act_outside(winter, words):
        # To do anything else is to walk away.
        winter.intent = winter.ruling = None
    else:
        raise IllegalAction(f"{quoted(action)} cannot be done {'inside' if is_at_home else 'out here'}.")


def _act_inside(winter: Winter, setup: Setup, words: list[str]) -> bool:
    match words:
        case ["decline"] if winter.ruling is not None:
            pass
        case ["sleep"]:
            night.sleep(winter)
        case ["out"]:
            room.go_out(winter)
        case ["step", way] if way in WAYS:
            room.step(winter, way)
        case ["walk", x, y]:
            room.walk(winter, _number(x), _number(y))
        case ["endless"] if may_go_endless(winter, setup):
            winter.is_endless = True
            winter.tell("endless", "This winter will not end.")
        case _:
            return False
    return True


def _act_outside(winter: Winter, words: list[str]) -> bool:
    match words:
        case ["wait"]:
            walking.end_turn(winter)
        case ["step", way] if way in WAYS:
            walking.step(winter, way)
        case ["walk", x, y]:
            routes.walk(winter, _tile(x, y))
        case ["place", thing, x, y]:
            walking.place(winter, _thing(winter, thing), _tile(x, y))
        case ["lift", thing]:
            walking.lift(winter, _thing(winter, thing))
        case ["throw", x, y]:
            ranged.throw(winter, _tile(x, y))
            walking.end_turn(winter)
        case ["sound"]:
            ranged.sound(winter)
            walking.end_turn(winter)
        case _:
            return False
    return True


def _thing(winter: Winter, word: str) -> Thing:
    if thing := next((each for each in winter.things if each.id == _number(word)), None):
        return thing
    raise IllegalAction(f"you have no thing {word}.")


def may_go_endless(winter: Winter, setup: Setup) -> bool:
    return setup.has_thawed and winter.time == 0 and not winter.is_endless


def check_recordable(given: object) -> None:
    """A run that took half a character or a NaN would leave a replay that cannot be read."""
    try:
        within_limits({"inputs": [{"answer": given}]})
    except BadInput as error:
        raise IllegalAction(f"that {error}") from None


def _number(word: str) -> int:
    if not (word.isascii() and word.isdigit()):
        raise IllegalAction(f"{quoted(word)} is not a whole number.")
    return int(word)


def _tile(x: str, y: str) -> int:
    if _number(x) >= WIDTH or _number(y) >= HEIGHT:
        raise IllegalAction(f"the map is {WIDTH} by {HEIGHT}, counted from 0.")
    return tile_at(int(x), int(y))
