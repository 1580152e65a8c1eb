"""Opens the history."""

from contextlib import AbstractContextManager
from pathlib import Path

from sqlalchemy import Engine

from kg_pipeline.history.tables import metadata
from kg_pipeline.record.engines import disposing
from kg_pipeline.record.layout import Layout
from kg_pipeline.record.opening import has_database, open_database
from shapes.errors import InputError

HISTORY = Layout(
    "history.sqlite", metadata, Path(__file__).parent / "migrations", timeout_seconds=1800, has_snapshots=True
)


def has_history(state: Path) -> bool:
    return has_database(state, HISTORY)


def open_history(state: Path, *, create: bool = False) -> AbstractContextManager[Engine]:
    if not (create or has_history(state)):
        raise InputError("has not been built yet", file=state.parent, remedy=f"Run `gastgraph build {state.parent}`.")
    return disposing(open_database(state, HISTORY))
