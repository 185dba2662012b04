"""A playtest's visits, played runs, feedback, errors, sign-ups and notes. Boards are counted."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("players", sa.Column("named", sa.String, nullable=False, server_default=""))
    op.create_index("ix_players_named", "players", ["named"])
    has_one = sa.text("outcome IS NOT NULL")
    op.create_index("outcomes", "runs", ["outcome", "game"], sqlite_where=has_one, postgresql_where=has_one)
    _count_boards()
    _add_figures()
    _add_reports()
    op.create_table(
        "signups",
        sa.Column("id", sa.String, primary_key=True),
        *_texts("created", "email"),
        sa.Column("player", sa.String, nullable=False, index=True),
    )
    op.create_table(
        "notes",
        sa.Column("id", sa.String, primary_key=True),
        *_texts("created", "text"),
        sa.Column("run", sa.String, sa.ForeignKey("runs.id", name="note_run"), nullable=False, index=True),
        sa.Column("frame", sa.Integer, nullable=False),
    )


def _count_boards() -> None:
    op.create_table(
        "stretches",
        sa.Column("board", sa.String, primary_key=True),
        sa.Column("start", sa.String, primary_key=True),
        sa.Column("size", sa.Integer, nullable=False),
    )
    op.create_table(
        "shifts",
        sa.Column("board", sa.String, nullable=False, index=True),
        *_texts("position"),
        sa.Column("step", sa.Integer, nullable=False),
    )
    # A long one is cut when its board next changes.
    op.execute("INSERT INTO stretches SELECT board, '', count(*) FROM entries GROUP BY board")


def _add_figures() -> None:
    steps = "stirred", "runs_played", "reached", "returned"
    op.create_table(
        "visits",
        sa.Column("player", sa.String, primary_key=True),
        sa.Column("game", sa.String, primary_key=True),
        *_texts("rule_set", "device_kind", "arrived"),
        sa.Column("first_input", sa.String),
        sa.Column("runs_played", sa.Integer, nullable=False),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in ("stirred", "reached", "returned")),
        sa.Index("funnel", "game", "rule_set", "device_kind", *steps, "arrived"),
    )
    op.create_table(
        "plays",
        sa.Column("run", sa.String, sa.ForeignKey("runs.id", name="play_run"), primary_key=True),
        sa.Column("player", sa.String, nullable=False, index=True),
        *_texts("game", "rule_set", "device_kind"),
        sa.Column("started", sa.String, nullable=False, index=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("reached", sa.Boolean, nullable=False),
        sa.Column("picks", sa.JSON(none_as_null=True), nullable=False),
        sa.Index("plays_of_game", "game", "started"),
    )


def _add_reports() -> None:
    about = sa.ForeignKey("runs.id", name="feedback_run", ondelete="SET NULL")
    op.create_table(
        "feedback",
        *_report(),
        sa.Column("created", sa.String, nullable=False, index=True),
        sa.Column("player", sa.String, nullable=False, index=True),
        sa.Column("about_run", sa.String, about, index=True),
        *_texts("text"),
    )
    op.create_table(
        "errors",
        *_report(),
        sa.Column("player", sa.String, index=True),
        sa.Column("run", sa.String, sa.ForeignKey("runs.id", name="error_run"), index=True),
        *_texts("created", "source", "message", "stack", "likeness"),
        sa.Index("like_errors", "likeness", "created"),
    )


def _report() -> list[sa.Column[Any]]:
    return [
        sa.Column("id", sa.String, primary_key=True),
        *_texts("device_kind", "page"),
        sa.Column("input", sa.Integer),
        sa.Column("t", sa.BigInteger),
        sa.Column("done", sa.Boolean, nullable=False),
    ]


def _texts(*names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, sa.String, nullable=False) for name in names]
