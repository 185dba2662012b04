"""What a real-time run keeps between connections."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("runs", sa.Column("pace", sa.JSON(none_as_null=True)))
