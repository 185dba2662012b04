"""Players that put their intents to the judge as text."""

from tickwright.core.game import Action, Bot
from tickwright.games.hunker.state import SLEEP, WAIT, HunkerState


class Idle(Bot):
    about = "Stays in bed."

    def choose(self, state: HunkerState, luck: int) -> Action:
        return WAIT if state.winter.siege_turns else SLEEP


BOTS: dict[str, Bot] = {"idle": Idle()}
