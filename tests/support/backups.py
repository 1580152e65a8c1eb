"""All that a backup must carry, in a form that can be compared."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from bot.conversations import Conversation, Conversations
from gastgraph.accounts.audit import Audit
from gastgraph.accounts.roles import Role
from gastgraph.accounts.users import Accounts
from gastgraph.backups import back_up
from gastgraph.lifecycle.releases import roll_back
from gastgraph.storage.console_database import open_records
from gastgraph.storage.databases import open_conversations
from gastgraph.storage.record_moving import export_record
from gastgraph.storage.tokens import api_token
from tests.support.survival import LATER, lived_in


def well_used(folder):
    """With two builds, a rollback, an account, an upload, and a conversation in each place that has some."""
    valley = lived_in(folder)
    valley.build(LATER)
    roll_back(valley.destination)
    Accounts(records := open_records(valley.state)).add("curator", [Role.CURATOR])
    Audit(records).add("curator", "sign in")
    records.dispose()
    for state in (valley.state, valley.state / "operators", valley.state / "views/beds"):
        say(state, "guest", "Any sauna?")
    valley.write(".gastgraph/uploads/1/inns.csv", "name\nPost\n")
    api_token(valley.destination)
    return valley


def say(state, sender, text):
    database = open_conversations(state)
    Conversations(database).save(Conversation(sender), [{"event": "user", "text": text}])
    database.dispose()


def whole_record(valley):
    """Every row of every table, and the pointers, wherever they are kept."""
    with tempfile.TemporaryDirectory() as folder:
        files = export_record(valley.state, Path(folder))
        return {str(of.relative_to(folder)): _rows(of) if of.suffix == ".sqlite" else of.read_text() for of in files}


def files_in(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def _rows(file):
    with closing(sqlite3.connect(file)) as db:
        tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {name: set(db.execute(f'SELECT * FROM "{name}"')) for name in tables if name != "sqlite_sequence"}


@pytest.fixture(scope="session")
def original(tmp_path_factory):
    return well_used(tmp_path_factory.mktemp("original"))


@pytest.fixture(scope="session")
def backup(original, tmp_path_factory):
    back_up(original.destination, file := tmp_path_factory.mktemp("backups") / "valley.zip")
    return file
