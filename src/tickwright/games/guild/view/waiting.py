"""The decisions that wait for the player."""

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.rules import morale, riddles, treasury
from tickwright.games.guild.rules.delve import STORES, Delve, Riddle
from tickwright.kit import Fields

COUNTDOWN_STEP = 20
"""In ticks. A button whose words changed with each would be hard to read."""


def decisions(delve: Delve) -> list[Fields]:
    """`window` and `page` say where each is made."""
    waiting = [("journal", f"riddle {each.id}", _question(each)) for each in delve.riddles]
    if (left := morale.ticks_left(delve)) is not None:
        rounded = -(-left // COUNTDOWN_STEP) * COUNTDOWN_STEP
        waiting.insert(0, ("journal", "story", f"Losing heart: home within {rounded} ticks"))
    stowed = [name for name, is_worn in delve.relics.items() if not is_worn]
    if stowed and treasury.has_free_slot(delve):
        which = CONTENT.relics[stowed[0]].name if len(stowed) == 1 else f"{len(stowed)} relics"
        waiting.append(("relics", "", f"Wear {which}?"))
    if delve.curios and not treasury.why_no_courier(delve):
        waiting.append(("stores", "courier", "Send a courier?"))
    if delve.has_opened("needs") and (short := [at for at in STORES if delve.stores[at] < len(delve.heroes)]):
        waiting.append(("stores", "supplies", f"Short of {', '.join(short)}"))
    return [
        {"window": window, "page": page, "text": text} for window, page, text in waiting if not delve.ending
    ]


def _question(riddle: Riddle) -> str:
    name = riddles.title(riddle)
    if not riddle.is_ghost:
        return f"Solve {name[0].lower()}{name[1:]}"
    return f"Honour {name}?" if riddle.is_known else f"What does {name} want?"
