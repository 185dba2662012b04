"""The store's tables. A change here needs a migration and a new VERSION.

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
)

VERSION = 4
"""The id of the newest migration."""

metadata = MetaData()
_JSON = JSON(none_as_null=True)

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
    # Rewritten with each input, so in no index. The last four are null until the run is first opened.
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
)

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

daily_seeds = Table(
    "daily_seeds",
    metadata,
    Column("game", String, primary_key=True),
    Column("day", String, primary_key=True),
    Column("seed", String, nullable=False),
)
