"""Yards drawn in text, and a judge that says what a test tells it to.

    @ you    w wolf    b boar    t thief    B bear    h hare    T tree    u bush    * drift    ~ ice
    O the hole in the pond    # cabin    D door
   1 to 9 the thing of that place in `things`    x a mark, in pictures only

A drawing with a door is laid over the cabin, and you are inside unless drawn. Any other is in the open.
"""

from functools import cache

from tests.hunker.page import PAGE
from tickwright.core.registry import find_game
from tickwright.core.rules import Rules
from tickwright.core.run import Run
from tickwright.games.hunker.actions import say
from tickwright.games.hunker.rules import gear
from tickwright.games.hunker.rules.grid import CABIN, DOOR, DRIFT, GROUND, ICE, TILES, tile_at, xy
from tickwright.games.hunker.rules.winter import Foe, Site
from tickwright.llm.harness.ruling import Design

GAME = find_game("hunker")
FOES = {"w": "wolf", "b": "boar", "t": "thief", "B": "bear", "h": "hare"}
SITES = {"T": "tree", "u": "bush", "o": "rock", "i": "ore", "r": "reeds", "c": "carcass", "O": "hole"}
OPEN_GROUND = (1, 9)
SURE = {"terms.percent_a_grade": 0}
PEACE = {"director.threat": 0.0, "director.rise": 0.0, "outdoors.hares": 0}


@cache
def _defaults():
    return Rules.choose(GAME, None, {})


@cache
def _rules(changes):
    base = _defaults()
    return Rules(GAME, base.values | GAME.dials.checked(dict(changes)), base.revision)


def started(seed=0, dials=None, setup=None, bot=None):
    """At the game's own dials."""
    return Run(_rules(tuple((dials or {}).items())), seed, setup or {}, bot)


def cabin(dials=None, dice=0, day=1, things=(), **stores):
    """Inside, at the dials of `PAGE`. The Director proposes nothing. `dice` is the run's seed."""
    run = started(dice, PAGE | PEACE | (dials or {}), {"day": day, "stores": stores})
    run.judge = lambda question: {"judge": "test", "proposal": {}} if question["kind"] == "director" else None
    for effects in things:
        design = Design(" ".join(effects).capitalize(), "", effects, {})
        gear.make(run.state.winter, design, is_flawed=False)
    return run


def drawn(drawing, *, siege=0, **options):
    run, rows = cabin(**options), [row.split() for row in drawing.strip().splitlines()]
    winter, (left, top) = run.state.winter, OPEN_GROUND
    cells = {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}
    for (x, y), cell in cells.items():
        if cell == "D":
            left, top = xy(DOOR)[0] - x, xy(DOOR)[1] - y
    winter.ground, winter.sites, winter.foes, winter.siege_turns = [GROUND for _ in TILES], {}, [], siege
    run.frame = [[tile_at(left + x, top + y) for x in range(len(row))] for y, row in enumerate(rows)]
    for (x, y), cell in cells.items():
        tile = run.frame[y][x]
        if kind := FOES.get(cell):
            winter.foes.append(
                Foe(winter.new_id(), kind, tile, winter.beast(kind).health, is_raider=siege > 0)
            )
        elif kind := SITES.get(cell):
            winter.sites[tile] = Site(kind, winter.dials.sites[kind].takings)
        elif cell.isdigit():
            winter.things[int(cell) - 1].tile = tile
        elif cell == "@":
            winter.tile = tile
        elif cell in (DRIFT, ICE):
            winter.ground[tile] = cell
    return run


def picture(winter, frame):
    letters = {kind: letter for letter, kind in (FOES | SITES).items()}
    cells = dict(enumerate(winter.ground)) | {tile: "x" for foe in winter.foes for tile in foe.marks}
    cells |= dict.fromkeys(CABIN, "#") | {tile: letters[site.kind] for tile, site in winter.sites.items()}
    cells |= {thing.tile: str(min(place, 9)) for place, thing in enumerate(winter.things, start=1)}
    cells |= {foe.tile: letters[foe.kind] for foe in winter.foes} | {winter.tile: "@", DOOR: "D"}
    return [" ".join(cells[tile] for tile in row) for row in frame]


def shown(run):
    return " / ".join(picture(run.state.winter, run.frame))


def do(run, *actions):
    """A bare way is a step."""
    ways = ("north", "east", "south", "west")
    return [event for each in actions for event in run.act(f"step {each}" if each in ways else each)]


def at(run, x, y):
    """A tile of the drawing, as actions name it."""
    return "{} {}".format(*xy(run.frame[y][x]))


def lines(amounts):
    return [{"name": name, "amount": amount} for name, amount in amounts.items()]


def proposal(costs=None, gains=None, makes=None, name="Thing", copies=1, **rest):
    made = {"name": name, "description": "", "effects": lines(makes), "copies": copies} if makes else None
    stakes = {"costs": lines(costs or {}), "gains": lines(gains or {}), "makes": made}
    return {"verdict": "attempt", "reason": "So be it.", **stakes, **rest}


def ask(run, surface, *stakes, text=None, **rest):
    """The ruling on a proposal. The words are new each time unless given."""
    run.act(say(surface, text or f"attempt {len(run.inputs)}"))
    if run.state.question():
        run.answer({"judge": "test", "proposal": proposal(*stakes, **rest)})
    return run.state.winter.ruling


def attempt(run, surface, *stakes, **rest):
    ask(run, surface, *stakes, **rest)
    return run.act("commit")


def night(run, **forecast):
    """Go to bed, and give the Director's answer for the next day if it is asked."""
    usual, run.judge = run.judge, lambda _: {"judge": "test", "proposal": forecast}
    events = run.act("sleep")
    while run.state.winter.siege_turns and not run.over:
        events += run.act("wait")
    run.judge = usual
    return events


def stores(run, *names):
    found = tuple(run.state.winter.stores[name] for name in names)
    return found if len(names) > 1 else found[0]


def of_type(events, kind):
    return [event for event in events if event["type"] == kind]
