"""A daily try that outlasts the erasing of its run. `migrate` also leaves each player one row on a board."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.create_table(
        "spent_tries", *(sa.Column(name, sa.String, primary_key=True) for name in ("device", "game", "day"))
    )


def downgrade() -> None:
    op.drop_table("spent_tries")
