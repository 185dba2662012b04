"""The store's tables. A change here needs a new VERSION, and a migration up to it and back down.

Rows with a column `player` or `run` are a player's own: see `personal_data.py`.
"""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    UniqueConstraint,
    false,
    text,
)

OLDEST_VERSION, VERSION = 5, 7
"""The ids of the first migration and the newest."""

metadata = MetaData()
_JSON = JSON(none_as_null=True)
_HAS_OUTCOME = text("outcome IS NOT NULL")
_IS_OPEN = text("stopped IS NULL")


def _source() -> Column[str]:
    """Where the player played: "arcade" or "export"."""
    return Column("source", String, nullable=False, server_default="arcade")


runs = Table(
    "runs",
    metadata,
    Column("id", String, primary_key=True),
    Column("origin", String, nullable=False),
    Column("parent", String, ForeignKey("runs.id", name="run_parent")),
    # Null if a command made it.
    Column("player", String, index=True),
    # Fixed when the run is made.
    Column("created", String, nullable=False, server_default=""),
    Column("game", String, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("preset", String),
    Column("rule_set", String, nullable=False, server_default=""),
    Column("setup", _JSON, nullable=False),
    Column("seed", String, nullable=False),
    Column("bot", String),
    Column("ranked", Boolean, nullable=False),
    Column("day", String),
    Column("tracks", _JSON, nullable=False),
    # Rewritten with each input, so in no index until the end.
    # The last four are null until the run is first opened.
    Column("fence", Integer, nullable=False),
    Column("input_count", Integer, nullable=False),
    Column("touched", String, nullable=False),
    Column("ended", Boolean, nullable=False, server_default=false()),
    Column("outcome", String),
    Column("result", _JSON),
    Column("summary", _JSON),
    Column("sequel", _JSON),
    # Null unless the run is played in real time.
    Column("pace", _JSON),
    UniqueConstraint("parent", name="one_child"),
    Index("outcomes", "outcome", "game", sqlite_where=_HAS_OUTCOME, postgresql_where=_HAS_OUTCOME),
)
IS_EARNED = runs.c.ranked | runs.c.day.is_not(None)
"""`is_earned`, for a query."""

rule_sets = Table(
    "rule_sets",
    metadata,
    Column("id", String, primary_key=True),
    Column("dials", _JSON, nullable=False),
)

inputs = Table(
    "inputs",
    metadata,
    Column("run", String, ForeignKey("runs.id", name="input_run"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("input", _JSON, nullable=False),
    # The state's hash after this input, where there is a checkpoint.
    Column("checkpoint", String),
)

# A cache: a row can be deleted with no loss.
snapshots = Table(
    "snapshots",
    metadata,
    Column("run", String, ForeignKey("runs.id", name="snapshot_run"), primary_key=True),
    Column("time", BigInteger, nullable=False),
    Column("taken", Integer, nullable=False),
    Column("state", _JSON, nullable=False),
)

# A live run's cosmetic tracks, in the pieces in which they arrive.
track_parts = Table(
    "track_parts",
    metadata,
    Column("run", String, ForeignKey("runs.id", name="track_run"), primary_key=True),
    Column("name", String, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("points", _JSON, nullable=False),
)

# Only those who have given a name, or had one hidden.
players = Table(
    "players",
    metadata,
    Column("player", String, primary_key=True),
    Column("name", String),
    Column("name_hidden", Boolean, nullable=False),
    Column("named", String, nullable=False, server_default="", index=True),
)

# Only those that have joined another. Any other device's player has the device's own id.
devices = Table(
    "devices",
    metadata,
    Column("device", String, primary_key=True),
    Column("player", String, nullable=False, index=True),
)

carry_codes = Table(
    "carry_codes",
    metadata,
    # A hash of it.
    Column("code", String, primary_key=True),
    Column("player", String, nullable=False, index=True),
    Column("expires", String, nullable=False),
)

boards = Table(
    "boards",
    metadata,
    Column("id", String, primary_key=True),
    Column("game", String, nullable=False, index=True),
    Column("preset", String),
    Column("rule_set", String, nullable=False),
    Column("label", String),
    Column("day", String),
)

entries = Table(
    "entries",
    metadata,
    Column("run", String, ForeignKey("runs.id", name="entry_run"), primary_key=True),
    Column("board", String, nullable=False),
    Column("position", String, nullable=False),
    Column("finished", String, nullable=False),
    Index("board_order", "board", "position", "run"),
)

# A board's entries are counted by these two: see `rank_index.py`.
stretches = Table(
    "stretches",
    metadata,
    Column("board", String, primary_key=True),
    # A position. The stretch goes up to the next one's start, and the first starts at "".
    Column("start", String, primary_key=True),
    Column("size", Integer, nullable=False),
)

shifts = Table(
    "shifts",
    metadata,
    Column("board", String, nullable=False, index=True),
    Column("position", String, nullable=False),
    Column("step", Integer, nullable=False),
)

daily_seeds = Table(
    "daily_seeds",
    metadata,
    Column("game", String, primary_key=True),
    Column("day", String, primary_key=True),
    Column("seed", String, nullable=False),
)

# Today's tries of players who have erased their runs. It has no `player`, so that it outlasts the erasing.
spent_tries = Table(
    "spent_tries",
    metadata,
    Column("device", String, primary_key=True),
    Column("game", String, primary_key=True),
    Column("day", String, primary_key=True),
)

# How far each player has come in each game. The row whose game is "" is for the arcade as a whole.
visits = Table(
    "visits",
    metadata,
    Column("player", String, primary_key=True),
    Column("game", String, primary_key=True),
    Column("rule_set", String, nullable=False),
    Column("device_kind", String, nullable=False),
    Column("arrived", String, nullable=False),
    Column("stirred", Boolean, nullable=False),
    Column("first_input", String),
    Column("runs_played", Integer, nullable=False),
    Column("reached", Boolean, nullable=False),
    Column("returned", Boolean, nullable=False),
    _source(),
    # That of the first input. Null if their play began before `hours` was kept.
    Column("first_hour", Integer),
    # The funnel is read from this alone, in its order.
    Index(
        "funnel",
        "source",
        "game",
        "rule_set",
        "device_kind",
        "stirred",
        "runs_played",
        "reached",
        "returned",
        "arrived",
    ),
)

# The runs that count in the playtest's figures: the ranked ones that have had an input, and their like
# from exports.
plays = Table(
    "plays",
    metadata,
    Column("run", String, ForeignKey("runs.id", name="play_run"), primary_key=True),
    Column("player", String, nullable=False, index=True),
    Column("game", String, nullable=False),
    Column("rule_set", String, nullable=False),
    Column("device_kind", String, nullable=False),
    Column("started", String, nullable=False, index=True),
    # From 1, among the player's runs of this game.
    Column("number", Integer, nullable=False),
    Column("reached", Boolean, nullable=False),
    Column("picks", _JSON, nullable=False),
    _source(),
    Index("plays_of_game", "game", "started"),
)

# What a player did in such runs of a game, in one hour of the clock, counted from 1970.
hours = Table(
    "hours",
    metadata,
    Column("player", String, primary_key=True),
    Column("game", String, primary_key=True),
    Column("hour", Integer, primary_key=True, autoincrement=False),
    Column("played_ms", Integer, nullable=False),
    Column("has_input", Boolean, nullable=False),
    Column("runs_begun", Integer, nullable=False),
    Column("reached", Boolean, nullable=False),
)

splits = Table(
    "splits",
    metadata,
    Column("id", String, primary_key=True),
    Column("created", String, nullable=False),
    Column("game", String, nullable=False),
    Column("preset_a", String, nullable=False),
    Column("preset_b", String, nullable=False),
    Column("rule_set_a", String, nullable=False),
    Column("rule_set_b", String, nullable=False),
    Column("stopped", String),
    Index("open_split", "game", unique=True, sqlite_where=_IS_OPEN, postgresql_where=_IS_OPEN),
)

assignments = Table(
    "assignments",
    metadata,
    Column("player", String, primary_key=True),
    Column("game", String, primary_key=True),
    Column("split", String, ForeignKey("splits.id", name="assignment_split"), nullable=False, index=True),
    # "a" or "b".
    Column("arm", String, nullable=False),
    Column("assigned", String, nullable=False),
    Column("hour", Integer, nullable=False),
)

feedback = Table(
    "feedback",
    metadata,
    Column("id", String, primary_key=True),
    Column("created", String, nullable=False, index=True),
    Column("player", String, nullable=False, index=True),
    Column("device_kind", String, nullable=False),
    Column("page", String, nullable=False),
    # Not `run`: the words are their writer's, and outlive another player's run.
    Column("about_run", String, ForeignKey("runs.id", name="feedback_run", ondelete="SET NULL"), index=True),
    Column("input", Integer),
    Column("t", BigInteger),
    Column("text", String, nullable=False),
    Column("done", Boolean, nullable=False),
    _source(),
)

errors = Table(
    "errors",
    metadata,
    Column("id", String, primary_key=True),
    Column("created", String, nullable=False),
    # Null for the server's own, which could tell a run's secrets in the player's export.
    Column("player", String, index=True),
    Column("device_kind", String, nullable=False),
    Column("page", String, nullable=False),
    Column("run", String, ForeignKey("runs.id", name="error_run"), index=True),
    Column("input", Integer),
    Column("t", BigInteger),
    Column("source", String, nullable=False),
    Column("message", String, nullable=False),
    Column("stack", String, nullable=False),
    Column("likeness", String, nullable=False),
    Column("done", Boolean, nullable=False),
    Index("like_errors", "likeness", "created"),
)

signups = Table(
    "signups",
    metadata,
    Column("id", String, primary_key=True),
    Column("created", String, nullable=False),
    Column("player", String, nullable=False, index=True),
    Column("email", String, nullable=False),
)

# The admin's, on a replay's timeline.
notes = Table(
    "notes",
    metadata,
    Column("id", String, primary_key=True),
    Column("created", String, nullable=False),
    Column("run", String, ForeignKey("runs.id", name="note_run"), nullable=False, index=True),
    Column("frame", Integer, nullable=False),
    Column("text", String, nullable=False),
)
