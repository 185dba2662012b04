"""Every number of Hunker, but for those that stand with their entries in `content/`."""

from dataclasses import dataclass, field
from functools import cached_property

from tickwright.games.hunker.content.days import EVENTS, WEATHERS, Hazard, Weather, Windfall
from tickwright.games.hunker.content.effects import EFFECTS, PLACED, EffectKind
from tickwright.games.hunker.content.foes import FOES, Beast, Prowler, Raider
from tickwright.games.hunker.content.ledger import LEDGER, Line
from tickwright.games.hunker.content.sites import SITES, SiteKind
from tickwright.games.hunker.content.surfaces import value_table
from tickwright.kit import Content, dial, rules_revision
from tickwright.kit.llm import Table, Terms


@dataclass(frozen=True)
class Season:
    days: int = dial(12, 1, 99, unit="nights", why="Four sieges, in about ten minutes.", source="tuned")
    hours: int = dial(10, 1, 24, unit="hours", why="One trip and two or three attempts.", source="tuned")
    evening: int = dial(2, 0, 12, unit="hours", why="Wood brought home at dusk can still reach the fire.")
    tricks_fade: int = dial(2, 0, 99, unit="repeats a night", why="With one, a daily chore would stay dear.")
    turns_an_hour: int = dial(6, 1, 60, unit="turns", why="Crossing the map takes a quarter of a day.")
    cold: int = dial(8, 1, 99, unit="cold", why="The first days forgive a long trip.", source="tuned")
    deepening: float = dial(
        1.5, 0.0, 9.0, unit="cold a day", why="The cold deepens toward the end.", source="tuned"
    )
    spread: float = dial(
        0.9,
        0.0,
        1.0,
        unit="share",
        why="How much sooner or later one winter hardens than most.",
        source="tuned",
    )


@dataclass(frozen=True)
class Body:
    chill_a_warmth: int = dial(
        58, 1, 999, unit="cold × turns", why="A trip is as long as your warmth.", source="tuned"
    )
    cold_a_fuel: int = dial(
        3, 1, 99, unit="cold", why="A coat saves some wood, and not most of it.", source="tuned"
    )
    dark_cold: int = dial(
        20, 0, 99, unit="cold", why="To be out after dusk is a gamble of a few steps.", source="tuned"
    )
    dark_sight: int = dial(5, 2, 40, unit="steps", why="Far enough to see any attack coming.")
    warmth_an_hour: int = dial(2, 0, 99, unit="warmth", why="Work by a lit fire readies a second trip.")
    meal: int = dial(3, 1, 20, unit="food", why="The near bushes cannot feed a whole winter.", source="tuned")
    thrift_saves: int = dial(1, 0, 20, unit="food", why="Rationing stretches the larder, and no more.")
    hunger_harm: int = dial(2, 0, 99, unit="health a food", why="Two empty nights kill.")
    cold_harm: int = dial(1, 0, 99, unit="health a fuel", why="A low fire hurts in step with the lack.")
    healing: int = dial(1, 0, 99, unit="health", why="A fed, warm night mends a little.")
    walls_a_draught: int = dial(5, 1, 99, unit="walls", why="Each gap of this size burns one more fuel.")
    sound_walls: int = dial(8, 0, 99, unit="walls", why="With this many there is no draught.")


@dataclass(frozen=True)
class Outdoors:
    gathering_turns: int = dial(4, 1, 30, unit="turns", why="One more tree has a price.", source="tuned")
    drift_turns: int = dial(2, 1, 9, unit="turns", why="Deep snow is worth walking around.")
    drifts: int = dial(24, 0, 200, unit="tiles", why="Enough to bend the first routes.")
    pond_radius: int = dial(2, 0, 4, unit="tiles", why="Ice to learn on before the frost spreads it.")
    damage: int = dial(1, 0, 99, unit="health", why="A hatchet. Anything made does better.")
    collision: int = dial(1, 0, 99, unit="health", why="A shove into a tree or a foe is an attack too.")
    alarm: int = dial(4, 0, 40, unit="steps", why="A long walk stops when a foe is this near.")


@dataclass(frozen=True)
class Gear:
    uses: int = dial(5, 1, 99, unit="uses", why="A plain thing must be made twice a winter.", source="tuned")
    flawed_percent: int = dial(50, 1, 100, unit="%", why="A partial success works, but not for long.")
    spring_wear: int = dial(
        1, 1, 99, unit="uses", why="A trap that lasts is worth placing well.", source="tuned"
    )
    lure_range: int = dial(2, 0, 40, unit="steps", why="Before its levels add to it.")
    ward_range: int = dial(1, 0, 9, unit="tiles", why="Before its levels add to it.")
    catch_percent: int = dial(
        25, 0, 100, unit="%", why="A night's chance, for each level of trap and bait.", source="tuned"
    )
    trap_spacing: int = dial(5, 0, 40, unit="steps", why="A trap line must be walked, or food would be free.")
    apprentice_level: int = dial(2, 1, 9, unit="levels", why="The best levels wait for research.")
    ward_daze: int = dial(1, 0, 9, unit="turns", why="Before its levels add to it.", source="tuned", absent=0)
    ward_hastens: int = dial(
        1, 0, 9, unit="turns", why="Raiders that are turned back lose heart.", source="tuned", absent=0
    )
    throw_range: int = dial(2, 0, 20, unit="steps", why="Before its levels add to it.", absent=2)
    throw_damage: int = dial(1, 0, 99, unit="health", why="A bare stone does what a hatchet does.", absent=1)
    least_blow: int = dial(1, 0, 99, unit="health", why="No armour makes a mark safe to stand on.", absent=1)
    noise_range: int = dial(4, 1, 40, unit="steps", why="From indoors it covers every wall.", absent=4)
    smoke_range: int = dial(1, 0, 9, unit="tiles", why="Before its levels add to it.", absent=1)
    burn: int = dial(1, 0, 9, unit="health a turn", why="Fire and poison are slower than a blade.", absent=1)
    catch: int = dial(1, 0, 20, unit="food", why="From the pond, before its levels add to it.", absent=1)
    dressed_at: int = dial(5, 1, 99, unit="health", why="A salve is kept for a real wound.", absent=5)
    bite_warmth: int = dial(
        2, 0, 9, unit="warmth", why="Spare food is worth growing and cooking.", source="tuned", absent=0
    )
    supper_fuel: int = dial(
        1, 0, 9, unit="fuel", why="One who has eaten hot can sleep by a lower fire.", source="tuned", absent=0
    )
    steady_edge: int = dial(12, 0, 100, unit="%", why="Research is worth one grade of difficulty.")


@dataclass(frozen=True)
class Farm:
    crop_a_row: int = dial(3, 1, 20, unit="crop", why="A seed is worth waiting for.")
    herbs_a_row: int = dial(
        1, 0, 9, unit="herb", why="The plot is where remedies come from.", source="tuned", absent=0
    )
    thirst: int = dial(1, 0, 9, unit="water", why="The plot asks for a visit every few days.")
    healthy_from: int = dial(2, 0, 9, unit="vigour", why="One bout of blight is a warning.")
    green_thumb: int = dial(1, 0, 9, unit="growth", why="The last discovery doubles the pace.")


@dataclass(frozen=True)
class Siege:
    turns: int = dial(
        22, 1, 99, unit="turns", why="A siege can be sat out behind good walls.", source="tuned"
    )
    distance: int = dial(
        5, 3, 9, unit="steps", why="Raiders cross the ground that you prepared.", source="tuned"
    )
    distraction: int = dial(2, 0, 40, unit="steps", why="A raider leaves the walls for you when this near.")
    breach_harm: int = dial(
        2, 0, 99, unit="health a blow", why="A breach is bad, and not yet the end.", source="tuned"
    )
    theft: int = dial(2, 0, 99, unit="food a blow", why="What a raider takes through a breach.")
    first_day: int = dial(3, 2, 99, unit="day", why="There is time to make something first.")
    first_threat: int = dial(
        6, 0, 999, unit="threat", why="The first band teaches. The rest of the threat waits.", absent=999
    )
    growth: float = dial(
        3.0,
        1.0,
        999.0,
        unit="times",
        why="The most that a band outdoes the one before.",
        source="tuned",
        absent=999.0,
    )
    first_turns: int = dial(
        12, 1, 99, unit="turns", why="The first siege can be sat out behind the first walls.", absent=99
    )
    shortest_peace: int = dial(3, 1, 99, unit="nights", why="Or raiders could be sent one a night, as meat.")
    longest_peace: int = dial(4, 1, 99, unit="nights", why="No Director can call the sieges off.")
    most_raiders: int = dial(6, 1, 12, unit="foes", why="Few enough to read.")


@dataclass(frozen=True)
class Director:
    threat: float = dial(
        0.0, 0.0, 99.0, unit="threat a day", why="With none, the first days are gentle.", source="tuned"
    )
    rise: float = dial(
        2.9, 0.0, 9.0, unit="threat a day", why="How much more each day brings than the last.", source="tuned"
    )
    muster_percent: int = dial(
        82, 0, 100, unit="%", why="Kept for raiders, so it cannot be frittered away.", source="tuned"
    )
    most_banked: int = dial(5, 0, 99, unit="threat", why="What a kind Director will not spend, wolves do.")
    rot_percent: int = dial(15, 0, 100, unit="% a step", why="A heap of fresh food is worth preserving.")
    most_decay: int = dial(2, 0, 9, unit="steps", why="Of rot or of blight: no one night takes all.")
    most_regrowth: int = dial(
        1, 0, 9, unit="sites", why="The land gives back a little, for a threat each.", source="tuned"
    )
    regrowth_percent: int = dial(
        20, 0, 100, unit="%", why="The built-in Director's chance of it, each day.", source="tuned", absent=40
    )
    gift_threat: int = dial(2, 0, 99, unit="threat", why="Luck today is paid for later.")
    smoky_from: int = dial(5, 0, 99, unit="fuel", why="A fire this big draws wolves.")
    rich_from: int = dial(8, 0, 99, unit="food", why="A larder this full draws thieves.")
    event_percent: int = dial(55, 0, 100, unit="%", why="The built-in Director leaves some days quiet.")


@dataclass(frozen=True)
class Dials:
    season: Season = Season()
    body: Body = Body()
    outdoors: Outdoors = Outdoors()
    gear: Gear = Gear()
    farm: Farm = Farm()
    siege: Siege = Siege()
    director: Director = Director()
    events: Content[Hazard | Windfall] = EVENTS
    terms: Terms = field(default_factory=lambda: Terms(most_things=18, most_copies=3, gain_worth_a_grade=80))
    ledger: Content[Line] = LEDGER
    effects: Content[EffectKind] = EFFECTS
    sites: Content[SiteKind] = SITES
    weather: Content[Weather] = WEATHERS
    foes: Content[Beast] = FOES
    revision: int = rules_revision()

    def strength(self, effect: str, level: int) -> int:
        """The number on its card."""
        kind = self.effects[effect]
        return level * kind.strength + (getattr(self.gear, kind.adds_to) if kind.adds_to else 0)

    def card(self, effect: str, level: int, *, is_placed: bool = False) -> str:
        """`is_placed` is for a thing that is meant to be set down."""
        kind = self.effects[effect]
        text = kind.text
        if effect == "ward" and self.gear.ward_hastens:
            text += " Each time, a siege ends {ward_hastens} turns sooner."
        if effect == "nutrition" and self.gear.supper_fuel:
            text += " A hot supper saves {supper_fuel} fuel."
        if effect == "nutrition" and self.gear.bite_warmth:
            text += " When your warmth runs out, each bite gives back {bite_warmth}."
        if is_placed and effect not in (*PLACED, "durability"):
            text = kind.on_the_ground or f"In your pack: {text[0].lower()}{text[1:]}"
        return text.format(n=self.strength(effect, level), **vars(self.gear)).replace(" 1 turns", " 1 turn")

    @cached_property
    def raiders(self) -> dict[str, Raider]:
        return {kind: foe for kind, foe in self.foes.items() if isinstance(foe, Raider)}

    @cached_property
    def finale(self) -> list[str]:
        return [kind for kind, foe in self.raiders.items() if foe.joins_finale]

    @cached_property
    def news(self) -> dict[str, str]:
        """Every event that a day can have, with what is said of it."""
        prowlers = {kind: foe.news for kind, foe in self.foes.items() if isinstance(foe, Prowler)}
        return {"none": "", **prowlers, **{name: event.news for name, event in self.events.items()}}

    @cached_property
    def regrowing(self) -> dict[str, str]:
        return {kind: site.regrows_as for kind, site in self.sites.items() if site.regrows_as}

    @cached_property
    def table(self) -> Table:
        cards = {name: self.card(name, 1) for name in self.effects}
        return value_table(self.ledger, self.effects, cards, self.terms)
