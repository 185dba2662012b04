"""The store's tables. A change here needs a migration and a new VERSION."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    UniqueConstraint,
)

VERSION = 3
"""The id of the newest migration."""

metadata = MetaData()
_JSON = JSON(none_as_null=True)

runs = Table(
    "runs",
    metadata,
    Column("id", String, primary_key=True),
    Column("origin", String, nullable=False),
    Column("parent", String, ForeignKey("runs.id", name="run_parent")),
    # Fixed when the run is made.
    Column("game", String, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("preset", String),
    Column("dials", _JSON, nullable=False),
    Column("setup", _JSON, nullable=False),
    Column("seed", String, nullable=False),
    Column("bot", String),
    Column("ranked", Boolean, nullable=False),
    Column("tracks", _JSON, nullable=False),
    # Rewritten with each input. The last three are null until the run is first opened.
    Column("fence", Integer, nullable=False),
    Column("input_count", Integer, nullable=False),
    Column("touched", String, nullable=False, index=True),
    Column("result", _JSON),
    Column("summary", _JSON),
    Column("sequel", _JSON),
    # Null unless the run is played in real time.
    Column("pace", _JSON),
    UniqueConstraint("parent", name="one_child"),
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
