"""A monster's turn in a battle. content/monster_abilities.py says what each knack means."""

from tickwright.games.guild.content import MONSTER_NAMES
from tickwright.games.guild.rules import horde, moods, sheets, stories, wounds
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.dice import Luck, pick
from tickwright.games.guild.rules.fighting import attacks, blows
from tickwright.games.guild.rules.people import WELL, Hero, Monster


def take_turn(delve: Delve, monster: Monster, heroes: list[Hero], pack: list[Monster], temper: float) -> None:
    """`heroes` are those who stand and fight."""
    knacks = monster.knacks
    monster.turns += 1
    if "regrows" in knacks:
        _restore(delve, monster, monster, monster.most_health * knacks["regrows"])
    if ("summons" in knacks and _summon(delve, monster, pack)) or (
        "mends" in knacks and _mend(delve, monster, pack)
    ):
        return
    damage = monster.damage * temper * knacks.get("sweeps", 1.0)
    damage *= 1.0 + _goading(monster, pack)
    if "rages" in knacks and _is_hurt(delve, monster):
        damage *= 1 + knacks["rages"]
    for hero in heroes if "sweeps" in knacks else [_target(delve, monster, heroes)]:
        if monster.health == 0 or hero.status != WELL:
            continue
        if attacks.lands(delve, monster.id, monster.misses, hero, hero.sheet.tiring):
            _hit(delve, monster, hero, damage)
        elif riposte := delve.modifiers["riposte"]:
            blows.wound(delve, hero, monster, hero.sheet.damage * riposte, "Riposte")


def _goading(monster: Monster, pack: list[Monster]) -> float:
    strongest = 0.0
    for ally in pack:
        if "goads" in ally.knacks and ally is not monster:
            strongest = max(strongest, ally.knacks["goads"])
    return strongest


def _is_hurt(delve: Delve, monster: Monster) -> bool:
    return monster.health < monster.most_health * delve.dials.horde.hurt_below


def _summon(delve: Delve, monster: Monster, pack: list[Monster]) -> bool:
    if (
        monster.turns % max(round(monster.knacks["summons"]), 2)
        or len(pack) >= delve.dials.horde.most_in_a_room
    ):
        return False
    if delve.die(Luck.BOLT, monster.id, delve.time) < delve.modifiers["bolt"]:
        attacks.show(delve, "stun", monster.id, monster.id, 0, "Bolted")
        return True
    called = horde.spawn(delve, pick(horde.kinds_here(delve), delve.die(Luck.KNACK, monster.id, delve.time)))
    called.lessons, called.ready = 0, delve.time + called.turn
    pack.append(called)
    delve.tell("summon", f"{MONSTER_NAMES[monster.kind]} calls for help.", monster=called.id)
    return True


def _mend(delve: Delve, monster: Monster, pack: list[Monster]) -> bool:
    """Never another of its kind, or two could keep a fight going for ever."""
    hurt = [ally for ally in pack if "mends" not in ally.knacks and _is_hurt(delve, ally)]
    if hurt:
        _restore(delve, monster, hurt[0], monster.most_health * monster.knacks["mends"])
    return bool(hurt)


def _restore(delve: Delve, by: Monster, monster: Monster, amount: float) -> None:
    if healed := min(round(amount), monster.most_health - monster.health):
        monster.health += healed
        attacks.show(delve, "heal", by.id, monster.id, healed)


def _target(delve: Delve, monster: Monster, heroes: list[Hero]) -> Hero:
    if len(heroes) == 1:
        return heroes[0]
    knacks, pull = monster.knacks, delve.dials.combat.guard_threat
    threats, unlike, warden = [], delve.dials.combat.unlike_threat, heroes[0]
    for hero in heroes:
        sheet = hero.sheet
        threats.append((1.0 if sheet.style == monster.style else unlike) * (1.0 + pull * sheet.guarding))
        if sheet.guarding > warden.sheet.guarding:
            warden = hero
    if "stalks" in knacks:
        threats[heroes.index(wounds.most_wounded(heroes))] *= knacks["stalks"]
    if "haunts" in knacks:
        threats[heroes.index(max(heroes, key=lambda hero: hero.dread))] *= knacks["haunts"]
    chosen = attacks.drawn(delve, monster.id, heroes, threats)
    if (
        chosen.dread > delve.dials.moods.edge
        and warden is not chosen
        and delve.die(Luck.KNACK, monster.id, delve.time) < warden.sheet.guarding
    ):
        delve.explain(warden, f"Shielding {chosen.name}, who is frightened.")
        stories.did(warden, "shields", chosen)
        attacks.show(delve, "shield", warden.id, chosen.id, 0)
        return warden
    return chosen


def _hit(delve: Delve, monster: Monster, hero: Hero, damage: float) -> None:
    knacks, modifiers = monster.knacks, delve.modifiers
    damage *= attacks.softening(delve, monster, hero) * (
        1 - delve.dials.combat.guard_armour * hero.sheet.guarding
    )
    amount = round(damage * (1 + modifiers["fury"]) if hero.resolve <= 0.0 else damage) or 1
    attacks.show(delve, "hit", monster.id, hero.id, amount)
    for knack in sorted(knacks) if len(knacks) > 1 else knacks:
        _afflict(delve, monster, hero, knack, amount)
    wounds.hurt(delve, hero, amount, MONSTER_NAMES[monster.kind])
    if modifiers["thorns"] and monster.style == "melee":
        blows.wound(delve, hero, monster, amount * modifiers["thorns"], "Thorns")


def _afflict(delve: Delve, monster: Monster, hero: Hero, knack: str, dealt: int) -> None:
    strength = monster.knacks[knack]
    match knack:
        case "stuns":
            attacks.stun(delve, monster.id, hero, strength * delve.modifiers["stuns"])
        case "terrifies":
            moods.frighten(delve, hero, strength)
        case "saps":
            hero.resolve = max(hero.resolve - strength, 0.0)
        case "mocks":
            moods.esteem(delve, hero, -strength, -strength)
        case "drains":
            _restore(delve, monster, monster, dealt * strength)
        case "pilfers":
            delve.stock("food", -round(strength))
        case "parches":
            hero.watered = max(hero.watered - strength, 0.0)
            sheets.readjust(delve, hero)
        case "snuffs":
            hero.lamp = max(hero.lamp - strength, 0.0)
