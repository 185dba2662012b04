"""Players for the lab. They read only the view, and the built-in judge rules on their words."""

from tickwright.kit import Action, Bot, State


class Builder(Bot):
    def __init__(self, about: str, manner: str) -> None:
        self.about, self.manner = about, manner

    def choose(self, state: State, luck: int) -> Action:
        view = state.view()
        if view["ruling"]:
            return "commit" if view["ruling"]["verdict"] == "attempt" else "launch"
        words = view["suggestions"].get(view["weakest"])
        return {"say": f"{words}{self.manner}"} if words else "launch"


BOTS = {
    "bold": Builder("Builds up the weakest part, as much at once as it can.", ", big and strong"),
    "careful": Builder("Builds up the weakest part, by small and sure steps.", ", just a little"),
}
