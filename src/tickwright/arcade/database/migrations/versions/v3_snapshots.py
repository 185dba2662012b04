"""Where a long run resumes from."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "snapshots",
        sa.Column("run", sa.String, sa.ForeignKey("runs.id", name="snapshot_run"), primary_key=True),
        sa.Column("time", sa.BigInteger, nullable=False),
        sa.Column("taken", sa.Integer, nullable=False),
        sa.Column("state", sa.JSON(none_as_null=True), nullable=False),
    )
