"""Lantern Guild's dials. Those of its content come from `data/`, through `tables.py`."""

from dataclasses import dataclass
from typing import Any

from tickwright.games.guild.content import Badge, Puzzle
from tickwright.games.guild.dials import tables
from tickwright.games.guild.dials.second_revision import (
    DETOURS,
    STORIES,
    WARDROBE,
    Detours,
    Stories,
    Wardrobe,
    later,
)
from tickwright.kit import Content, dial, rules_revision


@dataclass(frozen=True, slots=True)
class Architecture:
    levels: int = dial(20, 1, 9999, unit="levels", why="An evening, at about five minutes each.")
    first_rooms: int = dial(9, 4, 200, unit="rooms", why="The first level ends before a newcomer tires.")
    more_rooms: int = dial(2, 0, 20, unit="rooms a level", why="Each level is a little more of a journey.")
    most_rooms: int = dial(60, 4, 200, unit="rooms", why="A map must fit a phone.")
    raggedness: float = dial(1.6, 0.0, 9.0, unit="rows", why="Bays and spurs make a map worth looking at.")
    most_aspect: float = dial(1.3, 1.0, 9.0, unit="ratio", why="Close to square, to suit any screen.")
    loop_share: float = dial(0.15, 0.0, 1.0, unit="share", why="A few loops save walking back.")
    rooms_a_lock: int = dial(7, 2, 999, unit="rooms", why="Each lock is a small story, and too many a chore.")

    def rooms_at(self, depth: int) -> int:
        return min(self.first_rooms + self.more_rooms * (depth - 1), self.most_rooms)


@dataclass(frozen=True, slots=True)
class Periods:
    moods: int = dial(8, 1, 999, unit="ticks", why="Feelings move slowly enough to watch.")
    needs: int = dial(20, 1, 999, unit="ticks", why="Hunger is slower still.")
    infestation: int = dial(10, 1, 999, unit="ticks", why="How finely the spread is timed.")
    riddles: int = dial(10, 1, 999, unit="ticks", why="How finely trials are timed.")
    couriers: int = dial(10, 1, 999, unit="ticks", why="How finely journeys are timed.")


@dataclass(frozen=True, slots=True)
class Opens:
    dread: int = dial(2, 1, 99, unit="level", why="The first level teaches the bar, the map and relics.")
    hauntings: int = dial(2, 1, 99, unit="level", why="Ghosts give Dread its reason.")
    relics: int = dial(1, 1, 99, unit="level", why="The first decision should not keep a player waiting.")
    needs: int = dial(4, 1, 99, unit="level", why="Stores matter once there is a way to refill them.")
    couriers: int = dial(4, 1, 99, unit="level", why="They are that way.")
    pride: int = dial(6, 1, 99, unit="level", why="The first boss gives them something to be proud of.")
    puzzles: int = dial(7, 1, 99, unit="level", why="The journal is familiar by now.")
    bands: int = dial(8, 1, 99, unit="level", why="The party splits once it is large enough.")


@dataclass(frozen=True, slots=True)
class Party:
    first: int = dial(4, 1, 8, unit="heroes", why="Few enough to learn by name.")
    most: int = dial(6, 1, 8, unit="heroes", why="Two bands of three.")
    bands: int = dial(2, 2, 4, unit="bands", why="Once it splits: two battles can still be watched.")
    levels_a_recruit: int = dial(3, 1, 99, unit="levels", why="Each newcomer is an event.")
    recruit_share: float = dial(0.7, 0.0, 1.0, unit="share", why="A death costs what the hero had learned.")
    attribute: float = dial(8.0, 1.0, 99.0, unit="points", why="Where an apprentice starts.")
    growth: float = dial(0.3, 0.0, 9.0, unit="points a level", why="Nothing is left wholly behind.")
    main_parts: int = dial(4, 1, 20, unit="parts", why="Of strength or constitution, to 1 of spirit.")
    health: float = dial(4.0, 0.1, 99.0, unit="a point", why="About six plain blows.")
    first_lesson: int = dial(5, 1, 999, unit="experience", why="The first level-up comes on the first level.")
    lesson_growth: float = dial(0.7, 0.0, 99.0, unit="× level²", why="About three level-ups in two levels.")
    absent_share: float = dial(0.6, 0.0, 1.0, unit="share", why="Those elsewhere hear all about it.")
    rank_power: float = dial(0.04, 0.0, 1.0, unit="a rank", why="Practice, beyond what attributes give.")
    dabbling: float = dial(0.5, 0.0, 1.0, unit="share", why="One rank gives an art, but not its full force.")
    jab: float = dial(0.4, 0.01, 9.0, unit="a point", why="Anyone can hit, with their best attribute.")


@dataclass(frozen=True, slots=True)
class Travel:
    walk: int = dial(6, 1, 99, unit="ticks", why="A room every few seconds.")
    search: int = dial(8, 0, 99, unit="ticks", why="Time to see what was found.")
    listening: int = dial(6, 0, 99, unit="ticks", why="Care is slow.")
    surprise: int = dial(4, 0, 99, unit="ticks", why="What barging or scouting wins, and bluster gives away.")
    help_range: int = dial(5, 0, 99, unit="rooms", why="A cry carries only so far.")
    camp_range: int = dial(3, 0, 99, unit="rooms", why="Further than this, a new camp is worth its oil.")
    camp_oil: int = dial(1, 0, 99, unit="oil", why="Rest has a price.")
    tired_below: float = dial(0.5, 0.0, 1.0, unit="share", why="Of health or Resolve: time to rest.")
    rested_from: float = dial(0.9, 0.0, 1.0, unit="share", why="They do not wait for the last scratch.")
    longest_rest: int = dial(120, 1, 999, unit="ticks", why="Even the starving move on.")
    rest_share: float = dial(0.0125, 0.0, 1.0, unit="a tick", why="A rest is a pause, and not a wait.")


@dataclass(frozen=True, slots=True)
class Combat:
    slowest: float = dial(12.0, 1.0, 99.0, unit="ticks", why="The time between turns at no speed.")
    speed_pivot: float = dial(24.0, 1.0, 999.0, unit="speed", why="This much halves that time.")
    first_turn: float = dial(
        0.5, 0.0, 1.0, unit="turns", why="The wait for a first blow: the quick go first."
    )
    first_shot: int = dial(1, 0, 99, unit="ticks", why="An Archer's wait instead: it shoots from the door.")
    miss: float = dial(0.2, 0.0, 0.95, unit="chance", why="With no dexterity at all.", absent=0.0)
    miss_pivot: float = later(60.0, 1.0, 999.0, "dexterity", "This much halves that chance.")
    monster_miss: float = dial(
        0.1, 0.0, 0.5, unit="chance", why="Of a plain monster. A quicker one is defter.", absent=0.0
    )
    hushing: float = later(0.6, 0.01, 1.0, "×", "The damage of a monster that a Medium has hit.")
    dodge: float = dial(0.95, 0.0, 1.0, unit="chance", why="The first blow is a warning.")
    tiring: float = dial(0.5, 0.01, 1.0, unit="a dodge", why="The third blow nearly always lands.")
    nimble_share: float = dial(0.4, 0.0, 0.95, unit="share", why="The most that dexterity takes off that.")
    nimble_pivot: float = dial(60.0, 1.0, 999.0, unit="dexterity", why="This much gets half of that.")
    monster_tiring: float = dial(0.7, 0.01, 1.0, unit="a dodge", why="Fights are short.")
    shot_tiring: float = dial(1.4, 1.0, 9.0, unit="×", why="Archers open a monster up for the rest.")
    unlike_threat: float = dial(0.5, 0.01, 1.0, unit="×", why="Like targets like.")
    guard_threat: float = dial(2.5, 0.0, 99.0, unit="×", why="What a full Warden adds to its draw.")
    guard_armour: float = dial(0.3, 0.0, 0.95, unit="share", why="What a full Warden shrugs off.")
    bash_chance: float = dial(0.35, 0.0, 1.0, unit="chance", why="That a full Warden's hit stuns.")
    bash_ticks: int = dial(7, 0, 99, unit="ticks", why="About one turn.")
    heal_below: float = dial(0.6, 0.0, 1.0, unit="share", why="A Mender fights until it is needed.")
    song: float = dial(0.3, 0.0, 9.0, unit="share", why="What a full Bard adds to the room's damage.")
    reinforcing: int = dial(22, 1, 999, unit="ticks", why="A slow fight becomes a bigger one.")
    patience: int = dial(150, 1, 9999, unit="ticks", why="After this, monsters lose their tempers.")
    temper: float = dial(
        0.01, 0.001, 1.0, unit="share a tick", why="Their damage rises, so no fight is a draw."
    )
    bleeding: int = dial(80, 1, 9999, unit="ticks", why="Time for a friend to come from nearby.")
    alarming_falls: int = later(
        5, 1, 999, "falls a level", "The player is warned while there is time to act."
    )
    rescued_share: float = dial(0.25, 0.01, 1.0, unit="share", why="Up, but in need of rest.")


@dataclass(frozen=True, slots=True)
class Horde:
    health: float = dial(9.5, 1.0, 999.0, unit="health", why="Two hits, on the first level.")
    health_rise: float = dial(0.7, 0.0, 9.0, unit="a level", why="It keeps step with ranks.", source="tuned")
    health_curve: float = dial(
        0.1, 0.0, 9.0, unit="a level²", why="And with gear, which multiplies them.", source="tuned"
    )
    damage: float = dial(6.0, 0.0, 999.0, unit="health", why="The first level forgives anything.")
    damage_rise: float = dial(
        0.05, 0.0, 9.0, unit="a level", why="It keeps step with health.", source="tuned"
    )
    damage_curve: float = dial(
        0.111, 0.0, 9.0, unit="a level²", why="The deep levels need a player's help.", source="tuned"
    )
    health_growth: float = dial(
        1.36,
        1.0,
        2.0,
        unit="× a level",
        why="Relics and boons multiply, so monsters must.",
        source="tuned",
        absent=1.0,
    )
    damage_growth: float = dial(
        1.14,
        1.0,
        2.0,
        unit="× a level",
        why="Heroes gain health and armour, so monsters must hit harder.",
        source="tuned",
        absent=1.0,
    )
    against_bands: float = dial(
        0.6,
        0.01,
        1.0,
        unit="×",
        why="A lesser monster's health, once it meets half the party.",
        source="tuned",
        absent=1.0,
    )
    last_growth: int = later(20, 1, 99, "level", "Relics and boons run out, so deeper games grow no faster.")
    turn: float = dial(7.0, 1.0, 99.0, unit="ticks", why="About an apprentice's pace.")
    infested_share: float = dial(0.35, 0.0, 1.0, unit="share", why="Most doors hide nothing, so each may.")
    rooms_a_camp: int = dial(12, 2, 999, unit="rooms", why="A few sources, each worth finding.")
    camp_guards: int = dial(1, 0, 9, unit="monsters", why="A camp has this many more than a plain room.")
    spreading: int = dial(110, 1, 9999, unit="ticks", why="To dawdle costs a fight.")
    smallest_pack: int = dial(2, 1, 9, unit="monsters", why="So that the choice of target matters.")
    levels_a_monster: int = dial(6, 1, 99, unit="levels", why="Packs can be larger further down.")
    most_in_a_room: int = dial(6, 1, 12, unit="monsters", why="A battle must fit its window.")
    kinds_a_level: int = dial(7, 1, 99, unit="kinds", why="The newest kinds, so that levels differ.")
    hurt_below: float = dial(0.5, 0.0, 1.0, unit="share", why="Of health: when a monster rages or is mended.")
    levels_a_boss: int = dial(5, 1, 999, unit="levels", why="Four acts.")
    boss_lessons: int = dial(6, 0, 99, unit="× experience", why="A boss is worth a few rooms.")


@dataclass(frozen=True, slots=True)
class Moods:
    edge: float = dial(50.0, 1.0, 99.0, unit="Dread", why="The knife edge.")
    gloom: float = dial(
        0.14, 0.0, 9.0, unit="Dread a tick", why="Even by lamplight, a level wears on them.", source="tuned"
    )
    gloom_rise: float = dial(
        0.02, 0.0, 9.0, unit="share a level", why="It is darker further down.", source="tuned"
    )
    unlit: float = dial(3.0, 1.0, 99.0, unit="×", why="An empty lamp is an emergency.")
    ghost: float = dial(0.03, 0.0, 9.0, unit="Dread a tick", why="An unsettled ghost is a weight.")
    shock: float = dial(35.0, 0.0, 999.0, unit="Dread", why="For wounds that add up to all of one's health.")
    fright: float = dial(8.0, 0.0, 99.0, unit="Dread", why="To meet a ghost, or see a friend fall.")
    relief: float = dial(3.0, 0.0, 99.0, unit="Dread", why="A win takes the edge off.")
    drain: float = dial(0.04, 0.0, 9.0, unit="Resolve a tick", why="For each point of Dread past the edge.")
    recovery: float = dial(0.08, 0.0, 9.0, unit="Resolve a tick", why="Short of the edge, nerve comes back.")
    dullest: float = dial(0.5, 0.0, 1.0, unit="×", why="Magic with no Dread, or with nothing else.")
    keenest: float = dial(1.4, 1.0, 9.0, unit="×", why="Magic on the edge.")
    cheer: float = dial(22.0, 0.0, 99.0, unit="points", why="What a full Bard's word is worth.")
    calm_from: float = dial(45.0, 1.0, 100.0, unit="Resolve", why="A panic takes a while to pass.")
    high_from: float = dial(50.0, 1.0, 99.0, unit="points", why="Where Pride and Confidence count as high.")
    lowest_nature: float = dial(30.0, 0.0, 100.0, unit="points", why="Some heroes are humble, or unsure.")
    highest_nature: float = dial(70.0, 0.0, 100.0, unit="points", why="Some are not, so all manners turn up.")
    win: float = dial(2.0, 0.0, 99.0, unit="points", why="A good level makes them cocky.")
    dent: float = dial(22.0, 0.0, 99.0, unit="points", why="One bad moment undoes several good ones.")
    second_dent: float = dial(
        0.4, 0.0, 1.0, unit="share", why="A panic hits Confidence most, a rescue Pride."
    )
    settling: float = dial(0.003, 0.0, 1.0, unit="share a tick", why="Both drift back to a hero's nature.")
    steeling: float = dial(
        6.0, 0.1, 99.0, unit="Confidence", why="A band that all refuse talks itself round."
    )
    doubt: int = dial(600, 1, 99999, unit="ticks", why="With no progress for this long, they lose heart.")
    despair: int = dial(900, 1, 99999, unit="ticks", why="Time to help, from then until they go home.")


@dataclass(frozen=True, slots=True)
class Needs:
    set_point: float = dial(50.0, 1.0, 99.0, unit="points", why="Neither empty nor full.")
    comfort: float = dial(25.0, 1.0, 99.0, unit="points", why="How far from it before that costs.")
    hunger: float = dial(0.085, 0.0, 9.0, unit="a tick", why="A meal or two a level.", source="tuned")
    thirst: float = dial(0.09, 0.0, 9.0, unit="a tick", why="Thirst comes sooner.", source="tuned")
    portion: float = dial(
        30.0, 1.0, 99.0, unit="points", why="From a little under the point to a little over."
    )
    ration_step: float = dial(20.0, 0.0, 99.0, unit="points", why="How far lean or hearty moves mealtime.")
    lean_saving: float = dial(
        0.3, 0.0, 0.9, unit="share", why="An empty body burns less, and a full one more."
    )
    want: float = dial(0.88, 0.01, 1.0, unit="×", why="Too little weakens everything.")
    surfeit: float = dial(0.85, 0.01, 1.0, unit="×", why="Too much slows.")
    hearty_calm: float = dial(0.7, 0.0, 1.0, unit="×", why="But it is hard to be afraid when full.")
    starving: float = dial(0.002, 0.0, 1.0, unit="health a tick", why="An empty larder ends a game.")
    lamp: float = dial(0.13, 0.0, 9.0, unit="a tick", why="A lamp lasts most of a level.")
    lamp_low: float = dial(25.0, 0.0, 99.0, unit="points", why="Time to find a camp.")
    lamp_refill: float = dial(50.0, 0.0, 99.0, unit="points", why="To fill a fuller lamp would waste oil.")
    food: int = dial(30, 0, 999, unit="food", why="Two levels' worth, to learn on.", source="tuned")
    water: int = dial(32, 0, 999, unit="water", why="Two levels' worth, to learn on.", source="tuned")
    oil: int = dial(24, 0, 999, unit="oil", why="Two levels' worth, to learn on.", source="tuned")
    most: int = dial(
        60, 1, 999, unit="of each", why="Plenty now does not settle the whole game.", source="tuned"
    )
    cache: int = dial(
        2, 0, 99, unit="of each", why="The dungeon gives most of what they need, but not all.", source="tuned"
    )


@dataclass(frozen=True, slots=True)
class Finds:
    rooms_a_gear: int = dial(3, 1, 999, unit="rooms", why="Somebody is always trying something on.")
    rooms_a_cache: int = dial(
        10, 1, 999, unit="rooms", why="Supplies keep step with the walking.", source="tuned"
    )
    rooms_a_curio: int = dial(14, 1, 999, unit="rooms", why="About a parcel's worth a level.")
    rooms_a_haunting: int = dial(40, 1, 999, unit="rooms", why="One a level, and near the end two.")
    relics: int = dial(2, 0, 9, unit="a level", why="They come faster than slots, so each is a decision.")
    boss_relics: int = dial(2, 0, 9, unit="relics", why="A whole game can then show them all.", absent=1)
    puzzles: int = dial(1, 0, 9, unit="a level", why="Each is a decision.")
    levels_a_step: float = dial(4.0, 0.1, 99.0, unit="levels", why="The ladders last the whole way down.")
    adjective_spread: float = dial(2.0, 0.0, 9.0, unit="steps", why="Finds on one level differ in power.")
    gear_power: float = dial(0.015, 0.0, 1.0, unit="a point", why="In revision 1, what gear multiplies by.")
    wrong_style: float = dial(0.5, 0.0, 1.0, unit="×", why="In revision 1, for gear of another style.")
    cursed_share: float = dial(0.08, 0.0, 1.0, unit="share", why="A temptation every level or two.")
    cursed_power: int = dial(3, 0, 99, unit="power", why="Enough that a hero wants it.")
    cursed_dread: float = dial(0.015, 0.0, 9.0, unit="Dread a tick", why="Good for a Mage, and bad for most.")
    parting: float = dial(8.0, 0.0, 99.0, unit="Resolve", why="To take one away, for each level it was worn.")
    most_spare: int = dial(12, 1, 99, unit="pieces", why="The worst is left behind.")
    most_curios: int = dial(40, 1, 99, unit="curios", why="The oldest is left behind.")
    relic_slots: int = dial(3, 0, 99, unit="slots", why="On the first level.")
    more_slots: int = dial(1, 0, 9, unit="slots a level", why="One for each level conquered.")
    build_first: int = later(3, 1, 99, "relics", "Worn from one build: it can happen by chance.")
    build_second: int = later(5, 1, 99, "relics", "This takes a plan.")


@dataclass(frozen=True, slots=True)
class Riddles:
    trial: int = dial(60, 1, 9999, unit="ticks", why="Time to read one clue before the next.")
    error: float = dial(2.0, 0.0, 99.0, unit="Dread", why="To wait for the heroes has a price.")
    patience: int = dial(2, 1, 99, unit="levels", why="An ignored ghost leaves, and curses as it goes.")
    wrong_risk: float = dial(0.5, 0.0, 1.0, unit="chance", why="A guess is a gamble.")
    banish_risk: float = dial(0.33, 0.0, 1.0, unit="chance", why="So is the quick way.")
    banish_lessons: int = dial(5, 0, 99, unit="× experience", why="Which has its reward.")
    deduced_steps: int = dial(1, 0, 9, unit="steps", why="A better prize, for answering before the heroes.")
    sure_errors: int = dial(2, 0, 9, unit="tries", why="The player always gets some clues first.", absent=0)
    deduced_boons: int = dial(2, 1, 9, unit="times", why="Its boon, to one who works it out.", absent=1)
    curse_levels: int = dial(3, 1, 99, unit="levels", why="A curse is a bad stretch, and not the end.")
    most_boons: int = dial(2, 1, 99, unit="times", why="The same ghost's boon adds up only so far.")


@dataclass(frozen=True, slots=True)
class Couriers:
    ambush: float = dial(1 / 3, 0.0, 1.0, unit="chance", why="One in three.")
    journey: int = dial(150, 1, 9999, unit="ticks", why="Long enough to worry.")
    journey_rise: int = dial(15, 0, 999, unit="ticks a level", why="The surface gets further away.")
    fee: int = dial(2, 0, 99, unit="oil", why="Many small parcels spread the risk, at a price.")
    most_parcel: int = dial(8, 1, 99, unit="finds", why="All that one can carry.")
    gear_bounty: float = dial(
        0.6, 0.0, 99.0, unit="of each store", why="A parcel of cast-offs repays its fee.", source="tuned"
    )
    curio_bounty: float = dial(
        1.5, 0.0, 99.0, unit="of each store", why="This is what the guild wants.", source="tuned"
    )
    relic_bounty: float = dial(10.0, 0.0, 99.0, unit="of each store", why="Enough to tempt a hungry party.")


@dataclass(frozen=True, slots=True, eq=False)
class Dials:
    """It hashes by identity, so a rule can cheaply cache what follows from the dials alone."""

    dungeon: Architecture = Architecture()
    periods: Periods = Periods()
    opens: Opens = Opens()
    party: Party = Party()
    travel: Travel = Travel()
    combat: Combat = Combat()
    horde: Horde = Horde()
    moods: Moods = Moods()
    needs: Needs = Needs()
    finds: Finds = Finds()
    riddles: Riddles = Riddles()
    couriers: Couriers = Couriers()
    detours: Detours = DETOURS
    wardrobe: Wardrobe = WARDROBE
    stories: Stories = STORIES
    classes: Content[Any] = tables.CLASSES
    monsters: Content[Any] = tables.MONSTERS
    knacks: Any = tables.KNACK_STRENGTHS
    relics: Content[Any] = tables.RELICS
    builds: Content[Any] = tables.BUILDS
    houses: Content[Any] = tables.HOUSES
    traits: Content[Any] = tables.TRAITS
    hauntings: Content[Any] = tables.HAUNTINGS
    puzzles: Content[Puzzle] = tables.PUZZLES
    badges: Content[Badge] = tables.BADGES
    gear: tables.Gear = tables.GEAR
    hero_names: Content[None] = tables.HEROES
    curios: Content[None] = tables.CURIOS
    revision: int = rules_revision()
