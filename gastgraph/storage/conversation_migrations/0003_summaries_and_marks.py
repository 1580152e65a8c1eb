"""Give each turn a summary for lists, and the guest's mark."""

from alembic import op
from sqlalchemy import JSON, Column, String

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("turns", Column("summary", JSON))
    op.add_column("turns", Column("mark", String))
