"""Players and their devices, boards and daily seeds. Like runs now share one row of dials."""

import json
from hashlib import sha256

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"

JSON = sa.JSON(none_as_null=True)


def upgrade() -> None:
    _add_players()
    _add_boards()
    op.create_table(
        "track_parts",
        sa.Column("run", sa.String, sa.ForeignKey("runs.id", name="track_run"), primary_key=True),
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("points", JSON, nullable=False),
    )
    for name in ("player", "day", "outcome"):
        op.add_column("runs", sa.Column(name, sa.String))
    for name in ("rule_set", "created"):
        op.add_column("runs", sa.Column(name, sa.String, nullable=False, server_default=""))
    op.add_column("runs", sa.Column("ended", sa.Boolean, nullable=False, server_default=sa.false()))
    _move_dials()
    op.drop_index("ix_runs_touched", "runs")
    op.create_index("ix_runs_player", "runs", ["player"])


def _add_players() -> None:
    op.create_table(
        "players",
        sa.Column("player", sa.String, primary_key=True),
        sa.Column("name", sa.String),
        sa.Column("name_hidden", sa.Boolean, nullable=False),
    )
    op.create_table(
        "devices",
        sa.Column("device", sa.String, primary_key=True),
        sa.Column("player", sa.String, nullable=False, index=True),
    )
    op.create_table(
        "carry_codes",
        sa.Column("code", sa.String, primary_key=True),
        sa.Column("player", sa.String, nullable=False, index=True),
        sa.Column("expires", sa.String, nullable=False),
    )


def _add_boards() -> None:
    op.create_table(
        "boards",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("game", sa.String, nullable=False, index=True),
        sa.Column("preset", sa.String),
        sa.Column("rule_set", sa.String, nullable=False),
        sa.Column("label", sa.String),
        sa.Column("day", sa.String),
    )
    op.create_table(
        "entries",
        sa.Column("run", sa.String, sa.ForeignKey("runs.id", name="entry_run"), primary_key=True),
        sa.Column("board", sa.String, nullable=False),
        sa.Column("position", sa.String, nullable=False),
        sa.Column("finished", sa.String, nullable=False),
        sa.Index("board_order", "board", "position", "run"),
    )
    op.create_table(
        "daily_seeds",
        sa.Column("game", sa.String, primary_key=True),
        sa.Column("day", sa.String, primary_key=True),
        sa.Column("seed", sa.String, nullable=False),
    )


def _move_dials() -> None:
    rule_sets = op.create_table(
        "rule_sets", sa.Column("id", sa.String, primary_key=True), sa.Column("dials", JSON, nullable=False)
    )
    texts = [sa.column(name, sa.String) for name in ("id", "game", "touched", "created", "rule_set")]
    typed = sa.column("dials", JSON), sa.column("result", JSON), sa.column("ended", sa.Boolean)
    runs, connection, known = sa.table("runs", sa.column("revision"), *texts, *typed), op.get_bind(), set()
    for run_id in connection.scalars(sa.select(runs.c.id)).all():
        run = connection.execute(sa.select(runs).where(runs.c.id == run_id)).one()
        text = json.dumps([run.game, run.revision, run.dials], sort_keys=True)
        rule_set = sha256(text.encode()).hexdigest()[:24]
        if rule_set not in known:
            known.add(rule_set)
            connection.execute(rule_sets.insert(), {"id": rule_set, "dials": run.dials})
        ended = bool(run.result and run.result["over"])
        values = {"rule_set": rule_set, "created": run.touched, "ended": ended}
        connection.execute(runs.update().where(runs.c.id == run_id).values(values))
    op.drop_column("runs", "dials")
