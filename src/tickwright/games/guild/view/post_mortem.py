"""After a loss: what went wrong on the last level, and what might have helped."""

from collections.abc import Iterator

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.content.monster_abilities import REMEDIES
from tickwright.games.guild.rules import morale, stories, treasury, wounds
from tickwright.games.guild.rules.delve import STORES, Delve
from tickwright.games.guild.view import manual, outlook
from tickwright.kit import Fields

MOST_ADVICE = 4
NUISANCES = ("pilfers", "parches", "mocks", "snuffs")
"""These knacks fell nobody, so their remedies are no answer to a fall."""
NEEDED = {"mender": "heal or raise the fallen", "warden": "draw the blows"}


def of(delve: Delve) -> Fields | None:
    if delve.ending not in (wounds.LOST, morale.DISHEARTENED):
        return None
    worst = max(sorted(delve.falls), key=delve.falls.__getitem__, default="")
    return {
        "cause": _cause(delve, worst),
        "advice": [*_advice(delve, stories.KINDS.get(worst))][:MOST_ADVICE],
    }


def _here(delve: Delve, tally: str) -> int:
    return delve.tally.get(tally, 0) - delve.tally_above.get(tally, 0)


def _cause(delve: Delve, worst: str) -> str:
    said = ["They got nowhere for too long, and went home."] * (delve.ending == morale.DISHEARTENED)
    if worst:
        count, total = delve.falls[worst], sum(delve.falls.values())
        which = f"{count} of the {total} falls" if count < total else "Every fall"
        said.append(
            f"{which} on this level {'were' if 1 < count < total else 'was'} to {stories.spoken(worst)}."
        )
    if delve.tally_above and (panics := _here(delve, "panics")):
        said.append(f"Panic took a hero away {'once' if panics == 1 else f'{panics} times'}.")
    return " ".join(said) or "Every hero fell."


def _advice(delve: Delve, kind: str | None) -> Iterator[str]:
    """Each line is about something that was so when the game ended, the plainest first."""
    stowed = treasury.stowed(delve)
    if stowed and (free := treasury.relic_slots(delve) - sum(delve.relics.values())) > 0:
        yield f"You had {len(stowed)} unworn relic{'s' * (len(stowed) > 1)}, with room for {free} more."
    if empty := [name for name in STORES if not delve.stores[name]]:
        yield f"The stores had no {' or '.join(empty)}. Couriers bring more, and detours use them up."
    total = sum(delve.falls.values())
    for name, art in NEEDED.items():
        if 2 * (count := delve.falls_without.get(name, 0)) >= total > 0:
            share = f"For {count} of the {total} falls" if count < total else "At every fall"
            yield (
                f"{share}, the band had no {CONTENT.classes[name].name} to {art}. "
                "Even a small share of someone's bar gives one."
            )
    if kind:
        breed = CONTENT.monsters[kind]
        if unused := [CONTENT.relics[at].name for at in outlook.relics_against(delve, kind) if at in stowed]:
            yield f"Unworn, and good against {stories.spoken(breed.name)}: {', '.join(unused)}."
        for knack in [each for each in breed.knacks if each not in NUISANCES][:2]:
            yield f"{breed.name}: {manual.card(delve.dials, knack)} {REMEDIES[knack][0]}"
    if delve.tally_above and _here(delve, "panics"):
        yield "A Bard calms the frightened, and so does settling a ghost quickly."
    if delve.curses:
        yield f"You were cursed by {' and '.join(CONTENT.hauntings[at].name for at in sorted(delve.curses))}."
    if stowed and not delve.is_first_revision and not delve.tally.get("detours"):
        yield "You took no detour. Each one buys a slot for another relic."
