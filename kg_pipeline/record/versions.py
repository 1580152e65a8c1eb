"""Brings a database's tables up to date."""

import threading
from pathlib import Path

from sqlalchemy import Connection, inspect

from kg_pipeline.record.layout import Layout
from shapes.errors import InputError

_ALEMBIC = threading.Lock()  # it keeps the running migration in module globals


def is_up_to_date(db: Connection, layout: Layout, called: Path | str) -> bool:
    is_stamped = inspect(db).has_table("alembic_version")
    found = db.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() if is_stamped else None
    known = layout.formats
    if found and found not in known:
        problem = f"has format {found}, but this version reads formats up to {known[-1]}"
        raise InputError(problem, file=called, remedy="Upgrade Gastgraph.")
    return found == known[-1]


def upgrade(db: Connection, layout: Layout) -> None:
    """Within the caller's transaction, which must hold the migration lock."""
    # Slow to import, and seldom needed.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": db})
    config.set_main_option("path_separator", "newline")
    for option, folder in (
        ("script_location", Path(__file__).parent / "migrations"),
        ("version_locations", layout.migrations),
    ):
        config.set_main_option(option, str(folder).replace("%", "%%"))
    with _ALEMBIC:
        command.upgrade(config, "head")
