"""The Warren for learners. `batch/observations.py` writes the same numbers from compiled code."""

from tickwright.games.warren.actions import ONWARD
from tickwright.games.warren.rules.base import names
from tickwright.games.warren.rules.base.grid import ROWS, STRIDE
from tickwright.games.warren.rules.base.world import MAX_HUNTERS, MAX_WARRENS
from tickwright.kit import Action, Fields
from tickwright.kit.senses import Layer, Observation, Senses, Table, drawn, each_of

# Any land fits, with mountains to its right and below it.
HEIGHT, WIDTH = ROWS - 2, STRIDE
GROUND_OF = dict(zip(names.GROUND_SIGNS, names.GROUNDS, strict=True))

GROUND = Layer(HEIGHT, WIDTH, [*names.GROUNDS, *names.WARREN_KINDS])
FIGURES = Layer(HEIGHT, WIDTH, ["none", "rearguard", "decoy", *names.HUNTER_KINDS, "troop"])
TRACKS = Layer(HEIGHT, WIDTH)
BELIEF = Layer(HEIGHT, WIDTH, most=100)
STATUS = Table(
    [
        *("night", "tick", "night_ticks", "truce", "picks", "knows_belief"),
        *("troop.x", "troop.y", "troop.goal.x", "troop.goal.y", "troop.size", "troop.reserve"),
        *("troop.earshot", "troop.watched", "troop.besieged", "troop.cover", "troop.cover_left"),
        *("panel.attack", "panel.defence", "panel.estimate", "decoy.ticks_left"),
        *each_of("troop.stance", names.STANCES),
        *(f"troop.attunement.{kind}" for kind in names.WARREN_KINDS),
        *each_of("troop.boons", names.BOONS),
    ]
)
WARRENS = Table(["present", "x", "y", "growth", "noise", *each_of("kind", names.WARREN_KINDS)], MAX_WARRENS)
HUNTERS = Table(
    [
        *("present", "x", "y", "strength", "sense=hears", "sense=sees", "on_trail"),
        *each_of("kind", names.HUNTER_KINDS),
    ],
    MAX_HUNTERS,
)


class WarrenSenses(Senses):
    parts = {  # noqa: RUF012
        "ground": GROUND,
        "figures": FIGURES,
        "tracks": TRACKS,
        "belief": BELIEF,
        "status": STATUS,
        "warrens": WARRENS,
        "hunters": HUNTERS,
    }
    action_names = (
        "stay",
        "hold",
        *names.SPENDS,
        *(f"take {name}" for name in names.HEIRLOOMS),
        *(f"attack {number}" for number in range(MAX_HUNTERS)),
        *(f"go {x} {y}" for y in range(HEIGHT) for x in range(WIDTH)),
    )

    def name_of(self, action: Action, view: Fields) -> str:
        return "stay" if action == ONWARD else str(action)

    def observe(self, view: Fields) -> Observation:
        land, warrens = view["land"], view["warrens"]
        cells = [y * WIDTH + x for y in range(land["height"]) for x in range(land["width"])]
        ground = [*zip(cells, map(GROUND_OF.__getitem__, land["ground"]), strict=True)]
        return {
            "ground": GROUND.of(ground + [(_cell(warren), warren["kind"]) for warren in warrens]),
            "figures": FIGURES.of((_cell(figure), name) for figure, name in _figures(view)),
            "tracks": TRACKS.of((_cell(track), 1) for track in view["tracks"]),
            "belief": BELIEF.of(zip(cells, map(percent, view["belief"] or ()), strict=False)),
            "status": STATUS.row(view | {"knows_belief": view["belief"] is not None}),
            "warrens": WARRENS.of(enumerate(warrens)),
            "hunters": HUNTERS.of((hunter["number"], hunter) for hunter in view["hunters"]),
        }

    def draw(self, view: Fields) -> str:
        marks, width = list(view["land"]["ground"]), view["land"]["width"]
        for figure, name in [*((warren, "o") for warren in view["warrens"]), *_figures(view)]:
            marks[figure["y"] * width + figure["x"]] = "@" if name == "troop" else name[0].upper()
        heading = "Night {night}, tick {tick} ({phase}). Troop {troop[size]}, reserve {troop[reserve]}."
        return drawn(heading.format(**view), marks, width)


def percent(share: float) -> int:
    """Rounded down. It is the same for a share as for the view's four decimals of it."""
    return int(share * 100 + 0.005)


def _cell(thing: Fields) -> int:
    return int(thing["y"] * WIDTH + thing["x"])


def _figures(view: Fields) -> list[tuple[Fields, str]]:
    """Those that come later stand in front."""
    helpers = [(view[name], name) for name in ("rearguard", "decoy") if view[name]]
    return [*helpers, *((hunter, hunter["kind"]) for hunter in view["hunters"]), (view["troop"], "troop")]


SENSES = WarrenSenses()
