"""The three kinds of database."""

from pathlib import Path

from sqlalchemy import Engine

from bot.database import tables
from gastgraph.storage.console_database import CONSOLE
from kg_pipeline.history.database import HISTORY
from kg_pipeline.record.layout import Layout
from kg_pipeline.record.opening import has_database, open_database

CONVERSATIONS = Layout(
    "conversations.sqlite",
    tables,
    Path(__file__).parent / "conversation_migrations",
    timeout_seconds=5,  # a guest is waiting
    connections=10,
    is_private=True,
    may_lose_last=True,
)
LAYOUTS = (HISTORY, CONSOLE, CONVERSATIONS)


def layout_of(key: str) -> Layout:
    """Of a database, by its path in an embedded record."""
    return next(layout for layout in LAYOUTS if layout.file == Path(key).name)


def open_conversations(folder: Path) -> Engine:
    """Those of a destination, a view or their operators, by the folder of its state."""
    return open_database(folder, CONVERSATIONS)


def has_conversations(folder: Path) -> bool:
    return has_database(folder, CONVERSATIONS)
