"""What rooms hold, and taking it."""

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.rules import equipment, gear, riddles
from tickwright.games.guild.rules.delve import STORES, Delve
from tickwright.games.guild.rules.dice import Luck, pick, shuffled


def hide(delve: Delve) -> None:
    finds, rooms = delve.dials.finds, delve.rooms

    def one_in(share: int) -> int:
        return -(-len(rooms) // share)

    hidden = (
        ["haunting"] * one_in(finds.rooms_a_haunting) * delve.has_opened("hauntings")
        + ["puzzle"] * finds.puzzles * delve.has_opened("puzzles")
        + ["relic"] * finds.relics * delve.has_opened("relics")
        + ["curio"] * one_in(finds.rooms_a_curio) * delve.has_opened("couriers")
        + ["supplies"] * one_in(finds.rooms_a_cache) * delve.has_opened("needs")
    ) * (not delve.is_detour) + ["gear"] * one_in(finds.rooms_a_gear)
    inner = (room for room in range(len(rooms)) if room not in (delve.entrance, delve.exit))
    places = shuffled(inner, delve.key, Luck.FIND)
    for index, find in enumerate(hidden):
        rooms[places[index % len(places)]].finds.append(find)


def search(delve: Delve, room: int) -> None:
    for lock in delve.locks:
        if lock.key_room == room and not lock.has_key:
            lock.has_key = True
            delve.tell("key", "A key.", room=room, lock=delve.locks.index(lock))
    if not delve.rooms[room].finds:
        return
    finds, delve.rooms[room].finds = delve.rooms[room].finds, []
    for place, find in enumerate(finds):
        if find in ("haunting", "puzzle"):
            riddles.pose(delve, room, is_ghost=find == "haunting")
        else:
            grant(delve, find, room + len(delve.rooms) * place)


def grant(delve: Delve, find: str, which: int, *, steps_up: int = 0) -> str:
    """Gives what it was, in words. `which` tells apart the finds of one level."""
    if find == "relic" and (relic := _next_relic(delve)):
        delve.relics[relic] = False
        delve.meet(relic)
        delve.count_offer(relic)
        delve.relic_finds.append((relic, delve.time, delve.depth))
        found = CONTENT.relics[relic].name
        delve.record("relic", f"A relic: {found}.", relic=relic, asks=True)
    elif find == "supplies":
        amount = round(delve.dials.needs.cache * (1 + steps_up) * delve.modifiers["supplies"])
        for store in STORES:
            delve.stock(store, amount)
        found = f"{amount} each of food, water and oil"
        delve.tell("supplies", f"A cache, with {found}.", amount=amount)
    elif find == "gear":
        item = gear.forged(delve, which, steps_up=steps_up)
        found = gear.stats(delve, item).name
        delve.tell("gear", f"Found: {found}.", item=item.id)
        equipment.offer(delve, item)
    else:
        found = curio = pick([*delve.dials.curios], delve.die(Luck.FIND, which, 1))
        delve.curios = [*delve.curios, curio][-delve.dials.finds.most_curios :]
        delve.record("curio", f"A curio for the guild: {curio}.", curio=curio)
    return found


def _next_relic(delve: Delve) -> str | None:
    """The order is the seed's. One that was held from the start moves no other, so comparisons pair well."""
    order = shuffled(delve.dials.relics, delve.seed, Luck.ORDER)[delve.met.get("relic", 0) :]
    delve.meet("relic")
    return order[0] if order and order[0] not in delve.met else None
