"""What the general view asks about a run: its legal actions, a bot's choice, and words as an action."""

from tickwright.arcade.common.errors import Conflict, Forbidden
from tickwright.core.bots.general import luck_for
from tickwright.core.bots.names import named_bots
from tickwright.core.dice import fold
from tickwright.core.errors import BadInput, unknown
from tickwright.core.game import AnyGame, Fields, Wait
from tickwright.core.replay import Part
from tickwright.core.run import Run
from tickwright.llm.judged import JudgedGame

MOST_ACTIONS = 2000


class Words(Part):
    surface: str
    text: str


def offer(run: Run) -> Fields:
    game, legal = run.rules.game, run.actions()
    surfaces = game.table(run.rules.dials).surfaces if isinstance(game, JudgedGame) else {}
    return {
        "actions": [{"action": each, "kind": game.kind_of(each)} for each in legal[:MOST_ACTIONS]],
        "count": len(legal),
        "bots": {name: bot.about for name, bot in named_bots(game).items()},
        "surfaces": list(surfaces),
    }


def choice(run: Run, bot: str, *, is_ranked: bool) -> Fields:
    if is_ranked:
        raise Forbidden("a bot can step only in an unranked run.")
    # By name alone, since a request must never choose code to run, nor how long it thinks.
    if bot not in (bots := named_bots(run.rules.game)):
        raise unknown("bot", bot, bots)
    if run.over or run.state.question() is not None:
        raise Conflict("the run is over." if run.over else "the game is waiting for an answer.")
    luck = fold(fold(luck_for(run.seed), run.time), len(run.inputs))
    chosen = bots[bot].for_run(luck).choose(run.state.copy(), luck)
    return {"until": chosen.until} if isinstance(chosen, Wait) else {"action": chosen}


def intent(game: AnyGame, words: Words) -> Fields:
    if not isinstance(game, JudgedGame):
        raise BadInput(f"{game.manifest.title} has no judge to rule on an intent.")
    return {"action": game.intent(words.surface, words.text)}
