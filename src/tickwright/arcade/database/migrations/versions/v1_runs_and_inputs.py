"""Runs and their input logs."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "runs",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("origin", sa.String, nullable=False),
        sa.Column("parent", sa.String, sa.ForeignKey("runs.id", name="run_parent")),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("preset", sa.String),
        sa.Column("dials", sa.JSON, nullable=False),
        sa.Column("setup", sa.JSON, nullable=False),
        sa.Column("seed", sa.String, nullable=False),
        sa.Column("bot", sa.String),
        sa.Column("ranked", sa.Boolean, nullable=False),
        sa.Column("tracks", sa.JSON, nullable=False),
        sa.Column("fence", sa.Integer, nullable=False),
        sa.Column("input_count", sa.Integer, nullable=False),
        sa.Column("touched", sa.String, nullable=False, index=True),
        sa.Column("result", sa.JSON),
        sa.Column("summary", sa.JSON),
        sa.Column("sequel", sa.JSON),
        sa.UniqueConstraint("parent", name="one_child"),
    )
    op.create_table(
        "inputs",
        sa.Column("run", sa.String, sa.ForeignKey("runs.id", name="input_run"), primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("input", sa.JSON, nullable=False),
        sa.Column("checkpoint", sa.String),
    )
