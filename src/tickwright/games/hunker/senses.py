"""Hunker for learners. They say only the suggested intents, and the built-in judge rules on those."""

from tickwright.games.hunker.actions import COMMIT, DECLINE, ENDLESS, OUT, SLEEP, SOUND, WAIT, walk
from tickwright.games.hunker.content.effects import EFFECTS
from tickwright.games.hunker.dials import Dials
from tickwright.games.hunker.rules import grid
from tickwright.games.hunker.rules.suggestions import SUGGESTIONS
from tickwright.kit import Action, Fields
from tickwright.kit.senses import Layer, Observation, Senses, Table, drawn, each_of

MOST_THINGS = 18
MOST_FOES = 12
DIALS = Dials()
LEDGER = list(DIALS.table.entries)
COVERS = {grid.GROUND: "ground", grid.DRIFT: "drift", grid.ICE: "ice"}

LAND = Layer(grid.HEIGHT, grid.WIDTH, [*COVERS.values(), "cabin", "door", *DIALS.sites])
FIGURES = Layer(grid.HEIGHT, grid.WIDTH, ["none", "thing", *DIALS.foes, "player"])
MARKED = Layer(grid.HEIGHT, grid.WIDTH)
TURNS = Layer(grid.HEIGHT, grid.WIDTH, most=255)
STATUS = Table(
    [
        *("day", "days", "turn", "day_turns", "is_dark", "scene=inside", "siege_turns", "cold", "x", "y"),
        *(f"ledger.{name}.amount" for name in LEDGER),
        *each_of("today.weather", DIALS.weather),
        *each_of("today.event", DIALS.news),
        *(f"tonight.{name}" for name in ("fuel_short", "food_short", "harm", "is_fatal", "rot", "blight")),
        *each_of("tonight.raiders", DIALS.foes),
        *each_of("tonight.quarter", grid.WAYS),
    ]
)
RULING = Table(
    [
        *("verdict=attempt", "hours", "difficulty"),
        *(f"{side}.{name}" for side in ("costs", "gains") for name in LEDGER),
        *(f"levels.{name}" for name in EFFECTS),
    ]
)
THINGS = Table(["present", "uses", "is_placed", *(f"levels.{name}" for name in EFFECTS)], MOST_THINGS)
FOES = Table(
    [
        "present",
        "x",
        "y",
        "health",
        "damage",
        "dazed",
        "burning",
        "poisoned",
        "is_raider",
        *each_of("kind", DIALS.foes),
    ],
    MOST_FOES,
)


class HunkerSenses(Senses):
    parts = {  # noqa: RUF012
        "land": LAND,
        "figures": FIGURES,
        "marked": MARKED,
        "turns": TURNS,
        "status": STATUS,
        "ruling": RULING,
        "things": THINGS,
        "foes": FOES,
    }
    action_names = (
        *(WAIT, SLEEP, OUT, COMMIT, DECLINE, ENDLESS),
        *(f"step {way}" for way in grid.WAYS),
        *(f"{surface}: {each.text}" for surface, offered in SUGGESTIONS.items() for each in offered),
        *(f"place {row} {way}" for row in range(MOST_THINGS) for way in grid.WAYS),
        *(f"lift {row}" for row in range(MOST_THINGS)),
        *map(walk, grid.TILES),
        *(f"throw {row}" for row in range(MOST_FOES)),
        SOUND,
    )

    def name_of(self, action: Action, view: Fields) -> str:
        """A thing or a foe goes by its row in the observation."""
        if isinstance(action, dict):
            return "{surface}: {text}".format(**action)
        rows = {str(thing["id"]): row for row, thing in enumerate(view["things"])}
        match action.split(" "):
            case ["lift", thing]:
                return f"lift {rows[thing]}"
            case ["throw", x, y]:
                tiles = [foe["tile"] for foe in view["outside"]["foes"]]
                return f"throw {tiles.index(grid.tile_at(int(x), int(y)))}"
            case ["place", thing, x, y]:
                ways = {tile: way for way, tile in grid.NEXT[view["outside"]["player"]].items()}
                return f"place {rows[thing]} {ways[grid.tile_at(int(x), int(y))]}"
        return str(action)

    def observe(self, view: Fields) -> Observation:
        outside, things = view["outside"], view["things"]
        return {
            "land": LAND.of(_land(outside)),
            "figures": FIGURES.of(_figures(view)),
            "marked": MARKED.of((tile, 1) for foe in outside["foes"] for tile in foe["marks"]),
            "turns": TURNS.of((int(tile), turns) for tile, (_, turns, *_) in outside["routes"].items()),
            "status": STATUS.row(view | _at(outside["player"])),
            "ruling": RULING.of([(0, _stakes(view["ruling"]))] if view["ruling"] else []),
            "things": THINGS.of(
                enumerate(each | _levels(each) | {"is_placed": each["tile"] is not None} for each in things)
            ),
            "foes": FOES.of(enumerate(foe | _at(foe["tile"]) for foe in outside["foes"])),
        }

    def draw(self, view: Fields) -> str:
        outside = view["outside"]
        marks = list(outside["ground"])
        for tile, name in _land(outside)[len(grid.TILES) :]:
            marks[tile] = "#" if name == "cabin" else name[0]
        for tile, name in _figures(view):
            marks[tile] = {"player": "@", "thing": "+"}.get(name, name[0].upper())
        held = ", ".join(
            f"{name} {line['amount']}" for name, line in view["ledger"].items() if line["amount"]
        )
        return drawn("Day {day}, turn {turn} ({scene}).\n".format(**view) + held, marks, grid.WIDTH)


def _at(tile: int) -> Fields:
    return dict(zip("xy", grid.xy(tile), strict=True))


def _land(outside: Fields) -> list[tuple[int, str]]:
    """Every tile's cover, and then what stands on some."""
    return [
        *enumerate(COVERS[cover] for cover in outside["ground"]),
        *((tile, "cabin") for tile in outside["cabin"]),
        (outside["door"], "door"),
        *((site["tile"], site["kind"]) for site in outside["sites"]),
    ]


def _figures(view: Fields) -> list[tuple[int, str]]:
    return [
        *((thing["tile"], "thing") for thing in view["things"] if thing["tile"] is not None),
        *((foe["tile"], foe["kind"]) for foe in view["outside"]["foes"]),
        (view["outside"]["player"], "player"),
    ]


def _levels(design: Fields | None) -> Fields:
    effects = design["effects"] if design else []
    return {"levels": dict.fromkeys(EFFECTS) | {effect["name"]: effect["level"] for effect in effects}}


def _stakes(ruling: Fields) -> Fields:
    sides = {side: dict.fromkeys(LEDGER) | ruling[side] for side in ("costs", "gains")}
    return ruling | sides | _levels(ruling["makes"])


SENSES = HunkerSenses()
