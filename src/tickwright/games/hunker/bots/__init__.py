"""Players that read only what the view shows, and put their intents to the judge as text."""

from tickwright.games.hunker.bots.greedy import Greedy, Idle, Newcomer
from tickwright.games.hunker.bots.moon import Moon
from tickwright.games.hunker.bots.planner import Planner
from tickwright.kit import Bot

BOTS: dict[str, Bot] = {
    "idle": Idle(),
    "newcomer": Newcomer(),
    "greedy": Greedy(),
    "planner": Planner(),
    "moon": Moon(),
}
