"""Keeps a restore from bringing back what was erased, removed or hidden after the backup."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import select
from sqlalchemy.exc import DatabaseError

from bot.database import conversations
from bot.deletion import erase_guest
from gastgraph.storage.console_database import CONSOLE, accounts
from gastgraph.storage.databases import CONVERSATIONS, layout_of
from gastgraph.storage.guests import guests_conversations
from gastgraph.storage.record_contents import embedded_databases
from gastgraph.storage.removals import Removals
from gastgraph.storage.senders import KEY_FILE
from kg_pipeline.history.database import HISTORY, has_history, open_history
from kg_pipeline.history.decisions import REMOVING, all_decisions, record_decision, standing_decisions
from kg_pipeline.record.engines import disposing
from kg_pipeline.record.opening import has_database, open_database
from kg_pipeline.record.sqlite import open_file
from shapes.errors import InputError


def carry_over(staged: Path, replaced: Path, origin: Path, made_at: datetime) -> list[str]:
    """Changes the `staged` state, and returns what to tell the user.

    `replaced` is the state that it replaces, and `origin` the one that it was taken from. Either may be gone.
    """
    notes: list[str] = []
    removals = Removals(replaced, origin)
    key = next((of / KEY_FILE for of in (replaced, origin) if (of / KEY_FILE).exists()), None)
    if key and not (staged / KEY_FILE).exists():
        shutil.copy(key, staged)
    for name in embedded_databases(staged):
        if layout_of(name) is CONVERSATIONS and "operators" not in Path(name).parts[-2:]:
            _erase_guests(staged, staged / name, removals)
    if (staged / CONSOLE.file).exists():
        with disposing(open_file(staged / CONSOLE.file, CONSOLE)) as database, database.begin() as db:
            names = db.scalars(select(accounts.c.name)).all()
            gone = [name for name in names if removals.has_since("account", name, made_at)]
            db.execute(accounts.delete().where(accounts.c.name.in_(gone)))
        with _if_readable("accounts' roles and passwords", notes):
            _keep_accounts(staged, replaced)
    if (staged / HISTORY.file).exists():
        with _if_readable("decisions to hide or remove", notes):
            _keep_removing_decisions(staged, replaced)
    shutil.rmtree(staged / "locks", ignore_errors=True)  # those in use stay, and are held
    return notes


@contextmanager
def _if_readable(what: str, notes: list[str]) -> Iterator[None]:
    """A damaged record is the usual reason for a restore."""
    try:
        yield
    except (InputError, DatabaseError):
        notes.append(f"The replaced record cannot be read. Repeat what was changed in {what} since the backup.")


def _erase_guests(staged: Path, file: Path, removals: Removals) -> None:
    with disposing(open_file(file, CONVERSATIONS)) as database:
        guests_conversations(staged, database)
        with database.connect() as db:
            senders = db.execute(select(conversations.c.sender, conversations.c.updated)).all()
        for sender, updated in senders:
            if removals.has_since("guest", sender, updated.replace(tzinfo=UTC)):
                erase_guest(file.parent, database, sender)


def _keep_accounts(staged: Path, replaced: Path) -> None:
    if not has_database(replaced, CONSOLE):
        return
    with disposing(open_database(replaced, CONSOLE)) as database, database.connect() as db:
        rows = [dict(row) for row in db.execute(select(accounts)).mappings()]
    with disposing(open_file(staged / CONSOLE.file, CONSOLE)) as database, database.begin() as db:
        for row in rows:
            db.execute(accounts.delete().where(accounts.c.name == row["name"]))
            db.execute(accounts.insert().values(row))


def _keep_removing_decisions(staged: Path, replaced: Path) -> None:
    if not has_history(replaced):
        return
    with open_history(replaced) as history, history.connect() as db:
        standing = [of for of in standing_decisions(db) if of.verb in REMOVING]
    with disposing(open_file(staged / HISTORY.file, HISTORY)) as history, history.begin() as db:
        known = [replace(of, id=0) for of in all_decisions(db)]
        for decision in standing:
            if replace(decision, id=0) not in known:
                record_decision(db, decision)
