"""Lantern Guild for learners: the usual orders, of which only waiting takes time."""

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.content.gear import SLOTS
from tickwright.games.guild.content.modifiers import ATTRIBUTES
from tickwright.games.guild.rules import clues, floors, needs
from tickwright.games.guild.rules.delve import STORES
from tickwright.games.guild.rules.people import FALLEN, PANICKED
from tickwright.games.guild.view.party import GAUGES
from tickwright.kit import Action, Fields
from tickwright.kit.senses import Observation, Senses, Table, each_of

MOST_HEROES, MOST_SPARE, MOST_RIDDLES = 8, 12, 6
MOST_CHOICES = max(
    *(len(clues.choices(kind, ghost.form)) for kind, ghost in CONTENT.hauntings.items()),
    *(len(clues.choices(kind, "puzzle")) for kind in CONTENT.puzzles),
)

STATUS = Table(
    [
        *("time", "depth", "explored", "unexplored", "battles", "monsters", "curios", "is_losing_heart"),
        *(f"stores.{name}" for name in STORES),
        *each_of("stores.rations", needs.RATIONS),
        *("relics.has_room", "courier.ambush_percent", "courier.parcel.due"),
        *("is_detour", "stairs.detour.is_ordered", "stairs.detour.toll", "stairs.leaves_in"),
        *each_of("opened", floors.OPENINGS),
        *each_of("worn", CONTENT.relics),
        *each_of("stowed", CONTENT.relics),
    ]
)
HEROES = Table(
    [
        *("present", "band", "health", *GAUGES, *each_of("status", (PANICKED, FALLEN))),
        *("sheet.level", "sheet.health.value", "sheet.damage.value", "sheet.speed.value", "sheet.healing"),
        *(f"sheet.attributes.{name}.value" for name in ATTRIBUTES),
        *(f"{field}.{name}" for field in ("bar", "ranks") for name in CONTENT.classes),
    ],
    MOST_HEROES,
)
SPARE = Table(
    [
        "present",
        "power",
        "is_cursed",
        *each_of("slot", SLOTS),
        *(f"{field}.{name}" for field in ("bonuses", "multiplies") for name in ATTRIBUTES),
    ],
    MOST_SPARE,
)
RIDDLES = Table(
    [
        "present",
        *each_of("kind", [*CONTENT.hauntings, *CONTENT.puzzles]),
        *each_of("possible", map(str, range(MOST_CHOICES))),
    ],
    MOST_RIDDLES,
)


class GuildSenses(Senses):
    parts = {"status": STATUS, "heroes": HEROES, "spare": SPARE, "riddles": RIDDLES}  # noqa: RUF012
    action_names = (
        *("wait", "send", "detour", "onward"),
        *(f"rations {size}" for size in needs.RATIONS),
        *(f"{verb} {relic}" for verb in ("wear", "stow") for relic in CONTENT.relics),
        *(f"bar {hero} {name}" for hero in range(MOST_HEROES) for name in CONTENT.classes),
        *(f"allot {item} {hero}" for item in range(MOST_SPARE) for hero in range(MOST_HEROES)),
        *(f"answer {riddle} {choice}" for riddle in range(MOST_RIDDLES) for choice in range(MOST_CHOICES)),
        *(f"banish {riddle}" for riddle in range(MOST_RIDDLES)),
    )

    def name_of(self, action: Action, view: Fields) -> str:
        """Heroes, gear and riddles go by their rows in the observation."""

        def row(key: str, among: str) -> int:
            return next(at for at, each in enumerate(view[among]) if each["id"] == action[key])

        match verb := action["type"]:
            case "rations":
                return f"rations {action['size']}"
            case "wear" | "stow":
                return f"{verb} {action['relic']}"
            case "bar":
                return f"bar {row('hero', 'heroes')} {' '.join(action['bar'])}"
            case "allot":
                return f"allot {row('item', 'spare')} {row('hero', 'heroes')}"
            case "answer":
                at = row("riddle", "riddles")
                return f"answer {at} {_choices(view['riddles'][at]).index(action['choice'])}"
            case "banish":
                return f"banish {row('riddle', 'riddles')}"
        return str(verb)

    def observe(self, view: Fields) -> Observation:
        return {
            "status": STATUS.row(view | _counts(view)),
            "heroes": HEROES.of(enumerate(map(_hero, view["heroes"], view["sheets"]))),
            "spare": SPARE.of(enumerate(map(_item, view["spare"]))),
            "riddles": RIDDLES.of(
                enumerate(each | {"possible": _possible(each)} for each in view["riddles"])
            ),
        }

    def draw(self, view: Fields) -> str:
        stores = ", ".join(f"{name} {amount}" for name, amount in view["stores"].items())
        heroes = [
            f"{sheet['name']}, level {sheet['level']}: {hero['status']}, health {hero['health']}"
            for hero, sheet in zip(view["heroes"], view["sheets"], strict=True)
        ]
        heading = f"Level {view['depth']}, tick {view['time']}. Stores: {stores}."
        return "\n".join([heading, *heroes, *(each["text"] for each in view["waiting"])])


def _counts(view: Fields) -> Fields:
    explored, relics = sum(room["is_explored"] for room in view["rooms"]), view["relics"]["held"]
    return {
        "explored": explored,
        "unexplored": len(view["rooms"]) - explored,
        "battles": len(view["battles"]),
        "monsters": sum(len(battle["monsters"]) for battle in view["battles"]),
        "curios": len(view["curios"]),
        "is_losing_heart": any(each["page"] == "story" for each in view["waiting"]),
        "worn": [relic["id"] for relic in relics if relic["is_worn"]],
        "stowed": [relic["id"] for relic in relics if not relic["is_worn"]],
    }


def _hero(hero: Fields, sheet: Fields) -> Fields:
    by_class = {field: dict.fromkeys(CONTENT.classes) | sheet[field] for field in ("bar", "ranks")}
    return hero | by_class | {"sheet": sheet}


def _item(item: Fields) -> Fields:
    return item | {field: dict.fromkeys(ATTRIBUTES) | item[field] for field in ("bonuses", "multiplies")}


def _choices(riddle: Fields) -> list[str]:
    return clues.choices(riddle["kind"], riddle["form"])


def _possible(riddle: Fields) -> list[str]:
    """Clues are sentences, so a learner is given the numbers of the choices that they leave open."""
    tries = tuple((each["choice"], each["clue"]) for each in riddle["tries"])
    possible = (
        [riddle["answer"]] if riddle["answer"] else clues.left_by(tries, riddle["kind"], riddle["form"])
    )
    return [str(at) for at, choice in enumerate(_choices(riddle)) if choice in possible]


SENSES = GuildSenses()
