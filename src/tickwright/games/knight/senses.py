"""Knight vs. Pawns for learners: one press, or none, five times a second."""

from tickwright.games.knight.actions.draft import PICKS
from tickwright.games.knight.content.items import ITEMS
from tickwright.games.knight.dials.waves import COLOURS
from tickwright.games.knight.rules import pieces, presses
from tickwright.games.knight.rules.forms import JUMPERS, SLIDERS
from tickwright.games.knight.rules.grid import SIDE, SQUARES
from tickwright.games.knight.state import GO_ON, RETIRE, START
from tickwright.kit import Action, Fields
from tickwright.kit.senses import Observation, Senses, Table, drawn, each_of

MARKS = {
    pieces.PAWN: "p",
    pieces.CARRIER: "c",
    pieces.KING: "K",
    pieces.DECOY: "d",
    pieces.SKULL: "x",
    pieces.ALLY: "a",
    pieces.PONY: "n",
}
OF_FOES = ("full", "costs", "would_fall", "is_leaving", "is_staggered", "is_frozen", "is_slimy", "is_fast")
BARE = dict.fromkeys(("kind", "colour", "health", "has_knight", "has_spot", *OF_FOES))

BOARD = Table(
    ["has_knight", "has_spot", "health", *OF_FOES, *each_of("kind", MARKS), *each_of("colour", COLOURS)],
    SIDE,
    SIDE,
)
STATUS = Table(
    [
        *("phase=playing", "lives", "has_won", "king_in", "both_colours", "chunk.number", "chunk.beat"),
        *("since_beat", "until_beat", "until_steady", "turns.made", "tray.count", "tray.size", "combo.count"),
        *("knight.form_moves", "knight.is_still", "knight.is_dozing", "knight.is_buffered"),
        *each_of("knight.form", [*JUMPERS, *SLIDERS]),
    ]
)
HELD = Table(each_of("id", ITEMS))


class KnightSenses(Senses):
    parts = {"board": BOARD, "status": STATUS, "items": HELD}  # noqa: RUF012
    action_names = (presses.PASS, START, GO_ON, RETIRE, *presses.MOVES, *PICKS.values())
    pause = 200
    """In milliseconds: a quick hand, and one that can meet every chance to bounce."""

    def choices(self, view: Fields, actions: list[Action]) -> dict[int, Action | None]:
        # Waiting is a press only when the game is played in turns.
        return {0: None} | super().choices(view, actions)

    def observe(self, view: Fields) -> Observation:
        knight, beat, now = view["knight"], view["beat"], view["now"]
        squares: dict[int, Fields] = {piece["square"]: BARE | piece for piece in view["pieces"]}
        for flag, thing in [("has_knight", knight), *(("has_spot", spot) for spot in view["spots"])]:
            squares[thing["square"]] = squares.get(thing["square"], BARE) | {flag: True}
        times = {
            "since_beat": now - beat["last"] if view["phase"] == "playing" else 0,
            "until_beat": max(beat["next"] - now, 0),
            "until_steady": max(knight["bounce_until"] - now, 0),
        }
        return {
            "board": BOARD.of(squares.items()),
            "status": STATUS.row(view | times),
            "items": HELD.row({"id": [item["id"] for item in view["items"]]}),
        }

    def draw(self, view: Fields) -> str:
        marks = ["."] * len(SQUARES)
        for piece in view["pieces"]:
            is_tough = piece["kind"] == pieces.PAWN and piece["health"] > 1
            marks[piece["square"]] = str(min(piece["health"], 9)) if is_tough else MARKS[piece["kind"]]
        marks[view["knight"]["square"]] = "N"
        return drawn(
            "Beat {beat[number]} ({phase}). Score {score}, lives {lives}.".format(**view), marks, SIDE
        )


SENSES = KnightSenses()
