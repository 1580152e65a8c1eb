"""Checks a record in its portable form, before it is backed up or restored."""

from datetime import timedelta
from pathlib import Path

from sqlalchemy.exc import DatabaseError

from bot.deletion import forget_older
from gastgraph.storage.console_database import CONSOLE, passes
from gastgraph.storage.databases import CONVERSATIONS, layout_of
from gastgraph.storage.record_contents import embedded_databases
from kg_pipeline.record.engines import disposing
from kg_pipeline.record.sqlite import open_file
from shapes.errors import InputError


def tidy_record(folder: Path, keep_conversations: timedelta) -> None:
    """Refuses a damaged or too new database. Drops expired messages, and sign-ins, which must not be valid again."""
    for key in embedded_databases(folder):
        file, layout = folder / key, layout_of(key)
        try:
            with disposing(open_file(file, layout)) as database:
                with database.begin() as db:
                    if (verdict := db.exec_driver_sql("PRAGMA quick_check(1)").scalar()) != "ok":
                        raise InputError(f"is damaged: {' '.join(str(verdict).split())}", file=file)
                    if layout is CONSOLE:
                        db.execute(passes.delete())
                if layout is CONVERSATIONS:
                    forget_older(database, keep_conversations)
        except DatabaseError as error:
            raise InputError(f"is damaged: {error.orig}", file=file) from error
