"""Guests' conversations wherever a destination has them: in use, or set aside by a restore."""

import logging
from contextlib import ExitStack
from datetime import timedelta
from functools import partial
from pathlib import Path

from sqlalchemy import Engine

from bot.conversations import Conversations
from bot.deletion import erase_guest, forget_older
from bot.inbox import Inbox
from gastgraph.settings import Destination
from gastgraph.storage.databases import has_conversations, open_conversations
from gastgraph.storage.removals import note_removal
from gastgraph.storage.senders import stored_sender
from gastgraph.storage.set_aside import delete_in_files, delete_in_postgres
from kg_pipeline.record.engines import disposing
from shapes.errors import InputError

_log = logging.getLogger(__name__)


def guests_conversations(whole: Path, database: Engine) -> Conversations:
    """`whole` is the whole destination's state. Contacts that earlier versions stored as senders are hashed now."""
    conversations = Conversations(database, partial(stored_sender, whole))
    conversations.rename_senders()
    return conversations


def conversations_of(destination: Destination) -> Conversations:
    return guests_conversations(destination.whole.state, open_conversations(destination.state))


def inbox_of(destination: Destination) -> Inbox:
    return Inbox(open_conversations(destination.state))


def erase_everywhere(whole: Path, sender: str) -> int:
    """Also in the views, and in those that the settings no longer have."""
    states = filter(has_conversations, [whole, *sorted(whole.glob("views/*"))])
    with ExitStack() as opened:
        return erase(whole, {of: opened.enter_context(disposing(open_conversations(of))) for of in states}, sender)


def erase(whole: Path, databases: dict[Path, Engine], sender: str) -> int:
    """From the `databases` of these state folders, and from all copies. Returns the number of messages."""

    def erase_in(state: Path, database: Engine) -> int:
        guests_conversations(whole, database)
        return erase_guest(state, database, stored)

    note_removal(whole, "guest", stored := stored_sender(whole, sender))
    in_use = sum(erase_in(*of) for of in databases.items())
    return max(in_use, delete_in_files(whole, erase_in), delete_in_postgres(whole, erase_in))


def forget_older_copies(whole: Path, age: timedelta) -> None:
    def forget(_: Path, database: Engine) -> None:
        forget_older(database, age)

    delete_in_files(whole, forget)
    try:
        delete_in_postgres(whole, forget)
    except InputError as error:  # the record in use may be well
        _log.warning("%s", error)
