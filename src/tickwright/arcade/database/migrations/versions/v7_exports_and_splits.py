"""Players of exports, the hours in which people play, and splits between two presets."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"

WITH_SOURCE = "visits", "plays", "feedback"
FUNNEL = ["game", "rule_set", "device_kind", "stirred", "runs_played", "reached", "returned", "arrived"]


def upgrade() -> None:
    for table in WITH_SOURCE:
        op.add_column(table, sa.Column("source", sa.String, nullable=False, server_default="arcade"))
    op.add_column("visits", sa.Column("first_hour", sa.Integer))
    op.drop_index("funnel", "visits")
    op.create_index("funnel", "visits", ["source", *FUNNEL])
    op.create_table(
        "hours",
        sa.Column("player", sa.String, primary_key=True),
        sa.Column("game", sa.String, primary_key=True),
        sa.Column("hour", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("played_ms", sa.Integer, nullable=False),
        sa.Column("has_input", sa.Boolean, nullable=False),
        sa.Column("runs_begun", sa.Integer, nullable=False),
        sa.Column("reached", sa.Boolean, nullable=False),
    )
    facts = "created", "game", "preset_a", "preset_b", "rule_set_a", "rule_set_b"
    op.create_table(
        "splits",
        sa.Column("id", sa.String, primary_key=True),
        *(sa.Column(name, sa.String, nullable=False) for name in facts),
        sa.Column("stopped", sa.String),
    )
    is_open = sa.text("stopped IS NULL")
    op.create_index(
        "open_split", "splits", ["game"], unique=True, sqlite_where=is_open, postgresql_where=is_open
    )
    op.create_table(
        "assignments",
        sa.Column("player", sa.String, primary_key=True),
        sa.Column("game", sa.String, primary_key=True),
        sa.Column(
            "split",
            sa.String,
            sa.ForeignKey("splits.id", name="assignment_split"),
            nullable=False,
            index=True,
        ),
        sa.Column("arm", sa.String, nullable=False),
        sa.Column("assigned", sa.String, nullable=False),
        sa.Column("hour", sa.Integer, nullable=False),
    )


def downgrade() -> None:
    for table in "assignments", "splits", "hours":
        op.drop_table(table)
    op.drop_index("funnel", "visits")
    op.create_index("funnel", "visits", FUNNEL)
    op.drop_column("visits", "first_hour")
    for table in WITH_SOURCE:
        op.drop_column(table, "source")
