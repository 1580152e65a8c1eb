"""Guests' conversations wherever a destination has them: in use, or set aside by a restore."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from pathlib import Path

from sqlalchemy import Engine
from sqlalchemy.exc import DatabaseError

from bot.conversations import Conversations
from bot.deletion import erase_guest, forget_older
from gastgraph.storage.databases import CONVERSATIONS
from gastgraph.storage.record_contents import BESIDE_DATABASE, SET_ASIDE
from gastgraph.storage.removals import note_removal
from gastgraph.storage.senders import stored_sender
from kg_pipeline.record.engines import disposing
from kg_pipeline.record.sqlite import open_file
from shapes.errors import InputError


def guests_conversations(whole: Path, database: Engine) -> Conversations:
    """`whole` is the whole destination's state. Contacts that earlier versions stored as senders are hashed now."""
    conversations = Conversations(database, partial(stored_sender, whole))
    conversations.rename_senders()
    return conversations


def erase(whole: Path, databases: dict[Path, Engine], sender: str) -> int:
    """From the `databases` of these state folders, and from all copies. Returns the number of messages."""

    def erase_in(state: Path, database: Engine) -> int:
        guests_conversations(whole, database)
        return erase_guest(state, database, stored)

    note_removal(whole, "guest", stored := stored_sender(whole, sender))
    return max(sum(erase_in(*of) for of in databases.items()), _in_copies(whole, erase_in))


def forget_older_copies(whole: Path, age: timedelta) -> None:
    _in_copies(whole, lambda _, database: forget_older(database, age))


def _in_copies(whole: Path, delete: Callable[[Path, Engine], int | None]) -> int:
    """A copy that cannot be opened is deleted whole, since nothing else gets the messages out of it."""
    count = 0
    for file in sorted(whole.glob(f"{SET_ASIDE}*/**/{CONVERSATIONS.file}")):
        try:
            with disposing(open_file(file, CONVERSATIONS)) as database:
                count += delete(file.parent, database) or 0
        except (DatabaseError, InputError) as error:
            if DatabaseError not in (type(error), type(error.__cause__)):  # its subclasses are faults that pass
                raise
            for ending in ("", *BESIDE_DATABASE):
                file.with_name(file.name + ending).unlink(missing_ok=True)
    return count
